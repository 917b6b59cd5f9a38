# shellcheck shell=bash
# What the scripts share: installing tools and building. Nothing here writes to standard output or
# reads standard input, which belong to the program.
# shellcheck disable=SC2034  # The scripts that source this one use its variables.

root=$(dirname "$(dirname "$(realpath "${BASH_SOURCE[0]}")")")
release=$root/build/release
environments=${TILEWRIGHT_ENVIRONMENTS:-$root/build/environments}
version=$(sed -n 's/^project(Tilewright VERSION \([0-9.]*\).*/\1/p' "$root/CMakeLists.txt")

# The status of a suite or a package that was left out for want of micromamba.
left_out=77

build_packages=(
  g++ ccache cmake ninja-build pkgconf
  libcli11-dev libfast-float-dev libfmt-dev libgif-dev libglm-dev libjpeg-dev libpng-dev
  libpugixml-dev libstb-dev libtinygltf-dev libutf8proc-dev libutfcpp-dev libwebp-dev libzstd-dev
  nlohmann-json3-dev zlib1g-dev
)

# Paths are then cached as relative ones, so that copies of the sources share their objects.
export CCACHE_BASEDIR=$root

say() {
  echo "$*" >&2
}

# Runs a command, and shows its output only if it fails.
quietly() {
  local output
  output=$("$@" </dev/null 2>&1) || {
    say "$output"
    return 1
  }
}

# alone LOCK COMMAND...: runs a command once no other script of this checkout holds that lock.
alone() {
  mkdir -p "$root/build/locks"
  (
    flock 9
    "${@:2}" 9>&-
  ) 9>"$root/build/locks/$1"
}

# Prints those of the packages that are not installed.
missing_packages() {
  local installed package
  installed=$(dpkg-query -W -f '${db:Status-Status}:${Package}:' "$@" 2>/dev/null || true)
  for package in "$@"; do
    [[ ":$installed" == *":installed:$package:"* ]] || echo "$package"
  done
}

install_missing() {
  local missing
  mapfile -t missing < <(missing_packages "$@")
  ((${#missing[@]} > 0)) || return 0

  local apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qy -o DPkg::Lock::Timeout=600)
  if ((EUID != 0)); then
    if ! command -v sudo >/dev/null; then
      say "Packages are missing. As root, run: apt-get install ${missing[*]}"
      return 1
    fi
    apt=(sudo "${apt[@]}")
  fi
  say "Installing ${missing[*]}"
  local updated=$root/build/locks/apt-updated
  if [[ -z $(find "$updated" -mmin -60 2>/dev/null) ]]; then
    # One broken source of packages fails the update, though the others may have all that is needed.
    if quietly "${apt[@]}" update; then touch "$updated"; fi
  fi
  quietly "${apt[@]}" install --no-install-recommends "${missing[@]}"
}

# Installs the Debian packages that are missing. Other systems are left to CMake's messages.
need() {
  if command -v dpkg-query >/dev/null && [[ -n $(missing_packages "$@") ]]; then
    alone apt install_missing "$@"
  fi
}

# The tools need Node 20.19, which is newer than Debian 12's.
need_npm() {
  if command -v npm >/dev/null && printf '%s\n' v20.19 "$(node --version)" | sort -CV; then return; fi
  need_environment node nodejs=22
  PATH=$environments/node/bin:$PATH
}

fill_environment() {
  local folder=$environments/$1 verb=create
  [[ $(cat "$folder/asked-for" 2>/dev/null) != "${*:2}" ]] || return 0
  [[ ! -d $folder/conda-meta ]] || verb=install
  say "Installing ${*:2} in $folder"
  quietly micromamba $verb -y -p "$folder" --override-channels -c conda-forge "${@:2}" &&
    echo "${*:2}" >"$folder/asked-for"
}

# need_environment NAME PACKAGE...: makes $environments/NAME, with those packages of conda-forge.
# Without micromamba, the suite or package that asks is left out.
need_environment() {
  if ! command -v micromamba >/dev/null; then
    say "This needs micromamba on the PATH, to install ${*:2}."
    say "To get it, see https://mamba.readthedocs.io/en/latest/installation/micromamba-installation.html"
    exit $left_out
  fi
  alone micromamba fill_environment "$@"
}

# in_environment NAME COMMAND...
in_environment() (
  set +u  # The packages' activation scripts read variables that are not set.
  eval "$(micromamba shell activate -s bash -p "$environments/$1")"
  "${@:2}"
)

# Whether build/FOLDER was configured by today's presets, and in this place: a copied one would build
# the original.
is_configured() {
  local cache=$root/build/$1/CMakeCache.txt
  [[ -f $root/build/$1/build.ninja && $cache -nt $root/CMakePresets.json ]] &&
    grep -qxF "CMAKE_HOME_DIRECTORY:INTERNAL=$root" "$cache" &&
    { [[ -z ${testing:-} || $1 != release ]] || grep -qxF TILEWRIGHT_TESTS:BOOL=ON "$cache"; }
}

# While $testing is set, build/release is made by the preset `test`, so that it is compiled only once.
configure() {
  local preset=$1
  [[ -z ${testing:-} || $1 != release ]] || preset="test"
  is_configured "$1" ||
    CMAKE_CXX_COMPILER_LAUNCHER=$(command -v ccache) quietly cmake -S "$root" --preset "$preset" --fresh
}

# Compilers give way to the tests that run beside them.
configure_and_build() {
  configure "$1" && quietly nice cmake --build "$root/build/$1" --target "${@:2}" -- --quiet -k 0
}

# build PRESET TARGET...: builds in build/PRESET.
build() {
  need "${build_packages[@]}"
  alone "$1" configure_and_build "$@"
}

# install_bundle FOLDER: puts the C library there, with those that it needs and their licences.
install_bundle() {
  quietly cmake --install "$release" --prefix "$1" --component bundle
  strip "$1/libtilewright.so"
}

# reusing_release COMMAND...: runs a command, such as pip, that builds these sources or a temporary
# copy of them. If it builds two folders down, with Ninja and the options of the preset `release`,
# ccache has all of its objects.
reusing_release() {
  build release tilewright tilewright_shared
  local strictness
  strictness=$(sed -n 's/^CMAKE_COMPILE_WARNING_AS_ERROR/-D&/p' "$release/CMakeCache.txt")
  CMAKE_CXX_COMPILER_LAUNCHER=$root/scripts/cached-compiler CMAKE_ARGS=$strictness \
    CXX=$(sed -n 's/^CMAKE_CXX_COMPILER:[A-Z]*=//p' "$release/CMakeCache.txt") "$@"
}
