// tinygltf, with no file system and no picture codecs. Include it only through this header, since
// these settings change its classes.
#pragma once

#define TINYGLTF_NO_FS
#define TINYGLTF_NO_STB_IMAGE
#define TINYGLTF_NO_STB_IMAGE_WRITE
#define TINYGLTF_NO_EXTERNAL_IMAGE
// A program that links this library may have a tinygltf of its own.
#define tinygltf tilewright_tinygltf  // NOLINT(readability-identifier-naming)

#include <tiny_gltf.h>
