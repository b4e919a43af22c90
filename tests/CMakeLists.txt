find_package(cmocka CONFIG REQUIRED)

file(GLOB support_sources CONFIGURE_DEPENDS support/*.c reference/*.c fuzz/driver/*.c)
add_library(test_support STATIC ${support_sources})
gridplay_compile_options(test_support)
target_include_directories(test_support SYSTEM PUBLIC ${CMOCKA_INCLUDE_DIR})
target_link_libraries(test_support PUBLIC gridplay::static ${CMOCKA_LIBRARIES})

add_custom_target(test_programs)

# Each test_*.c is a program, and tests/path/test_search.c is the test and target path_search.
file(GLOB tests CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */test_*.c)
if(UNIX)
  find_package(Threads REQUIRED)
  target_link_libraries(test_support PUBLIC Threads::Threads)
else() # these need POSIX threads and processes
  list(FILTER tests EXCLUDE REGEX "^(limits/test_limits|threads/)")
endif()
foreach(source IN LISTS tests)
  string(REGEX REPLACE "/test_(.*)\\.c$" "_\\1" name ${source})
  gridplay_add_program(${name} ${source})
  target_link_libraries(${name} PRIVATE test_support)
  add_dependencies(test_programs ${name})
  add_test(NAME ${name} COMMAND ${name} WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
endforeach()

# Each demo plays itself to an end, the same way twice, and names a wrong option.
if(GRIDPLAY_EXAMPLES)
  foreach(name IN LISTS example_names)
    add_dependencies(test_programs ${name})
    set(script CheckExample)
    if(name STREQUAL find_path)
      set(script CheckFindPath)
    endif()
    add_test(NAME example_${name} COMMAND ${CMAKE_COMMAND} -DEXAMPLE=$<TARGET_FILE:${name}>
             -P ${CMAKE_CURRENT_SOURCE_DIR}/examples/${script}.cmake)
  endforeach()
endif()

# However a demo ends, the terminal is left as it was found.
find_program(GRIDPLAY_PYTHON python3)
if(GRIDPLAY_EXAMPLES AND GRIDPLAY_PYTHON AND UNIX AND NOT CMAKE_CROSSCOMPILING)
  add_test(NAME example_terminal COMMAND ${GRIDPLAY_PYTHON}
           ${CMAKE_CURRENT_SOURCE_DIR}/examples/check_terminal.py $<TARGET_FILE:rogue_and_soul>)
endif()

# Takes a folder of Moving AI maps, which it lists with <dirent.h>.
if(NOT MSVC)
  gridplay_add_program(check_lengths movingai/check_lengths.c)
endif()

add_subdirectory(bench)
