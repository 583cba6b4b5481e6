; The entry points of the avx2 and ifma back ends for a point in each lane. src/backend/lanes.h
; gives their contracts. All limbs are carried on the way in and out.

%include "lanes.inc"

field_subroutines
add_subroutine

%define out r15
%define first r12
%define second r13

%macro take_arguments 0
    mov     out, ARGUMENT(0)
    mov     first, ARGUMENT(1)
    mov     second, ARGUMENT(2)
%endmacro

function lanes_add
    take_arguments
    copy_point frame, POINT, first, 0
    copy_point frame, ADDEND, second, 0
    invoke  point_add
    copy_point out, 0, frame, POINT
end_function

function lanes_lookup
    take_arguments
    mov     entries, WINDOW_ENTRIES
    lookup_in_lanes out, first, second, OWN_TABLE
end_function

function lanes_lookup_shared
    take_arguments
    mov     entries, ARGUMENT(3)
    lookup_in_lanes out, first, second, SHARED_TABLE
end_function

function lanes_lookup_base
    take_arguments
    mov     entries, WINDOW_ENTRIES
    lookup_in_lanes out, first, second, BASE_TABLE
end_function

; This comes last, so that the others go without its frame slots.
%include "doublings.inc"

square_subroutine
run_subroutine

function lanes_times_32
    take_arguments
    copy_point frame, POINT, out, 0
    mov     countdown, WINDOW_BITS
    invoke  run_of_doublings
    copy_point out, 0, frame, POINT
end_function
