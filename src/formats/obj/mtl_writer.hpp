// The .mtl library of an OBJ file, with its pictures.
#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "content/figure.hpp"
#include "formats/io/companions.hpp"
#include "mesh/vectors.hpp"

namespace tilewright {

/// MTL has no alpha modes and no mirrored textures, and importers differ on whether a colour tints
/// a picture. So all of those are worked into the pictures.
class MtlWriter {
 public:
  /// The finish must outlive the writer.
  void add(const Piece& piece);

  [[nodiscard]] const std::string& name_of(const Finish& finish) const {
    return materials_.at(&finish).name;
  }
  /// How many times its picture holds the finish's texture, across and down.
  [[nodiscard]] Vec2 copies_of(const Finish& finish) const;

  /// STEM.mtl, and then STEM-1.png and so on.
  [[nodiscard]] std::vector<Companion> files(const std::string& stem) const;

 private:
  struct Material {
    std::string name;
    /// Whether any vertex lies outside the texture, on each axis.
    std::array<bool, 2> strays{};
    double alpha_sum = 0;
    std::size_t vertices = 0;
  };
  class Pictures;

  [[nodiscard]] std::string statements(const Finish& finish, Pictures& pictures) const;

  std::vector<const Finish*> finishes_;
  std::map<const Finish*, Material> materials_;
  std::set<std::string> taken_;
};

/// "R G B", each from 0 to 1.
std::string channels_of(Colour colour);

}  // namespace tilewright
