#include "formats/sheets/cutting.hpp"

#include <bit>
#include <unordered_set>

#include "base/fail.hpp"
#include "base/random.hpp"
#include "image/operations.hpp"

namespace tilewright {
namespace {

/// In pixels. Every margin and spacing up to this is tried.
constexpr int widest_gap = 64;

/// A picture's columns if the axis is x, or its rows.
struct Lines {
  const Image& picture;
  int axis;

  [[nodiscard]] int count() const { return axis == 0 ? picture.width : picture.height; }
  [[nodiscard]] int length() const { return axis == 0 ? picture.height : picture.width; }
  [[nodiscard]] Colour pixel(int line, int at) const {
    return axis == 0 ? picture.at(line, at) : picture.at(at, line);
  }
};

struct LineTraits {
  std::optional<Colour> colour;  ///< if it has only one
  bool repeats = false;          ///< whether it is the same as the line before
};

std::vector<LineTraits> traits_of(const Lines& lines) {
  std::vector<LineTraits> all(lines.count());
  for (int line = 0; line < lines.count(); ++line) {
    int plain = 0;
    while (plain < lines.length() && lines.pixel(line, plain) == lines.pixel(line, 0)) ++plain;
    if (plain == lines.length()) all[line].colour = lines.pixel(line, 0);
    int same = 0;
    while (line > 0 && same < lines.length() &&
           lines.pixel(line, same) == lines.pixel(line - 1, same))
      ++same;
    all[line].repeats = same == lines.length();
  }
  return all;
}

/// How a cut falls along one axis.
struct Ruling {
  std::span<const LineTraits> lines;
  int tile;
  int margin;
  int spacing;

  [[nodiscard]] int size() const { return static_cast<int>(lines.size()); }
  [[nodiscard]] int count() const {
    return std::max(0, size() - margin + spacing) / (tile + spacing);
  }
  [[nodiscard]] int start(int index) const { return margin + index * (tile + spacing); }
  [[nodiscard]] int end() const { return start(count()) - spacing; }
  [[nodiscard]] int rest() const { return size() - end(); }
  [[nodiscard]] bool is_gutter(int line) const {
    return line < margin || line >= end() || (line - margin) % (tile + spacing) >= tile;
  }

  /// Whether art runs right up to the gutters on both sides of a tile, where a cut without them
  /// would pass through it.
  [[nodiscard]] bool is_snug(Colour gutter) const {
    const auto spans = [&](int first, int last) {
      return first % tile != 0 && lines[first].colour != gutter && lines[last].colour != gutter;
    };
    if (spacing == 0) return spans(margin, end() - 1);
    for (int index = 0; index < count(); ++index) {
      if (spans(start(index), start(index) + tile - 1)) return true;
    }
    return false;
  }

  /// Whether each tile's edges are repeated into the gutters, as is done against bleeding.
  [[nodiscard]] bool is_extruded() const {
    if (margin == 0 || spacing != 2 * margin || rest() != margin) return false;
    for (int line = 1; line < size(); ++line) {
      const bool is_seam = line % (tile + spacing) == 0;
      if (!is_seam && (is_gutter(line) || is_gutter(line - 1)) && !lines[line].repeats) {
        return false;
      }
    }
    return true;
  }

  /// In art that is flat or enlarged, lines repeat without having been extruded. In detailed art,
  /// more than two thirds of them differ from the one before.
  [[nodiscard]] bool is_detailed() const {
    return 3 * std::ranges::count(lines, false, &LineTraits::repeats) > 2 * count() * tile;
  }
};

/// What speaks for a cut whose gutters hold no art. The fields are in order of weight.
struct Evidence {
  bool is_evident = false;
  /// On how many axes the sheet ends with its margin, and then with any gap of the cut's or none.
  int even_ends = 0;
  int tidy_ends = 0;
  /// Where that is evident. An even margin alone may be, if the spacings add up to whole tiles.
  bool has_spacing = false;

