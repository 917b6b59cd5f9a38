# shellcheck shell=bash
# the program, end to end

suite_cli() {
  build release tilewright
  need "${cli_packages[@]}"
  cli_tests release -m 'not client and not packaged'
}
