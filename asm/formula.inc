; The notation of formulas/: statements on named field elements, with their bounds checked as they
; assemble. A statement is one of
;
;     product name, left, right          sum name, expression
;
; and an expression reads like `3*xx - yy`, with a space on each side of + and -.
;
; Every element has a size: its limbs are at most size / UNIT times those of a carried element,
; which the back end's field.inc defines. A formula that could pass a limit does not assemble.

%assign UNIT 256                        ; sizes are in fixed point
%assign CURVE_B 13318

%define MAX(a, b) ((a) > (b) ? (a) : (b))
%define MIN(a, b) ((a) < (b) ? (a) : (b))
%define ABS(a) MAX(a, -(a))

; require condition, message
%macro require 2
    %if !(%1)
        %error %2
    %endif
%endmacro

; name_element name, place, size: from now on, `name` is the element at that place.
%macro name_element 3
    %assign place_of_%1 %2
    %assign size_of_%1 %3
%endmacro

; A parsed expression has an identifier e, and these parts.
%define TERMS(e) terms_ %+ e
%define FACTOR(e, n) factor_ %+ e %+ _ %+ n
%define PLACE(e, n) place_ %+ e %+ _ %+ n
%define ADDED(e) added_ %+ e            ; the total size of its positive terms
%define SUBTRACTED(e) subtracted_ %+ e  ; and of its negative ones

; Unsigned limbs subtract from this multiple of p, whose limbs are larger than theirs.
%define BIAS(e) (SIGNED_LIMBS || SUBTRACTED(e) == 0 ? 0 : SUBTRACTED(e) / UNIT + 1)
%define SIZE(e) (ADDED(e) + (SIGNED_LIMBS ? SUBTRACTED(e) : BIAS(e) * UNIT))

; add_term e, factor, name. A factor past SMALL_FACTOR_LIMIT needs field_scale, which can only
; start a sum.
%macro add_term 3
    %ifndef size_of_%3
        %fatal unknown field element: %3
    %endif
    %assign %%n terms_%1
    %assign terms_%1 %%n + 1
    %assign factor_%1_%[%%n] %2
    %assign place_%1_%[%%n] place_of_%3
    %assign term_size_%1_%[%%n] size_of_%3
    %if ABS(%2) > SMALL_FACTOR_LIMIT
        require %%n == 0 && %2 > 0, a large factor must be first and positive
        %assign added_%1 SCALED_SIZE
    %elif %2 > 0
        %assign added_%1 added_%1 + (%2) * size_of_%3
    %else
        %assign subtracted_%1 subtracted_%1 - (%2) * size_of_%3
    %endif
    require SIZE(%1) <= SUM_LIMIT, a sum overflows its limbs at %3
%endmacro

; parse e, expression
%macro parse 2
    %assign terms_%1 0
    %assign added_%1 0
    %assign subtracted_%1 0
    %defstr %%text %2
    %strcat %%text %%text, " "
    %strlen %%length %%text
    %assign %%factor 1
    %assign %%start 1                   ; of the word being read
    %assign %%i 1
    %rep %%length
        %substr %%character %%text %%i
        %if %%character == "-"
            %assign %%factor -%%factor
        %elif (%%character == "*" || %%character == " ") && %%i > %%start
            %substr %%word %%text %%start, %%i - %%start
            %deftok %%token %%word
            %if %%character == "*"
                %assign %%factor %%factor * %%token
            %else
                add_term %1, %%factor, %%token
                %assign %%factor 1
            %endif
        %endif
        %assign %%i %%i + 1
        %if %%character == "-" || %%character == "+" || %%character == "*" || %%character == " "
            %assign %%start %%i
        %endif
    %endrep
%endmacro

; The accumulator ACC(0) ... ACC(LIMBS - 1) holds the vector being built, of size acc_size. Each
; back end picks the registers.
%define ACC(i) acc_ %+ i
%define LATEST(i) latest_ %+ i
%define TEMP(n) temp_ %+ n
%define TEMP_XMM(n) temp_xmm_ %+ n
%define ELEMENT_BYTES (LIMBS * VECTOR_BYTES)

; near_limb base, offset, i: `nearby` becomes limb i of the vector there.
%macro near_limb 3
    near    %1, %2 + (%3) * VECTOR_BYTES
%endmacro

; acc_load base, offset
%macro acc_load 2
    %assign %%i 0
    %rep LIMBS
        near_limb %1, %2, %%i
        vector_move ACC(%%i), [nearby]
        %assign %%i %%i + 1
    %endrep
%endmacro

; acc_store base, offset
%macro acc_store 2
    %assign %%i 0
    %rep LIMBS
        near_limb %1, %2, %%i
        vector_move [nearby], ACC(%%i)
        %assign %%i %%i + 1
    %endrep
%endmacro

; acc_clear first: zeroes the limbs from that one up.
%macro acc_clear 1
    %assign %%i %1
    %rep LIMBS - %1
        vector_xor ACC(%%i), ACC(%%i), ACC(%%i)
        %assign %%i %%i + 1
    %endrep
%endmacro

; copy base, offset, from base, from offset: moves a vector, by way of the accumulator.
%macro copy 4
    acc_load %3, %4
    acc_store %1, %2
%endmacro

; acc_fit limit: carries the accumulator if it could pass that size.
%macro acc_fit 1
    %if acc_size > (%1)
        field_carry
        %assign acc_size CARRIED_SIZE
    %endif
    require acc_size <= (%1), even a carried element passes the limit
%endmacro
