set(vectors "${PROJECT_SOURCE_DIR}/tests/vectors")

# Only multiplications reach a back end. The rest is portable C, which has two builds.
test_on_backends(scalar_laws scalar_laws.c BACKENDS ${portable_backends})
test_on_backends(point_laws point_laws.c)
test_on_backends(invalid_point invalid_point.c)
test_on_backends(hashing hashing.c BACKENDS ${portable_backends}
    LIBRARIES tests_support PkgConfig::sodium
    ARGUMENTS "${vectors}/hash.txt" "${vectors}/hash_cfrg.txt")
test_on_backends(preimages preimages.c BACKENDS ${portable_backends}
    ARGUMENTS "${vectors}/preimages.txt")

if(crypto_FOUND)
    test_on_backends(openssl openssl.c LIBRARIES tests_support PkgConfig::crypto)
else()
    register_skipped(openssl "pkg-config did not find libcrypto")
endif()

if(CMAKE_SYSTEM_NAME STREQUAL Linux)
    add_library(mock_getrandom STATIC mock_getrandom.c)
    target_link_libraries(mock_getrandom PUBLIC tests_support)
    target_link_options(mock_getrandom INTERFACE LINKER:--wrap=getrandom)
    test_on_backends(random_source random_source.c LIBRARIES mock_getrandom)
    test_on_backends(uniform uniform.c BACKENDS portable LIBRARIES mock_getrandom)
else()
    register_skipped(random_source "only Linux's random source has a mock")
    register_skipped(uniform "only Linux's random source has a mock")
endif()
