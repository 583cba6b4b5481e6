; The entry point of the avx2 and ifma back ends.

window_subroutines

; void curve13318_<BACKEND>_mul(uint64_t limbs[5][4], const int32_t digits[52])
;
; Multiplies the point in lanes 0 to 2 by the digits. The limbs are aligned to 32 bytes, and carried
; on the way in and out.
function mul
    mov     r15, ARGUMENT(0)
    mov     digits, ARGUMENT(1)
    acc_load r15, 0
    acc_store frame, POINT
    window_multiply
    acc_load frame, POINT
    acc_store r15, 0
end_function

end_of_file
