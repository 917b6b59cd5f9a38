# shellcheck shell=bash
# the tests of threads under ThreadSanitizer

suite_tsan() {
  need "${cli_packages[@]}" "${clang_packages[@]}"
  build tsan tilewright test_base test_files test_run
  export TSAN_OPTIONS=halt_on_error=1
  GTEST_FILTER='InOrder.*:Parallel.*:*Thread*' unit_tests tsan -R '^(base|files|run)$'
  cli_tests tsan -m 'not slow and not client' -k thread
}
