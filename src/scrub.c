#include "scrub.h"

#include "backend/cpu.h"
#include "curve13318.h"

#if defined(__x86_64__)

#define LOW_VECTORS "0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15"
#define HIGH_VECTORS "16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31"

/* Whatever the back end: the C library's memcpy uses the widest registers that the CPU has. */
static inline void wipe_vector_registers(void)
{
    unsigned features = cpu_features();
    if (features & CPU_AVX512) {
        __asm__ volatile(".irp n, " HIGH_VECTORS "\n vpxord %xmm\\n, %xmm\\n, %xmm\\n\n .endr\n"
                         ".irp n, 0, 1, 2, 3, 4, 5, 6, 7\n kxorw %k\\n, %k\\n, %k\\n\n .endr");
    }
    if (features & CPU_AVX) {
        __asm__ volatile("vzeroupper");
    }
    __asm__ volatile(".irp n, " LOW_VECTORS "\n pxor %%xmm\\n, %%xmm\\n\n .endr"
                     :
                     :
                     : "xmm0", "xmm1", "xmm2", "xmm3", "xmm4", "xmm5", "xmm6", "xmm7", "xmm8",
                       "xmm9", "xmm10", "xmm11", "xmm12", "xmm13", "xmm14", "xmm15");
}

/* The stack is wiped in assembly, because an array would leave its padding as it was. That takes
 * the red zone too, so `status` crosses in a register. */
__attribute__((noinline)) int scrub(size_t depth, int status)
{
    wipe_vector_registers();
    __asm__ volatile("sub %%rcx, %%rsp\n"
                     "mov %%rsp, %%rdi\n"
                     "xor %%eax, %%eax\n"
                     "rep stosb\n"
                     "mov %%rdi, %%rsp\n"
                     ".irp r, esi, r8d, r9d, r10d, r11d\n xor %%\\r, %%\\r\n .endr"
                     : "+c"(depth), "+d"(status)
                     :
                     : "rax", "rsi", "rdi", "r8", "r9", "r10", "r11", "cc", "memory");
    return status;
}

#else

#if defined(__has_attribute)
#if __has_attribute(zero_call_used_regs) && (defined(__aarch64__) || defined(__i386__))
__attribute__((zero_call_used_regs("all")))
#endif
#endif
int scrub(size_t depth, int status)
{
    curve13318_wipe(__builtin_alloca(depth), depth);
    return status;
}

#endif
