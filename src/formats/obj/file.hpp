// The statements of a Wavefront OBJ file, as it has them.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "tilewright/grid.hpp"

namespace tilewright {

/// Gives the lines of an .obj or .mtl file without their comments, and joins those that end in a
/// backslash to the next. In a name, only a hash that stands alone starts a comment.
class ObjStatements {
 public:
  ObjStatements(std::string_view bytes, std::string_view place);

  /// Moves on, if there is another.
  bool next();
  /// In lower case.
  [[nodiscard]] const std::string& keyword() const { return keyword_; }
  [[nodiscard]] std::string_view rest() const { return rest_; }
  [[nodiscard]] std::size_t line() const { return line_; }
  [[nodiscard]] std::string place() const;

 private:
  std::string_view text_;
  std::string_view place_;
  std::size_t line_ = 0;
  std::string statement_;
  std::string keyword_;
  std::string_view rest_;
};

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
