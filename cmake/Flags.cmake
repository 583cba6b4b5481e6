# Compiler flags, for this directory and those below it.

include(CheckCCompilerFlag)

if(MSVC)
    message(FATAL_ERROR "curve13318 is written in GNU C. On Windows, build it with MinGW-w64.")
endif()

# These override a parent's choices here only.
set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS ON)
set(CMAKE_UNITY_BUILD OFF)
foreach(setting DEFINITIONS FLAGS INCLUDES LIBRARIES LINK_OPTIONS)
    set(CMAKE_REQUIRED_${setting} "")
endforeach()

set(warnings -Wall -Wextra -Wpedantic -Wshadow -Wvla -Wstrict-prototypes -Wmissing-prototypes)
if(CURVE13318_WERROR)
    list(APPEND warnings -Werror)
elseif(NOT PROJECT_IS_TOP_LEVEL)
    set(warnings -w) # a parent's warnings, and its -Werror, are meant for its own code
endif()
add_compile_options("$<$<COMPILE_LANGUAGE:C>:${warnings}>")

if(CURVE13318_SANITIZE)
    add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all -g)
    add_link_options(-fsanitize=address,undefined)
endif()

if(CURVE13318_CHECK_MAGNITUDES)
    add_compile_definitions(CURVE13318_CHECK_MAGNITUDES)
    add_compile_options(-UNDEBUG)
endif()

# What the library itself needs, beyond the above.
function(curve13318_harden target)
    set_target_properties(${target} PROPERTIES
        C_VISIBILITY_PRESET hidden
        POSITION_INDEPENDENT_CODE ON)

    # Link-time optimisation could merge a public function into its caller, or scrub into either,
    # and so move secrets out of the stack and the registers that scrub wipes.
    target_compile_options(${target} PRIVATE -fno-lto)

    # Lazy binding would save the registers, secrets and all, deep in the stack.
    check_c_compiler_flag("-Werror -fno-plt" CURVE13318_HAS_NO_PLT)
    if(CURVE13318_HAS_NO_PLT)
        target_compile_options(${target} PRIVATE -fno-plt)
    endif()

    check_c_compiler_flag("-Werror -fcf-protection=full" CURVE13318_HAS_CET)
    if(CURVE13318_HAS_CET)
        target_compile_options(${target} PRIVATE -fcf-protection=full)
    endif()
endfunction()
