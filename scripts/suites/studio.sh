# shellcheck shell=bash
# the studio: prettier, eslint, tsc, and Playwright in Chromium

studio_folder=$root/apps/studio

bundle_studio() (
  cd "$studio_folder" || return
  [[ node_modules/.package-lock.json -nt package-lock.json ]] || quietly npm ci
  quietly npm run build
)

# Leaves the page in build/studio.
build_studio() {
  need_npm
  package npm
  alone studio bundle_studio
}

suite_studio() {
  need chromium tiled
  build_studio
  build release tilewright
  cd "$studio_folder" || return
  npm run --silent lint
  npm run --silent test
}
