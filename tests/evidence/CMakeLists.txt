# The checks of constant time, wiping, the stack, the ABI and threads. Each also finds planted
# faults. tools/evidence.sh runs them at full length, with this option.
option(CURVE13318_SLOW_EVIDENCE "Check each optimisation level, and single-step further" OFF)

if(NOT CMAKE_SYSTEM_NAME STREQUAL Linux OR CMAKE_CROSSCOMPILING)
    register_skipped(evidence "this is not a native Linux build")
    return()
endif()

find_package(Threads REQUIRED)
find_package(Python3 QUIET)
find_program(CURVE13318_VALGRIND valgrind DOC "Valgrind, for the tests")
include(CheckIncludeFile)
check_include_file(valgrind/memcheck.h CURVE13318_HAS_MEMCHECK)
add_compile_definitions(_GNU_SOURCE)

add_library(evidence STATIC calls.c operands.c table.c)
target_link_libraries(evidence PUBLIC tests_support PkgConfig::sodium Threads::Threads)
# Lazy binding of this program's symbols would count as the library's use of the stack.
target_link_options(evidence INTERFACE
    LINKER:--wrap=getrandom,--undefined=__wrap_getrandom LINKER:-z,now)

if(CURVE13318_HAVE_ASM)
    curve13318_assemble(machine_objects planted.asm trampoline.asm)
    target_sources(evidence PRIVATE buffers.c kernels.c machine.c ${machine_objects})
endif()

# Where the checks of compiled code run, and where the two slow checks do.
set(builds ${portable_backends} ${vector_backends})
set(tainted portable ifma)
set(stepped BACKENDS ifma)
if(CURVE13318_SLOW_EVIDENCE)
    include(levels.cmake)
    set(tainted ${builds})
    list(FILTER tainted EXCLUDE REGEX -O0)
    set(stepped BACKENDS ${vector_backends} ARGUMENTS --long)
endif()

# wrap_kernels(<target> <back end>...): the target's __wrap_ functions take their place.
function(wrap_kernels target)
    foreach(backend IN LISTS ARGN)
        foreach(name mul chain lanes_add lanes_times_32 lanes_lookup lanes_lookup_shared
                lanes_lookup_base)
            target_link_options(${target} INTERFACE LINKER:--wrap=curve13318_${backend}_${name})
        endforeach()
    endforeach()
endfunction()

test_on_backends(signals signals.c BACKENDS portable ${vector_backends} LIBRARIES evidence)
foreach(name soak threads)
    test_once(${name} ${name}.c)
    target_link_libraries(test_${name} PRIVATE evidence)
endforeach()

if(CURVE13318_IS_X86_64_ELF)
    test_on_backends(callers_mxcsr callers_mxcsr.c
        BACKENDS portable ${vector_backends} LIBRARIES evidence)
endif()

if(CURVE13318_SANITIZE OR NOT CURVE13318_VALGRIND OR NOT CURVE13318_HAS_MEMCHECK)
    register_skipped(taint "it needs valgrind with its headers, and a build without ASan")
else()
    test_on_backends(taint taint.c
        BACKENDS ${tainted} LIBRARIES evidence ARGUMENTS "${CURVE13318_VALGRIND}")
    if(CURVE13318_HAVE_ASM)
        target_sources(objects_taint PRIVATE ifma_stand_ins.c)
        target_link_options(objects_taint INTERFACE LINKER:--wrap=curve13318_cpu_features)
        wrap_kernels(objects_taint ifma)
    endif()
endif()

add_executable(inventory inventory.c)
target_link_libraries(inventory PRIVATE evidence)

# test_script(<name> <argument>...): runs <name>.py.
function(test_script name)
    if(Python3_FOUND)
        register_test(${name}
            "${Python3_EXECUTABLE}" "${CMAKE_CURRENT_SOURCE_DIR}/${name}.py" ${ARGN})
    else()
        register_skipped(${name} "it needs Python 3")
    endif()
endfunction()

test_script(coverage $<TARGET_FILE:inventory> "${PROJECT_SOURCE_DIR}/include" ${kernels})

if(NOT CURVE13318_HAVE_ASM)
    foreach(name abi audit stack steady_mxcsr stepping wiping)
        register_skipped(${name} "this build has no assembly")
    endforeach()
    return()
endif()

test_script(audit "${CURVE13318_NASM}" ${kernels})
test_on_backends(abi abi.c BACKENDS ${vector_backends} LIBRARIES evidence)
test_on_backends(stepping stepping.c ${stepped} LIBRARIES evidence)

test_on_backends(steady_mxcsr steady_mxcsr.c BACKENDS avx2 ifma LIBRARIES evidence)
target_link_options(objects_steady_mxcsr INTERFACE LINKER:--wrap=curve13318_cpu_read)
wrap_kernels(objects_steady_mxcsr avx2 ifma)

foreach(name stack wiping)
    if(CURVE13318_SANITIZE)
        register_skipped(${name} "ASan makes frames larger")
    else()
        test_on_backends(${name} ${name}.c BACKENDS ${builds} LIBRARIES evidence)
    endif()
endforeach()

if(CURVE13318_SANITIZE)
    register_skipped(wiping_first_hash "ASan makes frames larger")
else()
    # Linked last, this overrides the binding that `evidence` asks for.
    add_library(lazy_binding INTERFACE)
    target_link_options(lazy_binding INTERFACE LINKER:-z,lazy)
    test_once(wiping_first_hash first_hash.c)
    target_link_libraries(test_wiping_first_hash PRIVATE evidence lazy_binding)
endif()
