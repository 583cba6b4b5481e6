; A run of Jacobian doublings. One point waits on latency, so its step is a pair of doublings in few
; batches. A point in each lane waits on throughput, so its step is one doubling in few products.

%include "formulas/jacobian.inc"

%assign DOUBLINGS_PER_STEP POINT_PER_LANE ? 1 : 2
%assign STEPS_PER_WINDOW (WINDOW_BITS - 1) / DOUBLINGS_PER_STEP

vector IS_IDENTITY, CARRIED_SIZE        ; the element 1 if POINT is O, else 0

; IS_IDENTITY = ACC(0), which holds 0 or 1 in each lane.
%macro set_is_identity 0
    acc_clear 1
    acc_store frame, IS_IDENTITY
%endmacro

%macro run_subroutine 0
    subroutine run_of_doublings         ; doubles POINT once, then for `countdown` >= 1 steps
    forget_registers
    jacobian_enter POINT
    %assign %%latest_before_step latest_vector

    label   %%step
    %if POINT_PER_LANE
        jacobian_single
    %else
        jacobian_pair
    %endif
    %assign %%latest_after_step latest_vector
    dec     countdown
    jnz     %%continue
    %if POINT_PER_LANE
        jacobian_square_z
    %endif
    jacobian_leave POINT, IS_IDENTITY
    ret

    label   %%continue
    %assign latest_vector %%latest_after_step
    jacobian_continue
    require latest_vector == %%latest_before_step, the two ways into a step disagree
    jmp     %%step
%endmacro
