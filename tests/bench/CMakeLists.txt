file(GLOB bench_sources CONFIGURE_DEPENDS *.c)
gridplay_add_program(bench ${bench_sources} ../support/heap.c)

find_package(PkgConfig QUIET)
if(PKG_CONFIG_FOUND)
  pkg_check_modules(TCOD QUIET IMPORTED_TARGET libtcod)
endif()
if(TCOD_FOUND)
  target_link_libraries(bench PRIVATE PkgConfig::TCOD)
  target_compile_definitions(bench PRIVATE BENCH_HAS_TCOD)
endif()

# suite_paths.c defines bench_paths(), and is run by `bench paths`.
list(FILTER bench_sources INCLUDE REGEX "/suite_[a-z_]+\\.c$")
list(TRANSFORM bench_sources REPLACE ".*/suite_([a-z_]+)\\.c$" "SUITE(\\1)")
list(JOIN bench_sources "\n" suites)
file(CONFIGURE OUTPUT suites.inc CONTENT "${suites}\n")
target_include_directories(bench PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
