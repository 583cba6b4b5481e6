; Runs a formula on one point, four field operations at a time, one in each lane.
;
; Up to four statements make a batch, which `multiply` or `combine` closes. The n-th terms of its
; expressions make a row: they are gathered into their lanes and added to the accumulator at once.
; A row is cheapest when its terms come from one vector and are already in their lanes.
;
; An element's place is the frame offset of its vector, plus its lane.

%assign lanes_stated 0
%assign latest_vector -1                ; the vector that LATEST(i) holds, if any

; vector name, size: reserves a vector that outlives a formula, for elements up to that size.
%macro vector 2
    reserve %1, ELEMENT_BYTES
    %assign capacity_of_%[%1] %2
%endmacro

; Every formula reuses the same temporary vectors.
%assign temporaries_reserved 0

; Opens a formula.
%macro formula 0
    %assign temporaries_used 0
%endmacro

; Code that a jump or call can reach must not count on what the registers hold.
%macro forget_registers 0
    %assign latest_vector -1
%endmacro

; given vector, name...: names its lanes, in order.
%macro given 2-5
    %assign %%place %1
    %assign %%size capacity_of_%1
    %rep %0 - 1
        %rotate 1
        name_element %1, %%place, %%size
        %assign %%place %%place + 1
    %endrep
%endmacro

%macro state_lane 2-3
    require lanes_stated < 4, a batch has four lanes
    %xdefine lane_name_%[lanes_stated] %1
    parse left%[lanes_stated], %2
    %assign batch_has_right %0 == 3
    %if batch_has_right
        parse right%[lanes_stated], %3
    %endif
    %assign lanes_stated lanes_stated + 1
%endmacro

%macro product 3
    state_lane %1, %2, %3
%endmacro

%macro square 2
    state_lane %1, %2
%endmacro

%macro sum 2
    state_lane %1, %2
%endmacro

; ---- Rows -------------------------------------------------------------------------------------

%define LANE_EXPRESSION(l) lane_expression_ %+ l
%define ROW_FACTOR(l) row_factor_ %+ l
%define ROW_PLACE(l) row_place_ %+ l
%define ROW_IS(condition) (condition(0) && condition(1) && condition(2) && condition(3))

; gather scratch, i: points `gathered` at a register with limb i of the row's terms. Lanes whose
; factor is 0 hold some other element.
%macro gather 2
    %undef gathered
    %assign %%left 0
    %assign %%l 0
    %rep 4
        %assign %%left %%left | (ROW_FACTOR(%%l) != 0) << %%l
        %assign %%l %%l + 1
    %endrep

    %assign %%l 0
    %rep 4
        %if %%left >> %%l & 1
            ; The piece: every lane that the same permutation of the same vector can fill.
            %assign %%vector ROW_PLACE(%%l) & ~3
            %assign %%piece 0
            %assign %%order 0
            %assign %%in_place 1
            %assign %%m 0
            %rep 4
                %assign %%from ROW_PLACE(%%l) & 3
                %if (%%left >> %%m & 1) && (ROW_PLACE(%%m) & ~3) == %%vector && \
                    ONE_PERMUTATION(%%l, ROW_PLACE(%%l) & 3, %%m, ROW_PLACE(%%m) & 3)
                    %assign %%from ROW_PLACE(%%m) & 3
                    %assign %%piece %%piece | 1 << %%m
                    %assign %%in_place %%in_place && %%from == %%m
                %endif
                %assign %%order %%order | %%from << 2 * %%m
                %assign %%m %%m + 1
            %endrep
            %assign %%left %%left & ~%%piece

            %ifdef gathered
                %xdefine %%spare TEMP(1)
            %else
                %xdefine %%spare %1
            %endif
            %if %%vector == latest_vector
                %xdefine %%source LATEST(%2)
            %else
                near_limb frame, %%vector, %2
                %xdefine %%source [nearby]
            %endif
            %if !%%in_place
                limb_permute %%spare, %%source, %%order
                %xdefine %%source %%spare
            %elifndef gathered
                %if %%vector != latest_vector
                    vector_move %1, %%source
                    %xdefine %%source %1
                %endif
            %endif
            %ifdef gathered
                limb_blend %1, gathered, %%source, %%piece
                %xdefine gathered %1
            %else
                %xdefine gathered %%source
            %endif
        %endif
        %assign %%l %%l + 1
    %endrep
%endmacro

; evaluate side: builds the batch's left or right expressions in the accumulator. Idle lanes repeat
; the last one stated. Leaves each lane's size in lane_size_<l>.
%macro evaluate 1
    %assign %%rows 0
    %assign acc_size 0
    %assign %%l 0
    %rep 4
        %if %%l < lanes_stated
            %xdefine %%e %1%[%%l]
        %endif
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

%macro name_lanes 0
    %assign %%l 0
    %rep lanes_stated
        name_element lane_name_%[%%l], batch_vector + %%l, lane_size_%[%%l]
        %assign %%l %%l + 1
    %endrep
    %assign lanes_stated 0
%endmacro

%define LARGEST_PRODUCT MAX(MAX(lane_size_0 * held_size_0, lane_size_1 * held_size_1), \
                            MAX(lane_size_2 * held_size_2, lane_size_3 * held_size_3))

; Closes a batch of products, or one of squares.
%macro multiply 0
    new_temporary
    %if batch_has_right
        evaluate right
    %else
        evaluate left
    %endif
    fit_lanes HELD_LIMIT
    %assign held_size_0 lane_size_0
    %assign held_size_1 lane_size_1
    %assign held_size_2 lane_size_2
    %assign held_size_3 lane_size_3
    %if batch_has_right
        field_hold
        evaluate left
        fit_lanes LARGEST_PRODUCT > PRODUCT_LIMIT * UNIT ? CARRIED_SIZE : FACTOR_LIMIT
        field_mul batch_vector
    %else
        field_square batch_vector
    %endif
    require LARGEST_PRODUCT <= PRODUCT_LIMIT * UNIT, a product overflows its limbs

    %assign latest_vector PRODUCT_STAYS_IN_REGISTERS ? batch_vector : -1
    %assign lane_size_0 PRODUCT_SIZE
    %assign lane_size_1 PRODUCT_SIZE
    %assign lane_size_2 PRODUCT_SIZE
    %assign lane_size_3 PRODUCT_SIZE
    name_lanes
%endmacro

; keep vector: stores the accumulator there, and in LATEST if the back end has such registers.
%macro keep 1
    acc_store frame, %1
    %if HAS_LATEST
        %assign latest_vector %1
        %assign %%i 0
        %rep LIMBS
            vector_move LATEST(%%i), ACC(%%i)
            %assign %%i %%i + 1
        %endrep
    %endif
%endmacro

%macro close_sums 1
    evaluate left
    fit_lanes %1
    keep batch_vector
    name_lanes
%endmacro

; combine [vector]: closes a batch of sums. Without a vector, they are carried into a temporary.
%macro combine 0
    new_temporary
    close_sums CARRIED_SIZE
%endmacro

%macro combine 1
    %assign batch_vector %1
    close_sums capacity_of_%1
%endmacro

; Closes a batch of sums that feed only further sums, without a carry if that is safe.
%macro combine_loosely 0
    new_temporary
    close_sums LOOSE_LIMIT
%endmacro
