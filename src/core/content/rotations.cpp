#include "content/rotations.hpp"

#include <algorithm>

namespace tilewright {
namespace {

/// No two ways take this to the same place.
constexpr CubeOffset probe{1, 2, 3};

constexpr CubeOffset after_word(CubeOffset at, std::string_view word) {
  for (; !word.empty(); word.remove_suffix(1)) {
    const auto [x, y, z] = at;
    if (word.back() == 'x') at = {x, z, -y};
    if (word.back() == 'y') at = {-z, y, x};
    if (word.back() == 'z') at = {y, -x, z};
    if (word.back() == 'm') at = {-x, y, z};
  }
  return at;
}

constexpr std::array<CubeOffset, cube_ways> probe_images = [] {
  constexpr std::array<std::string_view, tilts> tilt_words{"", "x", "xx", "xxx", "y", "yyy"};
  constexpr std::array<std::string_view, square_ways> flat_words{"",  "z",  "zz",  "zzz",
                                                                 "m", "mz", "mzz", "mzzz"};
  std::array<CubeOffset, cube_ways> images{};
  for (int way = 0; way < cube_ways; ++way) {
    images[way] =
        after_word(after_word(probe, tilt_words[way / square_ways]), flat_words[way % square_ways]);
  }
  return images;
}();

int way_of_image(const CubeOffset& image) {
  return static_cast<int>(std::ranges::find(probe_images, image) - probe_images.begin());
}

/// 3 toward its side, 2 toward its edge, and 1 along that.
CubeOffset offset_of(FacePlace at) {
  constexpr std::array<std::array<int, 2>, face_places> ring{
      {{-1, -2}, {1, -2}, {2, -1}, {2, 1}, {1, 2}, {-1, 2}, {-2, 1}, {-2, -1}}};
  if (at.side >= 4) return {ring[at.place][0], ring[at.place][1], at.side == 4 ? -3 : 3};
  const auto [across, up] = ring[(at.place + 5) % face_places];
  return laid_offset({across, -3, up}, (4 - at.side) % 4);
}

}  // namespace

CubeOffset laid_offset(CubeOffset at, int way) {
  CubeOffset laid = probe_images[way];
  for (int& from : laid) from = from < 0 ? -at[-from - 1] : at[from - 1];
  return laid;
}

int compose_ways(int first, int then) {
  return way_of_image(laid_offset(probe_images[first], then));
}

int inverse_way(int way) {
  int inverse = 0;
  while (laid_offset(probe_images[way], inverse) != probe) ++inverse;
  return inverse;
}

std::optional<int> way_of_word(std::string_view word) {
  if (word.empty() || word.find_first_not_of("xyzm") != std::string_view::npos) return std::nullopt;
  return way_of_image(after_word(probe, word));
}

FacePlace laid_place(FacePlace from, int way) {
  const CubeOffset to = laid_offset(offset_of(from), way);
  int index = 0;
  while (offset_of({index / face_places, index % face_places}) != to) ++index;
  return {index / face_places, index % face_places};
}

std::bitset<cube_ways> ways_of(const TileEntry& tile) {
  std::bitset<cube_ways> steps;
  const auto add = [&](std::string_view word) { steps.set(way_of_word(word).value_or(0)); };
  for (const std::string& word : tile.rotations) {
    add(word == "cube" ? std::string_view("x") : word);
    if (word == "cube") add("z");
  }
  if (tile.turns) add("z");
  if (tile.mirror) add("m");

  std::bitset<cube_ways> ways(1);
  for (std::vector<int> open{0}; !open.empty();) {
    const int from = open.back();
    open.pop_back();
    for (int step = 0; step < cube_ways; ++step) {
      const int next = steps[step] ? compose_ways(from, step) : from;
      if (!ways[next]) open.push_back(next);
      ways.set(next);
    }
  }
  return ways;
}

bool tips_over(const TileEntry& tile) {
  return std::ranges::any_of(tile.rotations, [](const std::string& word) {
    return word == "cube" || way_of_word(word) >= square_ways;
  });
}

bool any_tips_over(std::span<const TileEntry> tiles) {
  return std::ranges::any_of(tiles, tips_over);
}

}  // namespace tilewright
