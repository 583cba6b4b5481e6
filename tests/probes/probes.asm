; Entry points to the shipped macros of one back end, which -P includes. probes.h describes them.

%define out r15
%define a r12
%define b r13
%define repeats ARGUMENT(3)

%include "window.inc"

window_subroutines
%ifmacro square_subroutine
    square_subroutine
%else                                   ; avx has no square of its own
    %macro field_square 1
        acc_store frame, %1
        field_hold
        acc_load frame, %1
        field_mul %1
    %endmacro
%endif

reserve OPERAND, ELEMENT_BYTES
reserve RESULT, ELEMENT_BYTES

; copy_table to, from
%macro copy_table 2
    lea     new_entry, [%1]
    lea     entry, [%2]
    mov     countdown, WINDOW_ENTRIES
    label   %%entry
    copy    new_entry, 0, entry, 0
    add     new_entry, ELEMENT_BYTES
    add     entry, ELEMENT_BYTES
    dec     countdown
    jnz     %%entry
%endmacro

%macro probe 1
    function probe_%1
    mov     out, ARGUMENT(0)
    mov     a, ARGUMENT(1)
    mov     b, ARGUMENT(2)
    %ifmacro mxcsr_enter
        mxcsr_enter
    %endif
%endmacro

%macro end_probe 0
    %ifmacro mxcsr_leave
        mxcsr_leave
    %else
        xor     eax, eax
    %endif
    end_function
%endmacro

%macro until_done 1
    dec     repeats
    jnz     %1
%endmacro

; Makes the last product the next operand.
%macro chain_product 1
    dec     repeats
    jz      %%done
    acc_load frame, RESULT
    %assign acc_size PRODUCT_SIZE
    acc_fit CARRIED_SIZE
    jmp     %1
    label   %%done
    copy    out, 0, frame, RESULT
%endmacro

probe carry
    acc_load a, 0
    label   .again
    field_carry
    until_done .again
    acc_store out, 0
end_probe

probe mul
    acc_load a, 0
    label   .again
    acc_store frame, OPERAND
    acc_load b, 0
    field_hold
    acc_load frame, OPERAND
    field_mul RESULT
    chain_product .again
end_probe

probe square
    acc_load a, 0
    label   .again
    field_square RESULT
    chain_product .again
end_probe

probe double
    set_point a, 0
    label   .again
    invoke  point_double
    until_done .again
    copy    out, 0, frame, POINT
end_probe

probe add
    set_point a, 0
    copy    frame, ADDEND, b, 0
    label   .again
    invoke  point_add
    until_done .again
    copy    out, 0, frame, POINT
end_probe

probe window
    set_point a, 0
    label   .again
    double_for_window
    until_done .again
    copy    out, 0, frame, POINT
end_probe

probe table
    label   .again
    set_point a, 0
    fill_table
    until_done .again
    copy_table out, frame + TABLE
end_probe

probe lookup
    copy_table frame + TABLE, a
    mov     digits, b
    xor     digit, digit
    label   .again
    invoke  table_lookup
    until_done .again
    copy    out, 0, frame, ADDEND
end_probe

section .data.rel.ro progbits alloc noexec write align=8
global curve13318_%[BACKEND]_probes:data hidden
curve13318_%[BACKEND]_probes:
    dq      LIMBS, UNIT, CARRIED_SIZE, PRODUCT_SIZE, STORED_SIZE
    dq      SUM_LIMIT, FACTOR_LIMIT, HELD_LIMIT, PRODUCT_LIMIT
%macro list_probes 1-*
    %rep %0
        dq  curve13318_%[BACKEND]_probe_%1
        %rotate 1
    %endrep
%endmacro
    list_probes carry, mul, square, double, add, window, table, lookup
