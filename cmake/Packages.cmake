# Packages for the tests, the benchmark and the examples. The library itself needs none.

# Unless it is pointed at the target's packages, pkg-config answers with the host's.
if(CMAKE_CROSSCOMPILING AND NOT DEFINED ENV{PKG_CONFIG_LIBDIR})
    set(PKG_CONFIG_FOUND OFF)
else()
    find_package(PkgConfig QUIET)
endif()

# Defines the target PkgConfig::<name>, and sets <name>_FOUND, if pkg-config knows the module.
macro(curve13318_find name module)
    if(PKG_CONFIG_FOUND)
        pkg_check_modules(${name} QUIET IMPORTED_TARGET GLOBAL ${module})
    endif()
endmacro()

curve13318_find(sodium libsodium)
curve13318_find(cmocka cmocka)
curve13318_find(gmp gmp)
curve13318_find(crypto libcrypto)
curve13318_find(secp256k1 libsecp256k1)
