// What the user should know about an input, though it can be used.
#include <fmt/format.h>
#include <algorithm>
#include <map>

#include "base/suggest.hpp"
#include "content/colour_names.hpp"
#include "inspect/idle_keys.hpp"
#include "tilewright/generator.hpp"

namespace tilewright {
namespace {

/// Nobody types more labels than these, and comparing them all takes quadratic time.
constexpr std::size_t most_typed = 200;

struct Uses {
  int count = 0;
  const TileEntry* tile = nullptr;
};

/// Short and numbered labels differ by a letter on purpose.
bool is_word(std::string_view label) {
  return label.size() >= 3 && label.find_first_of("0123456789") == std::string_view::npos;
}

/// For each label that is used once, and is one slip of the finger from a label used more often. On
/// a tile that turns, such a socket fits itself, and so shows as no other fault.
std::vector<std::string> misspelt_sockets(const Content& content) {
  std::map<std::string_view, Uses> words;
  for (const TileEntry& tile : content.tiles) {
    for (const auto& [side, socket] : tile.sockets) {
      for (const std::string& label : socket) {
        if (is_word(label)) words[label] = {words[label].count + 1, &tile};
      }
    }
  }
  std::vector<std::string> warnings;
  if (words.size() > most_typed) return warnings;
  for (const auto& word : words) {
    const auto meant = std::ranges::find_if(words, [&](const auto& other) {
      return word.second.count == 1 && other.second.count > 1 && is_slip(word.first, other.first);
    });
    if (meant == words.end()) continue;
    warnings.push_back(fmt::format("only one side of '{}' has the socket '{}'; did you mean '{}'?",
                                   word.second.tile->name, word.first, meant->first));
  }
  return warnings;
}

/// For pictures in which almost no pattern repeats, such as photographs.
std::optional<std::string> copying_warning(const Source& source) {
  // In a tiny sample nothing has room to repeat, and yet its patterns may fit in many ways.
  constexpr std::size_t least_pixels = 256;
  constexpr double least_share = 0.8;

  // Such weights no longer say how often a pattern occurs.
  if (source.content().learning.equal_weights) return std::nullopt;
  if (!source.content().colour_classes.empty()) return std::nullopt;
  const Model& model = source.model();
  std::size_t pixels = 0;
  for (const Sample& sample : source.content().samples) pixels += sample.map.cells.size();
  const auto is_colour = [](const std::string& name) { return named_colour(name).has_value(); };
  if (pixels < least_pixels || !std::ranges::all_of(model.values, is_colour)) return std::nullopt;

  // A pattern weighs as often as it occurs, unless the recipe gives its colours weights.
  double all = 0;
  for (const double weight : model.weights) all += weight;
  const double share = static_cast<double>(std::ranges::count(model.weights, 1.0)) / all;
  if (!(share >= least_share)) return std::nullopt;
  return fmt::format(
      "{}: {:.0f}% of this sample is patterns that occur only once, as in a photograph, and the "
      "method can only copy such a sample; it has {} colours, so try --colours {}",
      source.content().place, 100 * share, model.values.size(),
      std::clamp<std::size_t>(model.values.size() / 2, 2, 8));
}

}  // namespace

std::vector<std::string> Generator::warnings() const {
  return warnings(search(), Span::map);
}

std::vector<std::string> Generator::warnings(const SearchOptions& search, Span span) const {
  const Source& source = *source_;
  std::vector<std::string> warnings = source.content().warnings;
  if (const auto warning = copying_warning(source)) warnings.push_back(*warning);
  for (const std::vector<std::string>& more :
       {misspelt_sockets(source.content()), idle_keys(source),
        span == Span::world ? idle_in_world(search) : idle_in_map(source.content(), search)}) {
    warnings.insert(warnings.end(), more.begin(), more.end());
  }
  return warnings;
}

}  // namespace tilewright
