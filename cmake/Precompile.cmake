# Precompiled headers, for the builds that the tests make. All that share one need the same flags, so
# they serve only code that is not optimised: unit tests, and with TILEWRIGHT_PRECOMPILE the layers.

include(${CMAKE_CURRENT_LIST_DIR}/StandardHeaders.cmake)
file(CONFIGURE OUTPUT nothing.cpp CONTENT "int main() {}\n")

if(TILEWRIGHT_PRECOMPILE)
  add_library(tilewright_for_layers OBJECT EXCLUDE_FROM_ALL ${PROJECT_BINARY_DIR}/nothing.cpp)
  target_link_libraries(tilewright_for_layers PRIVATE tilewright_fmt)
  target_precompile_headers(tilewright_for_layers PRIVATE ${standard_headers})
endif()

if(TILEWRIGHT_TESTS AND CMAKE_UNITY_BUILD)
  add_executable(tilewright_for_tests EXCLUDE_FROM_ALL ${PROJECT_BINARY_DIR}/nothing.cpp)
  target_compile_options(tilewright_for_tests PRIVATE -O0)
  target_link_libraries(tilewright_for_tests PRIVATE tilewright_fmt GTest::gmock)
  target_precompile_headers(tilewright_for_tests PRIVATE ${standard_headers} <gmock/gmock.h>)
endif()

# tilewright_precompile(TARGET layers|tests)
function(tilewright_precompile target kind)
  if(TARGET tilewright_for_${kind})
    target_precompile_headers(${target} REUSE_FROM tilewright_for_${kind})
  endif()
endfunction()
