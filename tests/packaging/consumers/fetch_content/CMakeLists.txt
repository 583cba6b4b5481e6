# Takes REPOSITORY, a git URL.
cmake_minimum_required(VERSION 3.21)
project(consumer C)

include(FetchContent)
FetchContent_Declare(curve13318 GIT_REPOSITORY "${REPOSITORY}" GIT_TAG main)
FetchContent_MakeAvailable(curve13318)

add_executable(exchange ../exchange.c)
target_link_libraries(exchange PRIVATE curve13318::curve13318)
