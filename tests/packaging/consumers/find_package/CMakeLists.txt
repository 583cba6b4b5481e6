cmake_minimum_required(VERSION 3.21)
project(consumer C)

find_package(curve13318 0.1 REQUIRED)

add_executable(exchange ../exchange.c)
target_link_libraries(exchange PRIVATE curve13318::curve13318)
