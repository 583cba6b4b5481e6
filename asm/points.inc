; The point that the kernels work on, and the subroutines that add to it and double it.

%include "formulas/complete.inc"

%assign WINDOW_BITS 5
%assign WINDOW_DIGITS 51
%assign WINDOW_ENTRIES 16

vector POINT, STORED_SIZE               ; X, Y, Z
vector ADDEND, CARRIED_SIZE

%define countdown r14d

; A lone point goes from one subroutine to the next in LATEST too, where the back end has it.
%assign POINT_IN_REGISTERS KEEPS_LATEST ? POINT : -1

; set_point base, offset: POINT = the vector there.
%macro set_point 2
    acc_load %1, %2
    keep    POINT
%endmacro

%macro add_subroutine 0
    subroutine point_add                ; POINT = POINT + ADDEND
    %assign latest_vector POINT_IN_REGISTERS
    complete_add POINT, POINT, ADDEND
    ret
%endmacro

%macro double_subroutine 0
    subroutine point_double             ; POINT = 2 POINT
    %assign latest_vector POINT_IN_REGISTERS
    complete_double POINT, POINT
    ret
%endmacro
