#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "tilewright/explanation.hpp"
#include "tilewright/placement.hpp"
#include "tilewright/play.hpp"
#include "tilewright/search.hpp"

namespace tilewright {

class RunState;

/// Called now and then with the share of the work that is done, from 0 to 1. Return false to
/// cancel.
using Progress = std::function<bool(double share)>;

/// How a run ended, and what it took.
struct Report {
  Status status = Status::running;
  std::uint64_t seed = 0;
  /// Raised whenever the same input, options and seed come to give other cells.
  int algorithm = 0;
  std::uint64_t patterns = 0;  ///< distinct patterns, or tile variants
  std::uint64_t cells = 0;
  Counts counts;
  std::uint64_t forced = 0;  ///< cells that were decided, but not by Counts::choices
  Tactic tactic;
  std::uint64_t pairs_checked = 0;  ///< by the verifier
  double seconds = 0;               ///< of searching and verifying
  /// Why it is not solved, for people. It may have several lines.
  std::string message;
  /// The same as data, if it is impossible or has given up.
  Explanation explanation;
  /// Above 0 for a picture of many shades: its windows were learnt and verified in so many classes
  /// of colour, and each pixel is one of the sample's own.
  int colour_classes = 0;
  /// If it is solved, one for each `reach` and `route`.
  std::vector<PlayThrough> plays;
};

/// On one line.
std::string to_json(const Report& report);
std::string to_json(const Counts& counts);
std::string to_json(std::span<const std::string> texts);

/// With neither flag, the time or the work ran out first.
struct SolutionCount {
  std::uint64_t count = 0;
  bool exact = false;  ///< there are no others
  bool more = false;   ///< `count` is the limit, and there is at least one other
};

/// "exactly 1 solution", "more than 10 solutions" and so on.
std::string to_text(const SolutionCount& solutions);

struct Picture {
  int width = 0;
  int height = 0;
  std::vector<std::uint8_t> rgba;  ///< row by row from the top; not premultiplied
};

/// The bytes of a PNG file.
std::string to_png(const Picture& picture);

/// A run that has ended. If it is solved, it has passed the verifier. Copies share their cells.
class Result {
 public:
  static constexpr std::int32_t undecided = -1;
  /// A cell outside the output's outline.
  static constexpr std::int32_t absent = -2;

  [[nodiscard]] bool solved() const { return report().status == Status::solved; }
  [[nodiscard]] const Report& report() const;

  [[nodiscard]] std::vector<int> size() const;
  [[nodiscard]] std::span<const std::string> tiles() const;
  /// Indexes `tiles()`, x fastest. Only a result that is not solved has `undecided` cells.
  [[nodiscard]] std::span<const std::int32_t> cells() const;

  /// Flat in 2D, with undecided cells blended, and isometric in 3D.
  [[nodiscard]] Picture picture(int scale = 1) const;
  /// The picture, marked with the report's explanation.
  [[nodiscard]] Picture explanation_picture(int scale = 1) const;
  /// The map with the reached cells shaded and the way drawn, for each of the report's `plays`. If
  /// there are none, this is the explanation's picture.
  [[nodiscard]] Picture play_picture(int scale = 1) const;
  /// Whole or not at all. The extension picks the format. Gives the path, and then those of any
  /// further files that it names, such as the materials of an .obj. So does every other `save`.
  std::vector<std::filesystem::path> save(const std::filesystem::path& path, int scale = 1) const;
  /// The bytes of such a file: "png", "json", "csv", "txt", "glb" or "vox".
  [[nodiscard]] std::string encode(std::string_view format, int scale = 1) const;

  /// Where to put a piece for each cell, or for each module of several cells.
  [[nodiscard]] Placements placements(Convention convention = Convention::gltf) const;

  /// Counts the distinct results that the same input has, this one included, in what is left of the
  /// time limit. Noise and a generated coarse map stay as they were for this seed.
  [[nodiscard]] SolutionCount count_solutions(std::uint64_t limit,
                                              const Progress& progress = {}) const;

 private:
  friend struct Internals;
  explicit Result(std::shared_ptr<const RunState> run);

  std::shared_ptr<const RunState> run_;
};

}  // namespace tilewright
