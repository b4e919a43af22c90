# Runs the program EXAMPLE as a user would, with no terminal.
cmake_minimum_required(VERSION 3.21)

include(${CMAKE_CURRENT_LIST_DIR}/Run.cmake)

string(ASCII 27 escape)
run(0 "^[^${escape}]+$" --auto --seed 7)
set(first_run "${text}")
run(0 "." --auto --seed 7)
if(NOT text STREQUAL first_run)
  message(FATAL_ERROR "one seed gave two runs")
endif()

run(0 "--seed.*--auto" --help)
run(2 "^[^\n]*--sede[^\n]*\n$" --sede 7)
run(2 "^--seed[^\n]*-1[^\n]*\n$" --seed -1)
