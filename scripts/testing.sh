# shellcheck shell=bash
# What several suites share.
# shellcheck disable=SC2034  # The suites use its variables.

unit_packages=(libgmock-dev libgtest-dev)
python_packages=(python3-jsonschema python3-numpy python3-pil python3-pytest python3-pytest-xdist)
cli_packages=("${python_packages[@]}" cadical tiled zstd)
clang_packages=(clang-19 libclang-rt-19-dev llvm-19 mold)

# Debian's Python has the packages above, which another on the PATH may not.
python=/usr/bin/python3

# unit_tests PRESET [CTEST OPTION...]
unit_tests() {
  GTEST_BRIEF=1 ctest --test-dir "build/$1" --output-on-failure --no-tests=error --timeout 600 \
    -j "$(nproc)" "${@:2}"
}

# cli_tests PRESET [PYTEST OPTION...]
cli_tests() {
  TILEWRIGHT=build/$1/bin/tilewright "$python" -m pytest -q -n auto tests/cli "${@:2}"
}

# Commits the files of the checkout, as they are now, to a repository in $scratch. Prints its URL.
snapshot() {
  need git
  local repository=${scratch:?}/tilewright.git
  local git=(git --git-dir "$repository" --work-tree . -c user.name=Test -c user.email=test@localhost)
  git init --quiet --bare --initial-branch main "$repository" &&
    "${git[@]}" add --all &&
    "${git[@]}" commit --quiet --no-gpg-sign --no-verify --message Snapshot &&
    echo "file://$repository"
}

# build_project SOURCES FOLDER [CMAKE OPTION...]: builds a project that uses Tilewright.
build_project() {
  quietly cmake -S "$1" -B "$2" -G Ninja "${@:3}"
  quietly nice cmake --build "$2" -- --quiet
}

# cross_build TOOLCHAIN: a project in C fetches the core, and builds the golden table's programs for
# another platform, in $scratch/cross. It is not optimised, which would take three times as long.
cross_build() {
  need "${build_packages[@]}"
  local url
  url=$(snapshot)
  cp -r --parents tests/golden tests/install "$scratch"
  build_project "$scratch/tests/install/c" "$scratch/cross" -DURL="$url" \
    --toolchain "$root/cmake/toolchains/$1.cmake" -DTILEWRIGHT_FORMATS=OFF -DTILEWRIGHT_STANDALONE=ON \
    -DTILEWRIGHT_PRECOMPILE=ON
}
