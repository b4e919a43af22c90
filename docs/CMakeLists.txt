find_path(GRIDPLAY_DOXYGEN_THEME doxygen-awesome.css PATH_SUFFIXES share/doxygen-awesome-css
          DOC "The folder of the doxygen-awesome-css theme")

add_custom_target(docs
  COMMAND ${CMAKE_COMMAND} -E env VERSION=${PROJECT_VERSION} OUTPUT=${CMAKE_CURRENT_BINARY_DIR}
          THEME=${GRIDPLAY_DOXYGEN_THEME} doxygen docs/Doxyfile
  COMMAND ${CMAKE_COMMAND} -E echo "Open ${CMAKE_CURRENT_BINARY_DIR}/html/index.html"
  WORKING_DIRECTORY ${PROJECT_SOURCE_DIR} VERBATIM
  COMMENT "Running Doxygen (Debian packages: doxygen, doxygen-awesome-css)")
