; The signed window method on one point, for every back end.
;
; Digits are secret. They go from memory straight into vector registers, and every lookup reads
; the whole table.

%include "points.inc"
%if JACOBIAN_DOUBLINGS
    %include "doublings.inc"
%endif

reserve TABLE, WINDOW_ENTRIES * ELEMENT_BYTES

%define entry r8                        ; a pointer into the table
%define new_entry r9
%define digits r12
%define digit r13                       ; an index into them

constant lane_y, 0, -1, 0, 0
constant identity_limb_0, 0, FIELD_ONE, 0, 0
constant dword_ones, 1 << 32 | 1

; spread_mask n: copies the mask in the low half of TEMP(n) to its high half, as AVX alone can.
%macro spread_mask 1
    vinsertf128 TEMP(%1), TEMP(%1), TEMP_XMM(%1), 1
%endmacro

; ADDEND = digits[digit] * P
%macro lookup 0
    vbroadcastss TEMP_XMM(2), [digits + 4 * digit]
    vpabsd  TEMP_XMM(2), TEMP_XMM(2)    ; counts down to the entry that is wanted
    vpxor   TEMP_XMM(3), TEMP_XMM(3)
    vpcmpeqd TEMP_XMM(0), TEMP_XMM(2), TEMP_XMM(3)
    spread_mask 0
    vandpd  ACC(0), TEMP(0), [identity_limb_0]
    acc_clear 1

    lea     entry, [frame + TABLE]
    mov     countdown, WINDOW_ENTRIES
    label   %%scan
    vpsubd  TEMP_XMM(2), [dword_ones]
    vpcmpeqd TEMP_XMM(0), TEMP_XMM(2), TEMP_XMM(3)
    spread_mask 0
    %assign %%i 0
    %rep LIMBS
        near_limb entry, 0, %%i
        limb_or_masked ACC(%%i), TEMP(0), [nearby]
        %assign %%i %%i + 1
    %endrep
    add     entry, ELEMENT_BYTES
    dec     countdown
    jnz     %%scan

    vbroadcastss TEMP(0), [digits + 4 * digit]
    vandpd  TEMP(0), [lane_y]           ; vblendvpd reads only the sign
    %assign %%i 0
    %rep LIMBS
        limb_negate TEMP(1), ACC(%%i), %%i
        vblendvpd ACC(%%i), ACC(%%i), TEMP(1), TEMP(0)
        %assign %%i %%i + 1
    %endrep
    %assign acc_size NEGATED_SIZE
    acc_fit CARRIED_SIZE
    acc_store frame, ADDEND
%endmacro

; POINT = 2^WINDOW_BITS * POINT
%macro double_for_window 0
    %if JACOBIAN_DOUBLINGS
        mov     countdown, WINDOW_BITS
        invoke  run_of_doublings
    %else
        mov     countdown, WINDOW_BITS
        label   %%again
        invoke  point_double
        dec     countdown
        jnz     %%again
    %endif
%endmacro

%macro window_subroutines 0
    field_subroutines
    add_subroutine
    double_subroutine
    %if JACOBIAN_DOUBLINGS
        run_subroutine
    %endif

    subroutine append_entry             ; POINT goes to the end of the table, and stays in ACC
    acc_load frame, POINT
    %assign acc_size STORED_SIZE
    acc_fit CARRIED_SIZE
    acc_store new_entry, 0
    add     new_entry, ELEMENT_BYTES
    ret

    subroutine table_lookup
    lookup
    ret
%endmacro

; TABLE = P, 2P, ..., 16P for P = POINT: each even entry is a double, each odd one a sum.
%macro fill_table 0
    lea     new_entry, [frame + TABLE]
    mov     entry, new_entry
    invoke  append_entry
    acc_store frame, ADDEND
    mov     countdown, WINDOW_ENTRIES / 2
    label   %%pair
    set_point entry, 0
    add     entry, ELEMENT_BYTES
    invoke  point_double
    invoke  append_entry
    dec     countdown
    jz      %%full
    invoke  point_add
    invoke  append_entry
    jmp     %%pair
    label   %%full
%endmacro

; POINT = k * POINT, for the digits of k.
%macro window_multiply 0
    fill_table
    mov     digit, WINDOW_DIGITS - 1
    invoke  table_lookup
    keep    POINT
    label   %%window
    dec     digit
    invoke  table_lookup
    double_for_window
    invoke  point_add
    test    digit, digit
    jnz     %%window
%endmacro
