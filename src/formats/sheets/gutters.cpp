#include "formats/sheets/gutters.hpp"

#include <algorithm>
#include <array>
#include <vector>

#include "base/fail.hpp"

namespace tilewright {
namespace {

constexpr int widest_gap = 64;

/// A picture's columns, or its rows.
class Lines {
 public:
  Lines(const Image& picture, int axis) {
    const auto pixel = [&](int line, int at) {
      return axis == 0 ? picture.at(line, at) : picture.at(at, line);
    };
    const int length = axis == 0 ? picture.height : picture.width;
    for (int line = 0; line < (axis == 0 ? picture.width : picture.height); ++line) {
      int plain = 0;
      while (plain < length && pixel(line, plain) == pixel(line, 0)) ++plain;
      colours.push_back(plain == length ? std::optional(pixel(line, 0)) : std::nullopt);
      int same = 0;
      while (line > 0 && same < length && pixel(line, same) == pixel(line - 1, same)) ++same;
      repeats.push_back(same == length);
    }
  }

  [[nodiscard]] int size() const { return static_cast<int>(colours.size()); }

  std::vector<std::optional<Colour>> colours;  ///< of those that have only one
  std::vector<bool> repeats;                   ///< whether each is the same as the one before
};

/// How a cut falls along one axis.
struct Ruling {
  const Lines* lines;
  int tile;
  int margin;
  int spacing;

  [[nodiscard]] int count() const {
    return std::max(0, lines->size() - margin + spacing) / (tile + spacing);
  }
  [[nodiscard]] int start(int index) const { return margin + index * (tile + spacing); }
  [[nodiscard]] int end() const { return start(count()) - spacing; }
  [[nodiscard]] int rest() const { return lines->size() - end(); }
  [[nodiscard]] bool is_gutter(int line) const {
    return line < margin || line >= end() || (line - margin) % (tile + spacing) >= tile;
  }

  /// Whether art runs right up to the gutters on both sides of a tile, where a cut without them
  /// would pass through it.
  [[nodiscard]] bool is_snug(Colour gutter) const {
    const auto spans = [&](int first, int last) {
      return first % tile != 0 && lines->colours[first] != gutter && lines->colours[last] != gutter;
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
    for (int line = 1; line < lines->size(); ++line) {
      const bool is_seam = line % (tile + spacing) == 0;
      if (!is_seam && (is_gutter(line) || is_gutter(line - 1)) && !lines->repeats[line]) {
        return false;
      }
    }
    return true;
  }

  /// In art that is flat or enlarged, lines repeat without having been extruded.
  [[nodiscard]] bool is_detailed() const {
    return 3 * std::ranges::count(lines->repeats, false) > 2 * count() * tile;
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
    for (int line = 0; line < ruling.lines->size(); ++line) {
      if (!ruling.is_gutter(line)) continue;
      const std::optional<Colour> colour = ruling.lines->colours[line];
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
  const std::array lines{Lines(picture, 0), Lines(picture, 1)};
  const Cut tightest = stated.tightest();
  const int widest = std::min({stated.tile[0], stated.tile[1], widest_gap});
  Candidates best;
  for (int margin = tightest.start[0]; margin <= stated.margin.value_or(widest); ++margin) {
    for (int gap = tightest.spacing; gap <= stated.spacing.value_or(widest - 1); ++gap) {
      const Rulings rulings{{{&lines.front(), stated.tile[0], margin, gap},
                             {&lines.back(), stated.tile[1], margin, gap}}};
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
  const Shape shape = tiles_in(sheet, cut, place);
  const auto reaches = [&](int axis, int pixels) {
    return 2 * cut.start[axis] + shape.size[axis] * (cut.tile[axis] + cut.spacing) >= pixels;
  };
  return reaches(0, sheet.width) && reaches(1, sheet.height);
}

std::string options_for(const Cut& cut) {
  return fmt::format("--margin {} --spacing {}", cut.start[0], cut.spacing);
}

}  // namespace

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

}  // namespace tilewright
