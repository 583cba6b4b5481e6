; Entry points to the shipped macros of one back end, which -P includes. probes.h describes them.

%define out rdi
%define a rsi
%define b rdx
%define repeats r10

window_subroutines

reserve OPERAND, ELEMENT_BYTES
reserve RESULT, ELEMENT_BYTES

%macro copy 2
    acc_load %2
    acc_store %1
%endmacro

%macro copy_table 2
    xor     eax, eax
%%entry:
    copy    %1 + rax, %2 + rax
    add     eax, ELEMENT_BYTES
    cmp     eax, WINDOW_ENTRIES * ELEMENT_BYTES
    jne     %%entry
%endmacro

%macro probe 1
    function probe_%1
    mov     repeats, rcx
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
    acc_load frame + RESULT
    %assign acc_size PRODUCT_SIZE
    acc_fit CARRIED_SIZE
    jmp     %1
%%done:
    copy    out, frame + RESULT
%endmacro

probe carry
    acc_load a
.again:
    field_carry
    until_done .again
    acc_store out
end_probe

probe mul
    acc_load a
.again:
    acc_store frame + OPERAND
    acc_load b
    field_hold
    acc_load frame + OPERAND
    field_mul frame + RESULT
    chain_product .again
end_probe

probe square
    acc_load a
.again:
    field_square frame + RESULT
    chain_product .again
end_probe

probe double
    copy    frame + POINT, a
.again:
    call    point_double
    until_done .again
    copy    out, frame + POINT
end_probe

probe add
    copy    frame + POINT, a
    copy    frame + ADDEND, b
.again:
    call    point_add
    until_done .again
    copy    out, frame + POINT
end_probe

probe window
    copy    frame + POINT, a
    copy    frame + IS_IDENTITY, b
.again:
    double_for_window
    until_done .again
    copy    out, frame + POINT
end_probe

probe table
.again:
    copy    frame + POINT, a
    fill_table
    until_done .again
    copy_table out, frame + TABLE
end_probe

probe lookup
    copy_table frame + TABLE, a
    mov     digits, b
    xor     digit, digit
.again:
    call    table_lookup
    until_done .again
    copy    out, frame + ADDEND
end_probe

section .data.rel.ro progbits alloc noexec write align=8
global curve13318_%[BACKEND]_probes:data hidden
curve13318_%[BACKEND]_probes:
    dq      LIMBS, UNIT, CARRIED_SIZE, PRODUCT_SIZE, NEGATED_SIZE, STORED_SIZE
    dq      SUM_LIMIT, FACTOR_LIMIT, HELD_LIMIT, PRODUCT_LIMIT
%macro list_probes 1-*
    %rep %0
        dq  curve13318_%[BACKEND]_probe_%1
        %rotate 1
    %endrep
%endmacro
    list_probes carry, mul, square, double, add, window, table, lookup

end_of_file
