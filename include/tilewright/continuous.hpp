// Continuous model synthesis: one polygon or closed mesh in, and many new shapes out, in which
// every corner, edge and face looks like one of the example's. See docs/reference/models.md.
//
//   const auto town = tilewright::Shapes::grow("house.obj", {.size = {80, 80, 12}});
//   if (town.solved()) town.save("town.glb");
#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "tilewright/result.hpp"

namespace tilewright {

/// Lengths are in the example's units.
struct ShapeOptions {
  /// Two sides for a drawing. Three for a mesh, of which the last is upward.
  std::vector<double> size;
  std::uint64_t seed = 0;
  /// Between parallel planes. Without it, about a third of the example's size.
  std::optional<double> spacing;
  /// The share of the box to fill; for solids that stand on the ground, the share of that.
  double density = 0.3;
  /// What is lowest in the example lies on the bottom of the box, and only there.
  bool ground = false;
  /// Gives up after so many seconds.
  std::optional<double> time_limit;
};

/// Its `cells` are the vertices where the planes cross, and its `patterns` the kinds of corner,
/// edge, face and space that the example has.
struct ShapeReport : Report {
  int directions = 0;  ///< of the planes
  double spacing = 0;
  double density = 0;  ///< as it came out
  std::uint64_t faces = 0;
};

/// On one line.
std::string to_json(const ShapeReport& report);

/// If they are solved, they have passed the verifier. Copies share their data.
class Shapes {
 public:
  /// From an .svg, .obj, .gltf or .glb file. Throws an InputError for a bad example or option.
  static Shapes grow(const std::filesystem::path& example, const ShapeOptions& options,
                     const Progress& progress = {});

  [[nodiscard]] bool solved() const { return report_.status == Status::solved; }
  [[nodiscard]] const ShapeReport& report() const { return report_; }

  // These throw an InputError unless the shapes are solved.

  [[nodiscard]] Picture picture(int scale = 1) const;
  /// Whole or not at all. The extension picks the format.
  std::vector<std::filesystem::path> save(const std::filesystem::path& path, int scale = 1) const;
  /// The bytes of such a file: "svg" in 2D, "obj" or "glb" in 3D, and "png" or "json" in both.
  [[nodiscard]] std::string encode(std::string_view format, int scale = 1) const;

 private:
  friend struct Internals;
  Shapes() = default;

  ShapeReport report_;
  std::shared_ptr<const struct GrownShapes> grown_;
};

}  // namespace tilewright
