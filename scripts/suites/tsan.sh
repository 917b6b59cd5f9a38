# shellcheck shell=bash
# the core's tests of threads under ThreadSanitizer

suite_tsan() {
  need "${clang_packages[@]}"
  build tsan test_base test_embed test_search
  export TSAN_OPTIONS=halt_on_error=1
  GTEST_FILTER='Parallel.*:*Thread*' unit_tests tsan -R '^(base|embed|search)$'
}
