check_c_source_compiles([[
    #ifndef __x86_64__
    #error
    #endif
    int main(void) { return 0; }]] CURVE13318_IS_X86_64)

if(NOT CURVE13318_IS_X86_64)
    message(NOTICE "curve13318: leaving out the benchmark, because its timer needs x86-64.")
    return()
elseif(NOT sodium_FOUND)
    message(NOTICE "curve13318: leaving out the benchmark, because libsodium was not found. "
                   "Install it and pkg-config, and configure again.")
    return()
endif()

add_executable(curve13318_bench
    breakdown.c
    main.c
    options.c
    report.c
    rows.c
    runner.c
    timer.c
    cases/exchange.c
    cases/kernels.c
    cases/lanes.c
    cases/ours.c
    cases/portable_probes.c
    cases/sodium.c)
target_include_directories(curve13318_bench PRIVATE . ../src ../tests/probes)
target_link_libraries(curve13318_bench PRIVATE curve13318 PkgConfig::sodium m)

# The kernel rows call private functions, which a shared library hides.
if(BUILD_SHARED_LIBS)
    target_sources(curve13318_bench PRIVATE
        ../src/field.c ../src/group.c ../src/invert.c ../src/window.c)
endif()
if(CURVE13318_HAVE_ASM)
    target_link_libraries(curve13318_bench PRIVATE curve13318_probes)
endif()
if(crypto_FOUND)
    target_sources(curve13318_bench PRIVATE cases/openssl.c)
    target_compile_definitions(curve13318_bench PRIVATE BENCH_HAVE_OPENSSL)
    target_link_libraries(curve13318_bench PRIVATE PkgConfig::crypto)
endif()
if(secp256k1_FOUND)
    target_sources(curve13318_bench PRIVATE cases/secp256k1.c)
    target_compile_definitions(curve13318_bench PRIVATE BENCH_HAVE_SECP256K1)
    target_link_libraries(curve13318_bench PRIVATE PkgConfig::secp256k1)
endif()

add_test(NAME bench_smoke
    COMMAND ${CMAKE_COMMAND} -DBENCH=$<TARGET_FILE:curve13318_bench>
            -P ${CMAKE_CURRENT_SOURCE_DIR}/smoke_test.cmake)
