; The floating-point state that the doubles need, whatever the caller's is.

reserve CALLERS_MXCSR, 4
reserve OUR_MXCSR, 4

%assign MXCSR_DEFAULT 0x1f80            ; to nearest, exceptions masked, no flag, no FTZ or DAZ
%assign MXCSR_FAULTS 0x1f               ; every exception flag but inexact

%macro mxcsr_enter 0
    stmxcsr [frame + CALLERS_MXCSR]
    mov     dword [frame + OUR_MXCSR], MXCSR_DEFAULT
    ldmxcsr [frame + OUR_MXCSR]
%endmacro

; Restores the caller's state. eax = the faults since mxcsr_enter, which no input can cause.
%macro mxcsr_leave 0
    stmxcsr [frame + OUR_MXCSR]
    ldmxcsr [frame + CALLERS_MXCSR]
    mov     eax, [frame + OUR_MXCSR]
    and     eax, MXCSR_FAULTS
%endmacro
