; Moving and looking up points that lie one in each lane.
;
; Digits are secret. They go from memory straight into vector registers, and every lookup reads
; the whole table.

%include "points.inc"

; copy_point base, offset, from base, from offset
%macro copy_point 4
    %assign %%coordinate 0
    %rep 3
        copy    %1, %2 + %%coordinate, %3, %4 + %%coordinate
        %assign %%coordinate %%coordinate + ELEMENT_BYTES
    %endrep
%endmacro

%assign OWN_TABLE 0                     ; points: each lane has its own multiples
%assign SHARED_TABLE 1                  ; one lane of such a table, for all lanes
%assign BASE_TABLE 2                    ; x and y in radix 2^51, in rows of eight lanes
%assign BASE_ROW_BYTES 64

reserve IS_NEGATIVE, VECTOR_BYTES       ; masks, by lane
reserve IS_ZERO, VECTOR_BYTES
reserve IS_WANTED, WINDOW_ENTRIES * VECTOR_BYTES

%define entries r14                     ; how many the table has
%define entry r8
%define entry_mask r9
%define entries_left r10

constant dword_ones, 1 << 32 | 1
constant field_ones, FIELD_ONE

; store_mask_if_zero address: all ones in the lanes where TEMP(0) is zero.
%macro store_mask_if_zero 1
    vpabsd  TEMP(1), TEMP(0)
    vpsubd  TEMP(1), [dword_ones]
    vpsrad  TEMP(1), TEMP(1), 31
    vector_move %1, TEMP(1)
%endmacro

; make_masks digits
%macro make_masks 1
    vpmovzxdq TEMP(0), [%1]
    vpshufd TEMP(0), TEMP(0), 0b10100000        ; the digit, in both dwords of its lane
    vpsrad  TEMP(1), TEMP(0), 31
    vector_move [frame + IS_NEGATIVE], TEMP(1)
    vpabsd  TEMP(0), TEMP(0)
    store_mask_if_zero [frame + IS_ZERO]

    lea     entry_mask, [frame + IS_WANTED]
    mov     entries_left, entries
    label   %%entry
    vpsubd  TEMP(0), [dword_ones]
    store_mask_if_zero [entry_mask]
    add     entry_mask, VECTOR_BYTES
    dec     entries_left
    jnz     %%entry
%endmacro

; scan table, kind, coordinate: ACC = that coordinate of each lane's entry, or 0 for a digit of 0.
%macro scan 3
    %assign %%row_bytes %2 == BASE_TABLE ? BASE_ROW_BYTES : VECTOR_BYTES
    acc_clear 0
    lea     entry, [%1 + %3 * LIMBS * %%row_bytes]
    lea     entry_mask, [frame + IS_WANTED]
    mov     entries_left, entries
    label   %%entry
    vector_move TEMP(0), [entry_mask]
    %assign %%i 0
    %rep LIMBS
        %if %2 == SHARED_TABLE
            vpbroadcastq TEMP(2), [entry + %%i * %%row_bytes]
            limb_or_masked ACC(%%i), TEMP(0), TEMP(2)
        %else
            limb_or_masked ACC(%%i), TEMP(0), [entry + %%i * %%row_bytes]
        %endif
        %assign %%i %%i + 1
    %endrep
    add     entry, (%2 == BASE_TABLE ? 2 : 3) * LIMBS * %%row_bytes
    add     entry_mask, VECTOR_BYTES
    dec     entries_left
    jnz     %%entry
    %if %2 == BASE_TABLE
        acc_from_radix_51
    %endif
%endmacro

; Turns the y that a scan found into that of O, or into its negative, where the digit says so.
%macro finish_y 0
    vector_move TEMP(0), [frame + IS_ZERO]
    limb_or_masked ACC(0), TEMP(0), [field_ones]
    %assign %%i 0
    %rep LIMBS
        limb_negate TEMP(1), ACC(%%i), %%i
        vector_xor TEMP(1), TEMP(1), ACC(%%i)
        vector_and TEMP(1), TEMP(1), [frame + IS_NEGATIVE]
        vector_xor ACC(%%i), ACC(%%i), TEMP(1)
        %assign %%i %%i + 1
    %endrep
    field_carry
%endmacro

; lookup_in_lanes out, table, digits, kind: in each lane, the multiple that its digit names.
%macro lookup_in_lanes 4
    make_masks %3
    scan    %2, %4, 0
    acc_store %1, 0
    scan    %2, %4, 1
    finish_y
    acc_store %1, ELEMENT_BYTES
    %if %4 == BASE_TABLE
        vector_move ACC(0), [field_ones]
        vector_and TEMP(0), ACC(0), [frame + IS_ZERO]
        vector_xor ACC(0), ACC(0), TEMP(0)
        acc_clear 1
    %else
        scan    %2, %4, 2
    %endif
    acc_store %1, 2 * ELEMENT_BYTES
%endmacro
