// The words by which a recipe picks values.
#pragma once

#include <string>
#include <unordered_map>
#include <utility>

#include "base/bitset.hpp"
#include "tilewright/tiles.hpp"

namespace tilewright {

class Names {
 public:
  Names() = default;
  explicit Names(std::size_t values) : values_(values) {}

  /// Lets a word stand for one more value.
  void add(const std::string& word, std::int32_t value);
  void add_tags(const std::vector<std::string>& tags, std::int32_t value) {
    for (const std::string& tag : tags) add("tag:" + tag, value);
  }
  /// Says that so many values from `first` on are the parts of one module's variant.
  void add_module(std::size_t first, std::size_t parts) { modules_.emplace_back(first, parts); }
  [[nodiscard]] bool knows(const std::string& word) const { return meanings_.contains(word); }

  /// An unknown word is an InputError that suggests the nearest known one.
  [[nodiscard]] const std::vector<std::int32_t>& meaning(const std::string& word,
                                                         const std::string& place) const;
  [[nodiscard]] Bitset select(const Selector& selector) const;
  /// Keeps only the first part that is named of each module, so that counting cells counts modules.
  [[nodiscard]] Bitset select_once(const Selector& selector) const;

 private:
  std::size_t values_ = 0;
  std::vector<std::string> words_;  ///< in the order they were added, for suggestions
  std::unordered_map<std::string, std::vector<std::int32_t>> meanings_;
  std::vector<std::pair<std::size_t, std::size_t>> modules_;
};

}  // namespace tilewright
