; Runs formulas on vectors.
;
; Up to four statements make a batch, which `multiply` or `combine` closes. They take effect
; together, and the layout says how many run at once. The n-th terms of those make a row: they are
; gathered into their lanes and added to the accumulator.

%if POINT_PER_LANE
    %include "layouts/point_per_lane.inc"
%else
    %include "layouts/one_point.inc"
%endif

%assign KEEPS_LATEST HAS_LATEST && !POINT_PER_LANE

%assign statements 0                    ; in the open batch
%assign latest_vector -1                ; the vector that LATEST(i) holds, if any

; vector name, size: reserves four elements up to that size, which outlive a formula.
%macro vector 2
    reserve %1, 4 / STATEMENTS_AT_ONCE * ELEMENT_BYTES
    %assign capacity_of_%[%1] %2
%endmacro

; Every formula reuses the same temporary vectors.
%assign temporaries_reserved 0

; Opens a formula.
%macro formula 0
    %assign temporaries_used 0
%endmacro

; given vector, name...: names its elements, in order.
%macro given 2-5
    %assign %%place %1
    %assign %%size capacity_of_%1
    %rep %0 - 1
        %rotate 1
        name_element %1, %%place, %%size
        %assign %%place %%place + PLACE_STEP
    %endrep
%endmacro

%macro sum 2
    require statements < 4, a batch has at most four statements
    %xdefine statement_name_%[statements] %1
    parse left%[statements], %2
    %assign statements statements + 1
%endmacro

%macro product 3
    parse right%[statements], %3
    %assign is_square_%[statements] 0
    %ifidn %2, %3
        %assign is_square_%[statements] 1
    %endif
    sum %1, %2
%endmacro

; ---- Rows -------------------------------------------------------------------------------------

%define LANE_EXPRESSION(l) lane_expression_ %+ l
%define ROW_FACTOR(l) row_factor_ %+ l
%define ROW_PLACE(l) row_place_ %+ l
%define ROW_IS(condition) (condition(0) && condition(1) && condition(2) && condition(3))

; The statement that runs in lane l. Idle lanes repeat the last one.
%define STATEMENT(l) MIN(first_statement + (l), last_statement)

; evaluate side: builds the statements' left or right expressions in the accumulator. Leaves each
; lane's size in lane_size_<l>.
%macro evaluate 1
    %assign %%rows 0
    %assign acc_size 0
    %assign %%l 0
    %rep 4
        %assign %%statement STATEMENT(%%l)
        %xdefine %%e %1%[%%statement]
        %xdefine lane_expression_%[%%l] %%e
        %assign lane_size_%[%%l] SIZE(%%e)
        %assign lane_bias_%[%%l] BIAS(%%e)
        %assign %%rows MAX(%%rows, TERMS(%%e))
        %assign acc_size MAX(acc_size, SIZE(%%e))
        %assign %%l %%l + 1
    %endrep

    %assign %%n 0
    %rep %%rows
        %assign row_size 0
        %assign %%l 0
        %rep 4
            %xdefine %%e LANE_EXPRESSION(%%l)
            %assign row_factor_%[%%l] 0
            %assign row_place_%[%%l] 0
            %if %%n < TERMS(%%e)
                %assign row_factor_%[%%l] FACTOR(%%e, %%n)
                %assign row_place_%[%%l] PLACE(%%e, %%n)
                %assign row_size MAX(row_size, term_size_%[%%e]_%[%%n])
            %endif
            %assign %%l %%l + 1
        %endrep
        accumulate_row %%n == 0
        %assign %%n %%n + 1
    %endrep
%endmacro

; fit_lanes limit: acc_fit, keeping the size of each lane up to date.
%macro fit_lanes 1
    %if acc_size > (%1)
        acc_fit %1
        %assign lane_size_0 acc_size
        %assign lane_size_1 acc_size
        %assign lane_size_2 acc_size
        %assign lane_size_3 acc_size
    %endif
%endmacro

; ---- Closing a batch --------------------------------------------------------------------------

%macro new_temporary 0
    %if temporaries_used == temporaries_reserved
        reserve temporary_%[temporaries_used], ELEMENT_BYTES
        %assign temporaries_reserved temporaries_reserved + 1
    %endif
    %assign batch_vector temporary_%[temporaries_used]
    %assign temporaries_used temporaries_used + 1
%endmacro

; close_batch macro, argument: runs the macro on as many statements at a time as the layout takes,
; and names the results, which it leaves in batch_vector.
%macro close_batch 1-2
    %assign first_statement 0
    %rep (statements + STATEMENTS_AT_ONCE - 1) / STATEMENTS_AT_ONCE
        %assign last_statement MIN(first_statement + STATEMENTS_AT_ONCE, statements) - 1
        %1      %2
        %assign %%l 0
        %rep last_statement - first_statement + 1
            name_element statement_name_%[first_statement], batch_vector + %%l, lane_size_%[%%l]
            %assign first_statement first_statement + 1
            %assign %%l %%l + 1
        %endrep
    %endrep
    %assign statements 0
%endmacro

%define LARGEST_PRODUCT MAX(MAX(lane_size_0 * held_size_0, lane_size_1 * held_size_1), \
                            MAX(lane_size_2 * held_size_2, lane_size_3 * held_size_3))

%macro run_products 0
    new_temporary
    evaluate right
    fit_lanes HELD_LIMIT
    %assign held_size_0 lane_size_0
    %assign held_size_1 lane_size_1
    %assign held_size_2 lane_size_2
    %assign held_size_3 lane_size_3
    %if first_statement == last_statement && is_square_%[first_statement]
        field_square batch_vector
    %else
        field_hold
        evaluate left
        fit_lanes LARGEST_PRODUCT > PRODUCT_LIMIT * UNIT ? CARRIED_SIZE : FACTOR_LIMIT
        field_mul batch_vector
    %endif
    require LARGEST_PRODUCT <= PRODUCT_LIMIT * UNIT, a product overflows its limbs

    %assign latest_vector PRODUCT_STAYS_IN_REGISTERS ? batch_vector : -1
    %assign lane_size_0 PRODUCT_SIZE
    %assign lane_size_1 PRODUCT_SIZE
    %assign lane_size_2 PRODUCT_SIZE
    %assign lane_size_3 PRODUCT_SIZE
%endmacro

; Closes a batch of products.
%macro multiply 0
    close_batch run_products
%endmacro

; keep vector: stores the accumulator there, and in LATEST if that shortens the wait for it.
%macro keep 1
    acc_store frame, %1
    %assign latest_vector -1
    %if KEEPS_LATEST
        %assign latest_vector %1
        %assign %%i 0
        %rep LIMBS
            vector_move LATEST(%%i), ACC(%%i)
            %assign %%i %%i + 1
        %endrep
    %endif
%endmacro

%macro run_sums 1
    evaluate left
    fit_lanes %1
    keep batch_vector
%endmacro

%macro sums_to_temporary 1
    new_temporary
    run_sums %1
%endmacro

%macro sums_to_vector 1
    %assign batch_vector %1 + first_statement * PLACE_STEP
    run_sums capacity_of_%1
%endmacro

; combine [vector]: closes a batch of sums. Without a vector, they are carried into a temporary. No
; sum may read the vector that the batch writes.
%macro combine 0
    close_batch sums_to_temporary, CARRIED_SIZE
%endmacro

%macro combine 1
    close_batch sums_to_vector, %1
%endmacro

; Closes a batch of sums that feed only further sums, without a carry if that is safe.
%macro combine_loosely 0
    close_batch sums_to_temporary, LOOSE_LIMIT
%endmacro
