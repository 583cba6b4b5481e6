; The entry point of the avx2 and ifma back ends.

window_subroutines

; void curve13318_<BACKEND>_mul(uint64_t limbs[5][4], const int32_t digits[52])
;
; Multiplies the point in lanes 0 to 2 by the digits. The limbs are aligned to 32 bytes, and within
; CARRIED_SIZE on the way in and STORED_SIZE on the way out.
function mul
    acc_load rdi
    acc_store frame + POINT
    window_multiply
    acc_load frame + POINT
    acc_store rdi
end_function

end_of_file
