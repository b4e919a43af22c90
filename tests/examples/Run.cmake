# Runs EXAMPLE with the arguments after these two, and leaves what it printed in `text`.
function(run expected_status expected_text)
  execute_process(COMMAND ${EXAMPLE} ${ARGN} TIMEOUT 120
                  RESULT_VARIABLE status OUTPUT_VARIABLE text ERROR_VARIABLE text)
  if(NOT status STREQUAL ${expected_status} OR NOT text MATCHES "${expected_text}")
    message(FATAL_ERROR "${ARGN} ended with ${status}, and printed:\n${text}")
  endif()
  set(text "${text}" PARENT_SCOPE)
endfunction()
