# shellcheck shell=bash
# the C++ and C libraries and the command, with a CMake package and pkg-config files

library_name=tilewright-$version-linux-$(uname -m)

package_library() {
  build release tilewright tilewright_{embed,core,shared,static}
  quietly cmake --install "$release" --prefix "$scratch/$library_name" --strip
  tar --create --gzip --owner 0 --group 0 --file "$dist/$library_name.tar.gz" \
    --directory "$scratch" "$library_name"
}
