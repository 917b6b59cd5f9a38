// Its writer, which is never called, needs this even with no file system.
#include <fstream>

#define TINYGLTF_IMPLEMENTATION
#include "formats/gltf/tinygltf.hpp"
