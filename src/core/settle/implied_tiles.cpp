// The tiles of a recipe that has only constraints, which are those that they name.
#include <algorithm>
#include <set>

#include "base/unicode.hpp"
#include "content/colour_names.hpp"
#include "settle/draft.hpp"

namespace tilewright {
namespace {

/// Goes through a constraint's keys.
struct TileLister {
  std::vector<TileEntry>& tiles;
  /// With the names of groups.
  std::set<std::string> known;
  /// As many as the sides that are named need.
  int dims = 2;

  void required(const char* /*key*/, const auto& value) { list(value); }
  void optional(const char* /*key*/, const auto& value) { list(value); }

  template <typename Value>
  void list(const Value& value) {
    if constexpr (std::same_as<Value, Selector>) {
      for (const std::string& word : value.words) {
        const std::optional<Colour> colour = named_colour(word);
        const std::string name = colour ? colour_name(*colour) : composed(word);
        if (word.starts_with("tag:") || !known.insert(name).second) continue;
        tiles.push_back({.name = name, .place = value.place});
      }
    } else if constexpr (std::same_as<Value, Side>) {
      dims = std::clamp(static_cast<int>(value) / 2 + 1, dims, max_dims);
    } else if constexpr (requires { Value::keys(value, *this); }) {
      Value::keys(value, *this);
    } else if constexpr (requires { std::variant_size<Value>::value; }) {
      std::visit([&](const auto& kind) { this->list(kind); }, value);
    } else if constexpr (requires { value.second; }) {
      list(value.first);
      list(value.second);
    } else if constexpr (std::ranges::range<Value>) {
      for (const auto& item : value) list(item);
    }
  }
};

}  // namespace

void list_implied_tiles(Draft& draft) {
  Content& content = draft.content;
  TileLister lister{content.tiles, {}};
  for (const TileGroup& group : content.steering.groups) lister.known.insert(composed(group.name));
  for (const TileGroup& group : content.steering.groups) lister.list(group.members);
  for (const ConstraintEntry& entry : content.steering.constraints) lister.list(entry.rule);
  content.tiles_are_implied = true;
  if (draft.size.empty() && lister.dims > 2) draft.size.assign(lister.dims, 1);
}

}  // namespace tilewright
