add_library(fuzz_targets OBJECT targets.cpp)
target_link_libraries(fuzz_targets PUBLIC Tilewright::tilewright tilewright_insides)

add_executable(test_corpus replay.cpp)
target_link_libraries(test_corpus PRIVATE fuzz_targets)
add_test(NAME corpus COMMAND test_corpus)

# Only scripts/fuzz builds it, with Clang.
add_executable(fuzz EXCLUDE_FROM_ALL fuzz.cpp)
target_link_libraries(fuzz PRIVATE fuzz_targets)
target_compile_options(fuzz PRIVATE -fsanitize=fuzzer)
target_link_options(fuzz PRIVATE -fsanitize=fuzzer)

foreach(target fuzz_targets test_corpus fuzz)
  target_compile_options(${target} PRIVATE -O0)
  tilewright_warnings(${target})
endforeach()
