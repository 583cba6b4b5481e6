# A parent whose settings would each harm a careless subproject. Takes LIBRARY, a source tree.
cmake_minimum_required(VERSION 3.21)
project(parent C)
enable_testing()

set(CMAKE_C_STANDARD 99)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_UNITY_BUILD ON)
set(CMAKE_INTERPROCEDURAL_OPTIMIZATION ON)
string(APPEND CMAKE_C_FLAGS " -O2 -march=native -ffast-math -flto")
add_compile_options(-pthread -fsanitize=address,undefined -fno-sanitize-recover=all
    -Werror -Wconversion)
add_link_options(-pthread -fsanitize=address,undefined)

file(CONFIGURE OUTPUT include/scrub.h CONTENT "#error This is the parent's scrub.h\n")
include_directories("${PROJECT_BINARY_DIR}/include")

# Writes every variable, cached or not, but for those with the library's name.
function(record_variables)
    get_directory_property(names VARIABLES)
    list(FILTER names EXCLUDE REGEX "^(ARG[CNV]|CURVE13318_|curve13318_)")
    foreach(name IN LISTS names)
        string(APPEND record "${name}=${${name}}\n")
    endforeach()
    file(WRITE "${PROJECT_BINARY_DIR}/${ARGV0}" "${record}")
endfunction()

record_variables(variables-before)
add_subdirectory("${LIBRARY}" "the library")
record_variables(variables-after)

get_directory_property(targets DIRECTORY "${LIBRARY}" BUILDSYSTEM_TARGETS)
get_directory_property(directories DIRECTORY "${LIBRARY}" SUBDIRECTORIES)
file(WRITE "${PROJECT_BINARY_DIR}/added" "${targets}${directories}")

add_executable(exchange ../exchange.c)
target_link_libraries(exchange PRIVATE curve13318::curve13318)
add_test(NAME exchange COMMAND exchange)
install(TARGETS exchange)
