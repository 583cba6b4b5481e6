; Functions, their stack frame and their constants, for x86-64 ELF and the System V ABI.
;
; The functions of one file share one frame layout, so that they can share subroutines. Each takes
; the slots reserved before its end, so the subroutines that it invokes must come before it. No
; kernel wipes: the public function above it wipes the stack and the registers.

default rel

section .note.GNU-stack noalloc noexec nowrite progbits

; Indirect calls land on endbr64, and every call returns: fit for IBT and shadow stacks.
section .note.gnu.property note alloc noexec nowrite align=8
    dd      4, 16, 5                    ; name size, descriptor size, NT_GNU_PROPERTY_TYPE_0
    db      "GNU", 0
    dd      0xc0000002, 4, 3, 0         ; GNU_PROPERTY_X86_FEATURE_1_AND: IBT | SHSTK

section .rodata align=64
section .text align=64

%include "pointers.inc"

%define frame r11                       ; the frame's base; subroutine calls move rsp
%define result r10                      ; where a field subroutine stores
%assign frame_used 0
%assign PAGE_BYTES 4096

; reserve name, bytes: names the offset of a new frame slot.
%macro reserve 2
    %assign %1 frame_used
    %assign frame_used frame_used + ((%2) + 63) / 64 * 64
%endmacro

reserve ARGUMENTS, 6 * 8
%define ARGUMENT(n) qword [frame + ARGUMENTS + 8 * (n)]

; each instruction, operand...: the instruction, once for each.
%macro each 2-*
    %xdefine %%instruction %1
    %rep %0 - 1
        %rotate 1
        %%instruction %1
    %endrep
%endmacro

%macro save_argument 1
    mov     ARGUMENT(arguments_saved), %1
    %assign arguments_saved arguments_saved + 1
%endmacro

; function name: opens curve13318_<BACKEND>_<name>, with its arguments in ARGUMENT(0) and up. r8,
; r9 and r12 to r15 are free, and survive the field macros.
%macro function 1
    %xdefine function_symbol curve13318_%[BACKEND]_%1
    global function_symbol:function hidden (%[function_symbol].end - function_symbol)
    align   16
function_symbol:
    endbr64
    push    rbp
    mov     rbp, rsp
    each    push, rbx, r12, r13, r14, r15
    lea     frame, [rsp - %[function_symbol].frame_bytes]
    and     frame, -64
%%touch_page:                           ; never step over a guard page
    lea     rax, [rsp - PAGE_BYTES]
    cmp     rax, frame
    cmovb   rax, frame
    mov     rsp, rax
    mov     qword [rsp], 0
    ja      %%touch_page
    %assign arguments_saved 0
    each    save_argument, rdi, rsi, rdx, rcx, r8, r9
    forget_pointers
%endmacro

; Closes it, and returns eax.
%macro end_function 0
    vzeroupper
    lea     rsp, [rbp - 5 * 8]
    each    pop, r15, r14, r13, r12, rbx, rbp
    ret
%[function_symbol].end:
%[function_symbol].frame_bytes equ frame_used
%endmacro

; label name: a jump target.
%macro label 1
%1:
    forget_pointers
%endmacro

; subroutine name: opens a piece of a function, which `invoke name` runs.
%macro subroutine 1
    align   32
    label   %1
%endmacro

%macro invoke 1
    call    %1
    forget_pointers
%endmacro

; registers name, kind, first, count: defines name_0, name_1, ... as consecutive registers.
%macro registers 4
    %assign %%i 0
    %rep %4
        %assign %%number %3 + %%i
        %xdefine %1_%[%%i] %2%[%%number]
        %assign %%i %%i + 1
    %endrep
%endmacro

; constant label, qword...: defines a read-only vector, from one value or four, repeated to fill it.
%macro constant 2-5
    [section .rodata]
    align   VECTOR_BYTES, db 0
%1:
    %if %0 == 2
        times VECTOR_BYTES / 8 dq %2
    %else
        times VECTOR_BYTES / 32 dq %2, %3, %4, %5
    %endif
    __?SECT?__
%endmacro
