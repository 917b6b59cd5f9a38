# The examples see only the public headers, and three of them link no library of a file format.
enable_language(C)
add_subdirectory(${PROJECT_SOURCE_DIR}/examples/library examples)
foreach(example example_first example_embedded example_game example_game_in_c)
  target_compile_options(${example} PRIVATE -O0 -Wall -Wextra -Wpedantic
    -Wno-missing-field-initializers)
endforeach()

add_test(NAME examples COMMAND ${CMAKE_COMMAND}
  -Dfirst=$<TARGET_FILE:example_first> -Dgame=$<TARGET_FILE:example_game>
  -Dembedded=$<TARGET_FILE:example_embedded>
  -Dgame_in_c=$<TARGET_FILE:example_game_in_c> -Dcoast=${PROJECT_SOURCE_DIR}/examples/coast.json
  -P ${CMAKE_CURRENT_SOURCE_DIR}/run_examples.cmake)

add_executable(test_core core_test.cpp)
target_compile_options(test_core PRIVATE -O0)
target_include_directories(test_core PRIVATE ${PROJECT_SOURCE_DIR}/tests/unit)
target_link_libraries(test_core PRIVATE Tilewright::core GTest::gmock_main)
tilewright_warnings(test_core)
add_test(NAME core COMMAND test_core)
