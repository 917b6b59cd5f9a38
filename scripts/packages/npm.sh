# shellcheck shell=bash
# the npm package, in WebAssembly

npm_folder=$root/bindings/npm
wasm_build=$root/build/wasm
wasm_sources=$environments/wasm-sources

# No distribution has these libraries compiled for WebAssembly, so their sources are fetched.
wasm_source_packages=(libjpeg-turbo libpng1.6 libwebp libzstd pugixml utf8proc zlib)

# From the system's own archive, by way of lists that leave its settings alone and need no root.
fetch_wasm_sources() {
  [[ $(cat "$wasm_sources/asked-for" 2>/dev/null) != "${wasm_source_packages[*]}" ]] || return 0
  need dpkg-dev
  say "Fetching the sources of ${wasm_source_packages[*]} into $wasm_sources"
  local state=$scratch/apt
  mkdir -p "$state"/{binary,source}/partial "$state/no-parts"
  local apt=(apt-get -q -o "Dir::Cache=$state" -o "Dir::State::Lists=$state/binary")
  # The system's lists may be empty, as in a container. One broken source fails the update.
  "${apt[@]}" update &>/dev/null || true
  # shellcheck disable=SC2016  # These are apt's variables.
  "${apt[@]}" indextargets --format 'deb-src $(REPO_URI) $(RELEASE) $(COMPONENT)' \
    "Release: $(sed -n 's/^VERSION_CODENAME=//p' /etc/os-release)" 'Created-By: Packages' \
    "Origin: $(dpkg-vendor --query Vendor)" | sort -u >"$state/sources.list"
  apt+=(-o "Dir::State::Lists=$state/source" -o "Dir::Etc::SourceList=$state/sources.list"
    -o "Dir::Etc::SourceParts=$state/no-parts")
  quietly "${apt[@]}" update
  rm -rf "$wasm_sources"
  mkdir -p "$wasm_sources"
  (cd "$wasm_sources" && quietly "${apt[@]}" source --only-source "${wasm_source_packages[@]}")
  echo "${wasm_source_packages[*]}" >"$wasm_sources/asked-for"
}

compile_wasm() {
  local -x EM_COMPILER_WRAPPER CCACHE_SLOPPINESS=pch_defines,time_macros
  EM_COMPILER_WRAPPER=$(command -v ccache)
  if ! grep -sqxF "CMAKE_HOME_DIRECTORY:INTERNAL=$npm_folder/wasm" "$wasm_build/CMakeCache.txt" ||
    [[ ! -f $wasm_build/build.ninja ]]; then
    quietly emcmake cmake -S "$npm_folder/wasm" -B "$wasm_build" -G Ninja --fresh \
      -DTILEWRIGHT_SOURCES="$wasm_sources"
  fi
  quietly cmake --build "$wasm_build" -- --quiet -k 0
}

# The licences of what is compiled into the module.
wasm_notices() {
  local file
  for file in "$wasm_sources"/*/debian/copyright "$environments"/wasm/lib/emscripten-*/LICENSE \
    /usr/share/doc/{lib{fast-float,fmt,glm,stb,tinygltf,utfcpp},nlohmann-json3}-dev/copyright; do
    [[ ! -f $file ]] || printf '%s\n\n' "==== $(basename "$(dirname "${file/debian\//}")")" "$(<"$file")"
  done
}

# Leaves the package ready to import in bindings/npm, and its tarball in dist/.
package_npm() {
  need_environment wasm emscripten=3.1.58
  need "${build_packages[@]}"
  need_npm
  alone wasm-sources fetch_wasm_sources
  in_environment wasm compile_wasm

  cd "$npm_folder" || return
  [[ node_modules/.package-lock.json -nt package-lock.json ]] || quietly npm ci
  rm -rf dist
  quietly npx tsc
  cp "$wasm_build"/engine.{js,wasm} "$root/schema/recipe.schema.json" dist/
  wasm_notices >dist/THIRD-PARTY.txt

  cp -r dist package.json README.md "$root/LICENSE" "$scratch"
  cd "$scratch" || return
  quietly npm pkg delete scripts prettier devDependencies
  quietly npm pkg set "version=$version"
  quietly npm pack --pack-destination "$dist"
}
