#include "engine/slips.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <string_view>

#include "base/suggest.hpp"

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

}  // namespace

std::vector<std::string> slip_warnings(const Content& content) {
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

}  // namespace tilewright
