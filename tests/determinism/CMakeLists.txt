# A project of its own, with no cmocka, so that any cross compiler can build and run the scenario:
#   cmake -S tests/determinism -B build/arm64 --toolchain $PWD/cmake/toolchains/arm64.cmake
#   cmake --build build/arm64 --target check
cmake_minimum_required(VERSION 3.21)
project(determinism LANGUAGES C)

add_subdirectory(../.. gridplay)

file(GLOB scenario CONFIGURE_DEPENDS ../support/scenario*.c)
gridplay_add_program(check_hash check_hash.c ${scenario})
add_custom_target(check COMMAND check_hash VERBATIM)
