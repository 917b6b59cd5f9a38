#pragma once

#include "files/format_table.hpp"
#include "formats/pictures/gif.hpp"

namespace tilewright {

/// An animated GIF of a search. Frames are spaced by the share of cells decided, so their number is
/// bounded however long the search struggles, and each is encoded as soon as it is drawn.
///
/// A map of four dimensions is a film already, so there it shows the result, with w as time.
class Film {
 public:
  /// Fails if its frames would be past the limit.
  static void check(const Source& source, const Destination& output);

  /// The run must outlive the film.
  Film(const RunState& run, const OpenOutput& output);

  /// The work that may pass between two calls of `watch` with no frame missed.
  [[nodiscard]] std::uint64_t interval() const;
  /// Adds a frame if the search has got far enough since the last.
  void watch();
  /// Ends on the result, and shows all sides of one that is round.
  void finish();

 private:
  void turn_once();
  void play_along_w();

  const RunState& run_;
  int scale_;
  int frames_;  ///< of the search
  int next_frame_ = 0;
  GifEncoder encoder_;
};

}  // namespace tilewright
