# shellcheck shell=bash
# the .deb, the CMake package, pkg-config and FetchContent, outside the checkout

# draws_coast COMMAND...: the command writes to its last argument what the checkout's command drew.
draws_coast() {
  rm -f coast.png
  "$@" coast.png
  cmp coast.png expected.png
}

# try_games WHOLE CORE: tests/install/cpp/game.cpp, linked to each library.
try_games() {
  draws_coast "$1" examples/coast.json
  [[ $("$2") == 010101 ]]
  if readelf --dynamic "$2" | grep -E 'NEEDED.*lib(fmt|gif|jpeg|png|pugixml|utf8proc|webp|z)'; then
    say "The core needs libraries that it should not."
    return 1
  fi
}

try_deb() {
  local system=$PWD/system
  local dpkg=(dpkg --root "$system" --log /dev/null --force-not-root --force-bad-path)
  mkdir -p "$system"/var/lib/dpkg/{info,updates}
  quietly "${dpkg[@]}" --install "$dist/tilewright_${version}_$(dpkg --print-architecture).deb"
  draws_coast "$system/usr/bin/tilewright" generate \
    "$system/usr/share/tilewright/examples/coast.json" --seed 2026 -o
  quietly "${dpkg[@]}" --purge tilewright
  [[ ! -e $system/usr ]]
}

try_cmake_package() {
  local library
  build_project tests/install/cpp found-cpp -DCMAKE_PREFIX_PATH="$1"
  try_games found-cpp/game-{tilewright,core}
  build_project tests/install/c found-c -DCMAKE_PREFIX_PATH="$1"
  for library in c core tilewright; do found-c/golden-$library tests/golden/table.tsv; done
}

try_pkg_config() {
  local name flags
  export PKG_CONFIG_PATH=$1/lib/pkgconfig
  read -ra flags < <(pkg-config --cflags tilewright)
  c++ -std=c++20 -c tests/install/cpp/game.cpp "${flags[@]}"
  for name in tilewright tilewright-core tilewright-c; do
    read -ra flags < <(pkg-config --cflags --libs "$name")
    cc tests/golden/golden.c -o "golden-$name" "${flags[@]}"
    LD_LIBRARY_PATH=$1/lib "./golden-$name" tests/golden/table.tsv
    [[ $name == tilewright-c ]] || c++ game.o -o "game-$name" "${flags[@]}"
  done
  try_games ./game-tilewright{,-core}
  read -ra flags < <(pkg-config --cflags --libs tilewright-embed)
  c++ -std=c++20 examples/library/embedded.cpp -o embedded "${flags[@]}"
}

# fetch_and_build PROJECT URL: with the options of build/release, and so with its objects. The suite
# aarch64 fetches without any.
fetch_and_build() {
  export FETCHED=$PWD/fetched-$1/_deps/tilewright-src/build/release
  build_project "tests/install/$1" "fetched-$1" -DURL="$2" \
    -DFETCH_OPTIONS="BINARY_DIR;$FETCHED;PATCH_COMMAND;mkdir;-p;$FETCHED" \
    -DCMAKE_CXX_COMPILER_LAUNCHER="$root/scripts/cached-compiler" \
    -DCMAKE_BUILD_TYPE=Release -DCMAKE_COMPILE_WARNING_AS_ERROR=ON -DTILEWRIGHT_STANDALONE=ON
}

try_fetch_content() {
  fetch_and_build cpp "$1"
  try_games fetched-cpp/game-{tilewright,core}
  fetch_and_build embed "$1"
  fetched-embed/embedded | cmp - <(./embedded)
}

suite_install() {
  package deb
  package library
  need "${cli_packages[@]}"
  cli_tests release -m packaged
  local url
  url=$(snapshot)
  cp -r --parents examples tests/golden tests/install "$scratch"
  cd "$scratch" || return
  trap 'say "This failed: $BASH_COMMAND"' ERR
  set -E
  "$release/bin/tilewright" generate examples/coast.json --seed 2026 -o expected.png

  try_deb
  tar --extract --file "$dist/$library_name.tar.gz"
  try_cmake_package "$PWD/$library_name"
  try_pkg_config "$PWD/$library_name"
  try_fetch_content "$url"
}
