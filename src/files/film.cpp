#include "files/film.hpp"

#include <algorithm>

#include "base/fail.hpp"

namespace tilewright {
namespace {

/// Large maps get fewer frames, which bounds the time and the memory that a film takes.
constexpr std::int64_t most_frames = 100;
constexpr std::int64_t fewest_frames = 8;
constexpr std::int64_t pixels_in_a_film = std::int64_t{1} << 27;
constexpr std::int64_t pixels_in_a_frame = std::int64_t{1} << 26;
constexpr std::int64_t longest_side = 65'535;  // GIF stores it in 16 bits

constexpr int film_centiseconds = 500;
constexpr int last_frame_centiseconds = 300;
constexpr int frames_in_a_turn = 36;
constexpr int moment_centiseconds = 20;

bool has_time(const Source& source) {
  return source.grid().shape.dims == max_dims;
}

/// With no fourth axis. A map that is one cell high is flat.
Shape frame_shape(const Source& source) {
  Shape shape = source.grid().shape;
  if (!has_time(source)) return shape;
  shape.dims = shape.size[2] == 1 ? 2 : 3;
  shape.size[3] = 1;
  return shape;
}

Extent frame_extent(const Source& source, int scale) {
  return picture_extent(frame_shape(source), style_of(source, scale));
}

int frames_for(Extent frame) {
  return static_cast<int>(
      std::clamp(pixels_in_a_film / (frame.width * frame.height), fewest_frames, most_frames));
}

}  // namespace

void Film::check(const Source& source, const Destination& output) {
  const Extent frame = frame_extent(source, output.scale);
  if (std::max(frame.width, frame.height) > longest_side ||
      frame.width * frame.height > pixels_in_a_frame) {
    fail(output.path.string(),
         "a frame of {}x{} is past the limit of {} pixels, and {} on a side; lower the size or the "
         "scale",
         frame.width, frame.height, pixels_in_a_frame, longest_side);
  }
  check_extent({frame.width, frame.height * source.grid().shape.size[3]}, output.path.string());
}

Film::Film(const RunState& run, const OpenOutput& output)
    : run_(run),
      scale_(output.scale),
      frames_(has_time(run.source()) ? 0 : frames_for(frame_extent(run.source(), scale_))),
      encoder_(output.sink, output.path.string()) {}

std::uint64_t Film::interval() const {
  // Deciding a cell takes at least one step of work.
  return frames_ == 0 ? work_slice : std::max<std::uint64_t>(run_.report().cells / frames_, 1);
}

void Film::watch() {
  const auto reached = static_cast<int>(run_.progress() * frames_);
  if (reached < next_frame_ || reached >= frames_) return;
  encoder_.add_frame(draw_run(run_, scale_), film_centiseconds / frames_);
  next_frame_ = reached + 1;
}

void Film::finish() {
  if (has_time(run_.source())) {
    play_along_w();
  } else if (spins(run_.source().grid())) {
    turn_once();
  } else {
    encoder_.add_frame(draw_run(run_, scale_), last_frame_centiseconds);
  }
  encoder_.finish();
}

void Film::turn_once() {
  Style style = style_of(run_.source(), scale_);
  for (int frame = 0; frame < frames_in_a_turn; ++frame) {
    style.spin = static_cast<float>(frame) / frames_in_a_turn;
    encoder_.add_frame(draw_map(run_.map(), style), last_frame_centiseconds / frames_in_a_turn);
  }
}

void Film::play_along_w() {
  const Map& whole = run_.map();
  const Style style = style_of(run_.source(), scale_);
  Map moment{.shape = frame_shape(run_.source()), .tiles = whole.tiles};
  const auto cells = static_cast<std::ptrdiff_t>(moment.shape.cells());
  for (auto first = whole.cells.begin(); first != whole.cells.end(); first += cells) {
    moment.cells.assign(first, first + cells);
    encoder_.add_frame(draw_map(moment, style), moment_centiseconds);
  }
}

}  // namespace tilewright
