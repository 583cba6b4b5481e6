; The entry points of the avx2 and ifma back ends for one point. A vector is uint64_t[5][4], aligned
; to 32 bytes, with X, Y and Z in lanes 0 to 2. Its limbs are carried on the way in and out.

%include "window.inc"

%define point r15

window_subroutines

; void curve13318_<BACKEND>_mul(vector point, const int32_t digits[52])
function mul
    mov     point, ARGUMENT(0)
    mov     digits, ARGUMENT(1)
    copy    frame, POINT, point, 0
    window_multiply
    copy    point, 0, frame, POINT
end_function

; void curve13318_<BACKEND>_double_add(vector point, const vector addend,
;                                      const uint64_t *is_identity, unsigned doublings)
;
; point = 2^doublings point + addend. The flag is 1 if the point is O, else 0.
function double_add
    mov     point, ARGUMENT(0)
    mov     r12, ARGUMENT(1)
    mov     r13, ARGUMENT(2)
    copy    frame, POINT, point, 0
    copy    frame, ADDEND, r12, 0
    vpbroadcastq ACC(0), [r13]
    set_is_identity

    ; A run takes an odd number of doublings, three or more. Complete ones make up the rest.
    mov     r12, ARGUMENT(3)
    label   .next
    test    r12d, r12d
    jz      .add
    mov     countdown, r12d
    shr     countdown, 1
    jz      .complete
    jc      .run
    label   .complete
    invoke  point_double
    dec     r12d
    jmp     .next
    label   .run
    invoke  run_of_doublings
    label   .add
    invoke  point_add
    copy    point, 0, frame, POINT
end_function
