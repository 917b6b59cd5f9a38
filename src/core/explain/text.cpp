#include "explain/explain.hpp"

#include <fmt/format.h>

#include <ranges>
#include <string_view>

namespace tilewright {
namespace {

using Gap = Explanation::Gap;
using Words = std::vector<std::string>;

constexpr std::size_t most_causes = 12;
constexpr std::size_t most_gaps_told = 5;
constexpr std::size_t most_spots = 3;
constexpr std::size_t most_names = 4;

/// "a, b and c"
std::string series(const Words& words, std::string_view last_joint) {
  if (words.size() < 2) return words.empty() ? "" : words.front();
  return fmt::format("{} {} {}", fmt::join(words.begin(), words.end() - 1, ", "), last_joint,
                     words.back());
}

/// "'sea'", or "('sea', 'sand', 'grass' or 3 more)"
std::string choice_of(const Words& words, std::string_view quote) {
  Words shown;
  for (const std::string& word : std::views::take(words, most_names)) {
    shown.push_back(fmt::format("{0}{1}{0}", quote, word));
  }
  if (words.size() > most_names) {
    shown.back() = fmt::format("{} more", words.size() - most_names + 1);
  }
  return shown.size() == 1 ? shown.front() : fmt::format("({})", series(shown, "or"));
}

std::string position(const std::vector<int>& at) {
  return fmt::format("{}", fmt::join(at, ","));
}

/// Off a lattice, a side does not tell which cell is meant.
std::string neighbours_text(const Grid& grid, const Gap& gap) {
  Words parts;
  for (const Explanation::Neighbour& neighbour : gap.neighbours) {
    std::string what = neighbour.tiles.empty() ? "what stands" : choice_of(neighbour.tiles, "'");
    if (!grid.is_lattice()) what += " in cell " + position(neighbour.at);
    if (neighbour.at == gap.at) what = "itself";
    parts.push_back(fmt::format("{} at {}", what, neighbour.side));
  }
  return series(parts, "and");
}

/// As a recipe would give them, or "" if the gap is not one that a tile with sockets would fill.
std::string sockets_text(const Gap& gap) {
  Words parts;
  for (const Explanation::Neighbour& neighbour : gap.neighbours) {
    if (neighbour.sockets.empty() || !gap.allowed.empty()) return "";
    parts.push_back(fmt::format("\"{}\": {}", neighbour.side, choice_of(neighbour.sockets, "")));
  }
  return parts.empty() ? "" : fmt::format("{{{}}}", fmt::join(parts, ", "));
}

/// Rows are parted by "/", and layers by "//".
std::string pattern_text(const Shape& window, const Words& pattern) {
  std::string text;
  for (std::size_t at = 0; at < pattern.size(); ++at) {
    if (at > 0)
      text += at % window.stride(2) == 0 ? " // " : at % window.size[0] == 0 ? " / " : " ";
    text += pattern[at].empty() ? "?" : fmt::format("'{}'", pattern[at]);
  }
  return text;
}

const char* noun_for_tile(const Compiled& compiled) {
  return compiled.content.model_type() == ModelType::tiled ? "tile" : "pattern";
}

template <typename... Args>
void add_line(std::string& text, int depth, fmt::format_string<Args...> line, Args&&... args) {
  text += '\n' + std::string(2 * depth, ' ') + fmt::format(line, std::forward<Args>(args)...);
}

void add_gaps(const Compiled& compiled, const Explanation& why, std::string& text) {
  if (why.gaps.empty()) return;
  add_line(text, 1, "the {}s that it lacked, the most wanted first:", noun_for_tile(compiled));
  for (const Gap& gap : std::views::take(why.gaps, most_gaps_told)) {
    const std::string sockets = sockets_text(gap);
    add_line(text, 2, "{} time{}, as at {}: {}", gap.count, gap.count == 1 ? "" : "s",
             position(gap.at),
             sockets.empty() ? gap_text(compiled, gap) : "no tile has the sockets " + sockets);
  }
}

}  // namespace

std::string gap_text(const Compiled& compiled, const Gap& gap) {
  const Shape& window = compiled.model.window;
  if (!gap.pattern.empty()) {
    return fmt::format("the sample has no {} pattern {}", window.text(),
                       pattern_text(window, gap.pattern));
  }
  const char* thing = noun_for_tile(compiled);
  if (gap.neighbours.empty()) return fmt::format("no {} is allowed in that cell", thing);
  const std::string neighbours = neighbours_text(compiled.content.grid, gap);
  if (gap.allowed.empty()) return fmt::format("no {} fits with {}", thing, neighbours);
  if (compiled.content.model_type() == ModelType::overlapping) {
    return "no pattern that is allowed there fits with " + neighbours;
  }
  return fmt::format("the cell must hold {}, which cannot stand with {}",
                     choice_of(gap.allowed, "'"), neighbours);
}

std::string impossible_text(const Compiled& compiled, const Explanation& why, bool direct) {
  const char* what = why.clash.size() == 1 ? "this:" : "all of these:";
  if (why.clash.empty()) what = "the rules";
  const Shape& shape = compiled.content.grid.shape;
  std::string text = shape.dims == 1
                         ? fmt::format("no result of {} cell{} can keep {}", shape.text(),
                                       shape.cells() == 1 ? "" : "s", what)
                         : fmt::format("no {} result can keep {}", shape.text(), what);
  for (const Explanation::Cause& cause : std::views::take(why.clash, most_causes)) {
    add_line(text, 2, "{}{}", cause.text, cause.place.empty() ? "" : " (" + cause.place + ")");
  }
  if (why.clash.size() > most_causes) {
    add_line(text, 2, "and {} more, which --json lists", why.clash.size() - most_causes);
  }
  if (!why.minimal) {
    add_line(text, 1,
             "this list is not known to be minimal: the time or work for shortening it ran out");
  } else if (why.clash.size() > 1) {
    add_line(text, 1, "without any one of them, the others can be kept");
  }

  if (direct && !why.gaps.empty()) {
    const Gap& gap = why.gaps.front();
    add_line(text, 1, "the rules run out at {}: {}", position(gap.at), gap_text(compiled, gap));
    if (const std::string sockets = sockets_text(gap); !sockets.empty()) {
      add_line(text, 1, "the missing tile has the sockets {}", sockets);
    }
  } else if (!direct) {
    add_line(text, 1, "every way of choosing ends in a contradiction");
    add_gaps(compiled, why, text);
  }
  for (const std::string& hint : why.hints) add_line(text, 1, "{}", hint);
  return text;
}

std::string struggle_text(const Compiled& compiled, const Explanation& why) {
  std::string text;
  Words spots;
  for (const Explanation::Spot& spot : std::views::take(why.struggles, most_spots)) {
    const char* unit = spot.count == 1 ? " contradiction" : " contradictions";
    spots.push_back(
        fmt::format("{} ({}{})", position(spot.at), spot.count, spots.empty() ? unit : ""));
  }
  if (!spots.empty()) add_line(text, 1, "it struggled most at {}", series(spots, "and"));
  add_gaps(compiled, why, text);
  for (const std::string& hint : why.hints) add_line(text, 1, "{}", hint);
  return text;
}

}  // namespace tilewright
