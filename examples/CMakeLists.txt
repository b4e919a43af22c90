file(GLOB support_sources CONFIGURE_DEPENDS support/*.c)
list(FILTER support_sources EXCLUDE REGEX "/console_(posix|windows)\\.c$")
add_library(example_support STATIC ${support_sources}
            support/console_$<IF:$<BOOL:${WIN32}>,windows,posix>.c)
gridplay_compile_options(example_support)
target_link_libraries(example_support PRIVATE gridplay::static)

# A program is one file, or a folder with a main.c.
file(GLOB examples CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.c */main.c)
list(TRANSFORM examples REPLACE "(/main)?\\.c$" "")
set(example_names ${examples} PARENT_SCOPE)
foreach(name IN LISTS examples)
  file(GLOB sources CONFIGURE_DEPENDS ${name}.c ${name}/*.c)
  gridplay_add_program(${name} ${sources})
  target_link_libraries(${name} PRIVATE example_support)
endforeach()

if(PROJECT_IS_TOP_LEVEL AND TARGET find_path)
  add_custom_target(demo
    COMMAND ${CMAKE_COMMAND} -DFOLDER=$<TARGET_FILE_DIR:find_path> -P cmake/ShowDemos.cmake
    WORKING_DIRECTORY ${PROJECT_SOURCE_DIR} USES_TERMINAL VERBATIM)
endif()
