// The 3D model of a tile. It keeps the units of its file, but x runs right, y down and z up.
#pragma once

#include <array>
#include <cstdint>
#include <filesystem>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "base/shape.hpp"
#include "tilewright/grid.hpp"
#include "tilewright/image.hpp"

namespace tilewright {

/// A picture that a glTF material uses, as it was stored.
struct TextureFile {
  std::shared_ptr<const std::string> bytes;  ///< PNG, JPEG or WebP
  std::string sampler;                       ///< as JSON

  bool operator==(const TextureFile&) const = default;
};

/// What lies past the edge of a texture.
enum class TextureWrap : std::uint8_t { repeat, clamp, mirror };

/// A picture, and how it lies on a surface.
struct Texture {
  std::shared_ptr<const Image> image;
  /// The attribute that has a point for each vertex.
  std::string points = "TEXCOORD_0";
  /// The two rows of the matrix that takes such a point, and a 1, to the picture's.
  std::array<float, 6> mapping{1, 0, 0, 0, 1, 0};
  std::array<TextureWrap, 2> wraps{};
  bool smooth = false;  ///< its pixels blend where it is magnified
};

/// What a colour's alpha does: nothing, cut a hole where it is low, or let light through.
enum class AlphaMode : std::uint8_t { opaque, mask, blend };

/// What a surface is made of.
struct Finish {
  std::string name;
  Colour colour{255, 255, 255, 255};  ///< it tints the texture
  Texture texture;
  Colour glow{0, 0, 0, 255};  ///< the light that it gives off, which tints `glow_texture`
  Texture glow_texture;
  AlphaMode alpha_mode = AlphaMode::blend;
  float cutoff = 0.5F;
  float metallic = 0;
  float roughness = 1;
  bool unlit = false;
  bool double_sided = false;
  /// The material as a glTF file had it, if one did: JSON whose textures index `files`.
  std::string gltf;
  std::vector<TextureFile> files;
  std::size_t point_sets = 0;  ///< how many of TEXCOORD_0, TEXCOORD_1 and so on those need
};

/// So many numbers for each vertex.
struct VertexValues {
  std::size_t width = 1;
  std::vector<float> numbers;
};

/// The attribute that tints a finish, in linear light.
inline constexpr const char* vertex_colours = "COLOR_0";

/// Triangles of one finish.
struct Piece {
  std::shared_ptr<const Finish> finish;
  std::vector<Vertex> vertices;
  std::vector<Vertex> normals;
  /// For normal maps, or empty. The fourth number is the sign of the bitangent.
  std::vector<std::array<float, 4>> tangents;
  /// What stays the same wherever the piece is moved, by glTF's names.
  std::map<std::string, VertexValues> attributes;
  std::vector<std::array<std::uint32_t, 3>> triangles;  ///< clockwise from outside
};

struct Voxels {
  Shape shape{.dims = 3};
  std::vector<Colour> colours;         ///< transparent where there is none
  std::vector<std::uint16_t> indices;  ///< into a VoxelPalette, and 0 where there is none
};

struct Figure {
  std::string name;
  std::filesystem::path file;
  std::vector<Piece> pieces;
  /// What the pieces were made from, if they were. A voxel is 1 unit wide.
  Voxels voxels;
  /// The box round its cell, which it may overhang.
  Vertex cell_origin{};
  Vertex cell_size{1, 1, 1};
};

}  // namespace tilewright
