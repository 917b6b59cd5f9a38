#include "model/steering/paintings.hpp"

#include <map>
#include <set>

#include "base/fail.hpp"
#include "content/colour_names.hpp"

namespace tilewright {
namespace {

using Legend = std::map<std::string, Selector>;

/// "house@0,2 1" without its variant, or "house@0,2" without its part. Empty if it has neither.
std::string_view wider_name(std::string_view name) {
  const std::size_t mark = name.find_last_not_of("0123456789,");
  if (mark == std::string_view::npos || mark + 1 == name.size()) return {};
  return name[mark] == ' ' || name[mark] == '@' ? name.substr(0, mark) : std::string_view();
}

bool is_character_or_colour(const std::string& key) {
  const auto starts_character = [](unsigned char byte) { return (byte & 0xc0) != 0x80; };
  return std::ranges::count_if(key, starts_character) == 1 || named_colour(key);
}

/// Finds the key that covers a name. The map may come from other rules, whose names the model does
/// not know; those are matched by their form.
class Keys {
 public:
  Keys(const Painting& painting, const Model& model)
      : painting_(painting), legend_(painting.legend), names_(model.names) {
    for (const auto& [key, tiles] : legend_) {
      if (!names_.knows(key)) continue;
      const std::vector<std::int32_t>& values = names_.meaning(key, painting.place);
      for (const std::int32_t value : values) by_value_[value].emplace(values.size(), key);
    }
  }

  /// Null if there is none.
  const Selector* meaning_of(const std::string& name) {
    const std::optional<Colour> colour = named_colour(name);
    const Selector* meaning = take(colour ? colour_name(*colour) : name);
    const bool known = names_.knows(name);
    if (meaning == nullptr && known) meaning = narrowest(name);
    for (std::string_view wider = wider_name(name); !wider.empty(); wider = wider_name(wider)) {
      const std::string key(wider);
      const Selector* other = known && names_.knows(key) ? nullptr : take(key);
      if (meaning == nullptr) meaning = other;
    }
    return meaning;
  }

  /// Call it after `meaning_of` has met every name. A legend that explains the whole map may have
  /// characters or colours to spare, which it gives: none of them can be a slip for one in the map.
  [[nodiscard]] std::vector<std::string> spare_keys(bool explains_all) const {
    std::vector<std::string> spare;
    for (const auto& [key, tiles] : legend_) {
      if (met_.contains(key) || names_.knows(key) || key == "?" || key == " ") continue;
      if (explains_all && is_character_or_colour(key)) {
        spare.push_back(key);
        continue;
      }
      std::vector<std::string> near = painting_.map.tiles;
      for (const std::string& name : painting_.map.tiles) {
        if (!wider_name(name).empty()) near.emplace_back(wider_name(name));
      }
      fail(tiles.place, "the legend's key '{}' names nothing in the map, and no tile{}", key,
           did_you_mean(key, near));
    }
    return spare;
  }

 private:
  const Selector* take(const std::string& key) {
    const auto entry = legend_.find(key);
    if (entry == legend_.end()) return nullptr;
    met_.insert(key);
    return &entry->second;
  }

  /// Of the keys that cover all that the name stands for.
  [[nodiscard]] const Selector* narrowest(const std::string& name) const {
    const std::vector<std::int32_t>& values = names_.meaning(name, painting_.place);
    const auto keys = by_value_.find(values.front());
    if (keys == by_value_.end()) return nullptr;
    const Rank* best = nullptr;
    for (const Rank& rank : keys->second) {
      if (!std::ranges::all_of(values, [&](std::int32_t value) { return covers(rank, value); })) {
        continue;
      }
      if (best == nullptr) best = &rank;
      const Selector& tiles = legend_.at(rank.second);
      if (rank.first > best->first || tiles.words == legend_.at(best->second).words) continue;
      fail(tiles.place, "the keys '{}' and '{}' both name '{}'; give it a key of its own",
           best->second, rank.second, name);
    }
    return best == nullptr ? nullptr : &legend_.at(best->second);
  }

  /// How many values a key names, and the key.
  using Rank = std::pair<std::size_t, std::string>;

  [[nodiscard]] bool covers(const Rank& key, std::int32_t value) const {
    const auto keys = by_value_.find(value);
    return keys != by_value_.end() && keys->second.contains(key);
  }

  const Painting& painting_;
  const Legend& legend_;
  const Names& names_;
  std::map<std::int32_t, std::set<Rank>> by_value_;
  std::set<std::string> met_;
};

}  // namespace

std::vector<std::optional<Bitset>> painted_values(const Painting& painting, const Map& map,
                                                  const Model& model) {
  std::vector<std::optional<Bitset>> meanings(map.tiles.size());
  std::vector<bool> met(map.tiles.size());
  for (std::size_t cell = 0; cell < map.cells.size(); ++cell) {
    const std::int32_t number = map.cells[cell];
    if (number < 0 || met[number]) continue;
    met[number] = true;
    const std::string& name = map.tiles[number];
    if (const auto entry = painting.legend.find(name); entry != painting.legend.end()) {
      if (!entry->second.words.empty()) meanings[number] = model.names.select(entry->second);
    } else if (const std::int32_t value = model.value_named(name); value >= 0) {
      // Results write the names of values, so here those win over the names of tiles.
      meanings[number].emplace(model.values.size()).insert(model.representative(value));
    } else {
      const std::string at = map.shape.text(map.shape.point(cell));
      meanings[number] = model.names.select({{name}, fmt::format("{}: at {}", painting.place, at)});
    }
  }
  return meanings;
}

std::vector<std::string> spell_out_legend(Painting& painting, const Model& model) {
  if (painting.legend.empty()) return {};
  Keys keys(painting, model);
  Legend entries;
  bool explains_all = true;
  for (const std::string& name : painting.map.tiles) {
    if (const Selector* meaning = keys.meaning_of(name)) {
      entries.emplace(name, *meaning);
    } else if (name != "?" && name != " ") {
      explains_all = false;
    }
  }
  std::vector<std::string> warnings;
  for (const std::string& key : keys.spare_keys(explains_all)) {
    warnings.push_back(fmt::format("{}: the legend's key '{}' has no effect: the map lacks it",
                                   painting.legend.extract(key).mapped().place, key));
  }
  painting.legend.merge(entries);
  return warnings;
}

std::vector<std::string> spell_out_legend(Painting& painting, const Content& content,
                                          const Model& model) {
  // Recipes that were written out list twelve variants of each tile, whether or not it has them.
  Painting generated{.map = {.tiles = model.values}, .legend = painting.legend};
  std::erase_if(generated.legend, [&](const auto& entry) {
    const std::string tile(wider_name(entry.first));
    return !model.names.knows(entry.first) && model.names.knows(tile) &&
           painting.legend.contains(tile + " 10") && painting.legend.contains(tile + " 11");
  });
  std::vector<std::string> warnings = spell_out_legend(generated, model);
  painting.legend = std::move(generated.legend);
  for (std::size_t value = 0; value < model.values.size(); ++value) {
    const std::string& name = model.values[value];
    const TileEntry* tile =
        model.variants.empty() ? nullptr : &content.tiles[model.variants[value].entry];
    painting.legend.try_emplace(name, tile != nullptr ? Selector{{tile->name}, tile->place}
                                                      : Selector{{name}, painting.place});
  }
  return warnings;
}

}  // namespace tilewright
