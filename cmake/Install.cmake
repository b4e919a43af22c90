include(CMakePackageConfigHelpers)

set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/gridplay)

if(TARGET gridplay)
  install(TARGETS gridplay EXPORT gridplay)
endif()
install(TARGETS gridplay_static EXPORT gridplay)
install(DIRECTORY include/gridplay TYPE INCLUDE)
install(FILES LICENSE TYPE DOC)
install(EXPORT gridplay NAMESPACE gridplay:: FILE gridplay-config.cmake DESTINATION ${package_dir})

write_basic_package_version_file(gridplay-config-version.cmake COMPATIBILITY SameMajorVersion)
install(FILES ${PROJECT_BINARY_DIR}/gridplay-config-version.cmake DESTINATION ${package_dir})

# Paths are relative to the file itself, so that an archive works wherever it is unpacked.
file(RELATIVE_PATH include_from_lib ${CMAKE_INSTALL_FULL_LIBDIR} ${CMAKE_INSTALL_FULL_INCLUDEDIR})
configure_file(cmake/gridplay.pc.in gridplay.pc @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/gridplay.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)

if(PROJECT_IS_TOP_LEVEL)
  set(CPACK_GENERATOR TGZ)
  if(WIN32)
    set(CPACK_GENERATOR ZIP)
  endif()
  include(CPack)
endif()
