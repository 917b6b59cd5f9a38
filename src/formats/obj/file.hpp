// The statements of a Wavefront OBJ file, as it has them.
#pragma once

#include <functional>

#include "base/fail.hpp"
#include "tilewright/grid.hpp"

namespace tilewright {

/// A line of an .obj or .mtl file, without its comment.
struct ObjStatement {
  std::string keyword;  ///< in lower case
  std::string_view rest;
  std::string_view file;
  std::size_t line = 0;

  [[nodiscard]] std::string place() const { return fmt::format("{}:{}", file, line); }
};

/// A line that ends in a backslash is joined to the next. In a name, only a hash that stands alone
/// starts a comment.
void for_each_obj_statement(std::string_view bytes, std::string_view place,
                            const std::function<void(const ObjStatement&)>& visit);

struct ObjFace {
  std::vector<std::uint32_t> corners;  ///< anticlockwise from outside
  std::vector<std::uint32_t> points;   ///< empty unless each corner has a valid one
  std::size_t material = 0;
  std::size_t line = 0;
};

/// y runs upward.
struct ObjFile {
  std::vector<Vertex> vertices;
  std::vector<Vertex> colours;               ///< sRGB for each vertex, or empty
  std::vector<std::array<float, 2>> points;  ///< in a texture
  std::vector<ObjFace> faces;
  /// One for each `usemtl`, after a first that has no name.
  std::vector<std::string> materials{""};
  std::vector<std::string> libraries;
};

/// Normals, groups and the rest are passed over. Fails if there is no face, or a curved surface.
ObjFile parse_obj(std::string_view bytes, std::string_view place);

}  // namespace tilewright
