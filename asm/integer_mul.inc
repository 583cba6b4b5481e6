; The entry points of the avx2 and ifma back ends for one point. A vector is uint64_t[5][4], aligned
; to 32 bytes, with X, Y and Z in lanes 0 to 2. Its limbs are carried on the way in and out.

%include "window.inc"

%define point r15

window_subroutines

; void curve13318_<BACKEND>_mul(vector point, const int32_t digits[51])
function mul
    mov     point, ARGUMENT(0)
    mov     digits, ARGUMENT(1)
    set_point point, 0
    window_multiply
    copy    point, 0, frame, POINT
end_function

%define step r12
%define steps_left r13

struc chain_step                        ; as in src/backend/backend.h
    .addend: resq 1
    .doublings: resq 1
endstruc

; ACC = the step's addend. Its limbs lie in a row, so a load from four words further on has the next
; coordinate in the next lane.
%macro load_addend 0
    mov     r9, [step + chain_step.addend]
    %assign %%i 0
    %rep LIMBS
        vmovdqu ACC(%%i), [r9 + 8 * %%i]
        limb_blend ACC(%%i), ACC(%%i), [r9 + 8 * (%%i + 4)], 0b0010
        limb_blend ACC(%%i), ACC(%%i), [r9 + 8 * (%%i + 8)], 0b0100
        %assign %%i %%i + 1
    %endrep
    acc_from_radix_51
%endmacro

; void curve13318_<BACKEND>_chain(vector out, const chain_step *steps, size_t n)
function chain
    mov     point, ARGUMENT(0)
    mov     step, ARGUMENT(1)
    mov     steps_left, ARGUMENT(2)
    load_addend
    keep    POINT
    jmp     .next_step

    label   .step
    load_addend
    acc_store frame, ADDEND

    mov     countdown, [step + chain_step.doublings]
    cmp     countdown, 3
    jb      .too_few_for_a_run
    invoke  run_of_doublings
    jmp     .add
    label   .double
    invoke  point_double
    label   .too_few_for_a_run
    dec     countdown
    jns     .double
    label   .add
    invoke  point_add

    label   .next_step
    add     step, chain_step_size
    dec     steps_left
    jnz     .step
    copy    point, 0, frame, POINT
end_function