  auto operator<=>(const Evidence&) const = default;
};

using Rulings = std::array<Ruling, 2>;

std::optional<Evidence> evidence_for(const Rulings& rulings) {
  Evidence evidence;
  for (const Ruling& ruling : rulings) {
    const int rest = ruling.rest();
    evidence.even_ends += rest == ruling.margin ? 1 : 0;
    evidence.tidy_ends += rest == ruling.margin || rest == ruling.spacing || rest == 0 ? 1 : 0;
  }
  const auto& [across, down] = rulings;
  const bool extruded = across.is_extruded() && down.is_extruded();
  evidence.is_evident = extruded && (across.is_detailed() || down.is_detailed());

  std::optional<Colour> gutter;
  for (const Ruling& ruling : rulings) {
    for (int line = 0; line < ruling.size(); ++line) {
      if (!ruling.is_gutter(line)) continue;
      const std::optional<Colour> colour = ruling.lines[line].colour;
      if (!gutter) gutter = colour;
      if (!colour || colour != gutter) return extruded ? std::optional(evidence) : std::nullopt;
    }
  }
  if (!gutter) return evidence;
  const auto snug =
      std::ranges::count_if(rulings, [&](const Ruling& each) { return each.is_snug(*gutter); });
  evidence.is_evident = snug >= (across.spacing == 0 ? 2 : 1);
  evidence.has_spacing = evidence.is_evident && across.spacing > 0;
  return evidence;
}

/// The cuts with the most evidence.
struct Candidates {
  std::vector<Cut> cuts;
  Evidence evidence;
};

Candidates likeliest_cuts(const Image& picture, const StatedCut& stated) {
  const std::array lines{traits_of({picture, 0}), traits_of({picture, 1})};
  const Cut tightest = stated.tightest();
  const int widest = std::min({stated.tile[0], stated.tile[1], widest_gap});
  Candidates best;
  for (int margin = tightest.start[0]; margin <= stated.margin.value_or(widest); ++margin) {
    for (int gap = tightest.spacing; gap <= stated.spacing.value_or(widest - 1); ++gap) {
      const Rulings rulings{
          {{lines[0], stated.tile[0], margin, gap}, {lines[1], stated.tile[1], margin, gap}}};
      // Round a lone tile, every spacing is the same cut.
      const int fewest = gap == tightest.spacing ? 1 : 2;
      if (std::int64_t{rulings[0].count()} * rulings[1].count() < fewest) continue;
      const std::optional<Evidence> evidence = evidence_for(rulings);
      if (!evidence || *evidence < best.evidence) continue;
      if (*evidence > best.evidence) best = {.evidence = *evidence};
      best.cuts.push_back({stated.tile, {margin, margin}, gap});
    }
  }
  return best;
}

bool fills(const Image& sheet, const Cut& cut, std::string_view place) {
  const Shape shape = cut.tiles_in(sheet, place);
  const auto reaches = [&](int axis, int pixels) {
    return cut.first(axis, shape.size[axis]) + cut.start[axis] >= pixels;
  };
  return reaches(0, sheet.width) && reaches(1, sheet.height);
}

std::string options_for(const Cut& cut) {
  return fmt::format("--margin {} --spacing {}", cut.start[0], cut.spacing);
}

/// How many different runs of `length` pixels there are across the lines, from `start` on.
std::size_t distinct_runs(const Lines& lines, int start, int length, int runs) {
  // A large picture is only sampled, at so many places along its lines.
  constexpr int enough_places = 256;
  std::unordered_set<std::uint64_t> hashes;
  for (int at = 0; at < lines.length(); at += 1 + lines.length() / enough_places) {
    for (int first = start; first < start + runs * length; first += length) {
      std::uint64_t hash = 0;
      for (int line = first; line < first + length; ++line) {
        hash = scramble(hash + std::bit_cast<std::uint32_t>(lines.pixel(line, at)) + 1);
      }
      hashes.insert(hash);
    }
  }
  return hashes.size();
}

}  // namespace

Shape Cut::tiles_in(const Image& picture, std::string_view place) const {
  const Shape shape{.size = {count(0, picture.width), count(1, picture.height), 1, 1}};
  if (shape.cells() > 0) return shape;
  fail(place, "the picture is {}x{}, so it holds no tile of {}x{}", picture.width, picture.height,
       tile[0], tile[1]);
}

Image Cut::tile_at(const Image& picture, const Point& at) const {
  return cropped(picture, first(0, at[0]), first(1, at[1]), tile[0], tile[1]);
}

std::optional<Cut> evident_cut(const Image& picture, const StatedCut& stated) {
  const auto [cuts, evidence] = likeliest_cuts(picture, stated);
  return evidence.is_evident && cuts.size() == 1 ? std::optional(cuts.front()) : std::nullopt;
}

Cut cut_of_sheet(const Image& sheet, const StatedCut& stated, std::string_view place) {
  const Cut tightest = stated.tightest();
  if (stated.margin && stated.spacing) return tightest;
  const auto [cuts, evidence] = likeliest_cuts(sheet, stated);
  if (!evidence.is_evident && fills(sheet, tightest, place)) return tightest;
  if (cuts.size() == 1) return cuts.front();
  if (cuts.size() > 1) {
    fail(place, "this sheet can be cut in more than one way, such as {} or {}; give the right ones",
         options_for(cuts[0]), options_for(cuts[1]));
  }
  fail(place,
       "tiles of {}x{} do not fill this sheet of {}x{}, and no plain lines part them; check "
       "--tile-size, or give both --margin and --spacing ({} drops what is left over)",
       stated.tile[0], stated.tile[1], sheet.width, sheet.height, options_for(tightest));
}

std::array<int, 2> likeliest_start(const Image& picture, const std::array<int, 2>& tile) {
  std::array<int, 2> best{};
  for (const int axis : {0, 1}) {
    const Lines lines{picture, axis};
    const int runs = lines.count() / tile[axis] - 1;
    if (runs < 2) continue;
    // Another start is clearly better if it has a quarter fewer different runs.
    std::size_t fewest = distinct_runs(lines, 0, tile[axis], runs) * 3 / 4;
    for (int start = 1; start < tile[axis]; ++start) {
      const std::size_t count = distinct_runs(lines, start, tile[axis], runs);
      if (count >= fewest) continue;
      fewest = count;
      best[axis] = start;
    }
  }
  return best;
}

}  // namespace tilewright
