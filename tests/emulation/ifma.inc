; vpmadd52luq and vpmadd52huq from AVX-512F, so that CPUs without IFMA can test that back end.
; Included with -P ahead of its sources. Registers and flags are as the instructions leave them.

; emulate_madd52 is_high, sum, a, b
%macro emulate_madd52 4
    %if VECTOR_BYTES == 64
        %define %%r(n) zmm %+ n
    %else
        %define %%r(n) ymm %+ n
    %endif
    %define %%a0 %%r(28)
    %define %%a1 %%r(29)
    %define %%b0 %%r(30)
    %define %%b1 %%r(31)
    %define %%slot(n) [rsp + 64 * (n)]

    lea     rsp, [rsp - 5 * 64]
    vmovdqu64 %%slot(0), %%a0
    vmovdqu64 %%slot(1), %%a1
    vmovdqu64 %%slot(2), %%b0
    vmovdqu64 %%slot(3), %%b1
    vmovdqu64 %%slot(4), %3
    vmovdqu64 %%b0, %4
    vmovdqu64 %%a0, %%slot(4)
    emulate_split %%a0, %%a1
    emulate_split %%b0, %%b1

    ; ab = a0 b0 + 2^26 (a0 b1 + a1 b0) + 2^52 a1 b1
    vmovdqu64 %%slot(4), %%a1
    vpmuludq %%a1, %%a1, %%b0
    vpmuludq %%b0, %%b0, %%a0
    vpmuludq %%a0, %%a0, %%b1
    vpaddq  %%a0, %%a1
    %if %1
        vpmuludq %%b1, %%b1, %%slot(4)
        vpsrlq  %%b0, %%b0, 26
        vpaddq  %%a0, %%b0
        vpsrlq  %%a0, %%a0, 26
        vpaddq  %%a0, %%b1
    %else
        vpsllq  %%a0, %%a0, 26
        vpaddq  %%a0, %%b0
        vpsllq  %%a0, %%a0, 12
        vpsrlq  %%a0, %%a0, 12
    %endif

    vmovdqu64 %%slot(4), %%a0
    vmovdqu64 %%a0, %%slot(0)
    vmovdqu64 %%a1, %%slot(1)
    vmovdqu64 %%b0, %%slot(2)
    vmovdqu64 %%b1, %%slot(3)
    vpaddq  %2, %2, %%slot(4)
    lea     rsp, [rsp + 5 * 64]
%endmacro

; emulate_split low, high: bits 0 to 25 and 26 to 51 of `low`. Like IFMA, it drops the rest.
%macro emulate_split 2
    vpsllq  %2, %1, 12
    vpsrlq  %2, %2, 38
    vpsllq  %1, %1, 38
    vpsrlq  %1, %1, 38
%endmacro

%macro vpmadd52luq 3
    emulate_madd52 0, %1, %2, %3
%endmacro

%macro vpmadd52huq 3
    emulate_madd52 1, %1, %2, %3
%endmacro
