find_package(cmocka CONFIG REQUIRED)

file(GLOB support_sources CONFIGURE_DEPENDS support/*.c reference/*.c)
add_library(test_support STATIC ${support_sources})
gridplay_compile_options(test_support)
target_include_directories(test_support SYSTEM PUBLIC ${CMOCKA_INCLUDE_DIR})
target_link_libraries(test_support PUBLIC gridplay::static ${CMOCKA_LIBRARIES})

# Each test_*.c is a program, and tests/path/test_search.c is the test and target path_search.
file(GLOB tests CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */test_*.c)
foreach(source IN LISTS tests)
  string(REGEX REPLACE "/test_(.*)\\.c$" "_\\1" name ${source})
  gridplay_add_program(${name} ${source})
  target_link_libraries(${name} PRIVATE test_support)
  add_test(NAME ${name} COMMAND ${name} WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
endforeach()

add_subdirectory(bench)
