; The point that the kernels work on, and the subroutines that add to it and double it.

%include "formulas/complete.inc"

%assign WINDOW_BITS 5
%assign WINDOW_DIGITS 52
%assign WINDOW_ENTRIES 16

vector POINT, STORED_SIZE               ; X, Y, Z
vector ADDEND, CARRIED_SIZE

%define countdown r14d

%macro add_subroutine 0
    subroutine point_add                ; POINT = POINT + ADDEND
    forget_registers
    complete_add POINT, POINT, ADDEND
    ret
%endmacro

%macro double_subroutine 0
    subroutine point_double             ; POINT = 2 POINT
    forget_registers
    complete_double POINT, POINT
    ret
%endmacro
