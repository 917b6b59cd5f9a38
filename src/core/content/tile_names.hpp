#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "base/unicode.hpp"

namespace tilewright {

/// Numbers distinct names in the order in which they are met. It keeps them composed.
class TileNames {
 public:
  std::int32_t number(std::string_view name) {
    if (const auto found = numbers_.find(name); found != numbers_.end()) return found->second;
    const auto next = static_cast<std::int32_t>(names_.size());
    const auto [entry, is_new] = numbers_.try_emplace(composed(name), next);
    if (is_new) names_.push_back(entry->first);
    const std::int32_t found = entry->second;
    numbers_.emplace(name, found);
    return found;
  }

  [[nodiscard]] const std::vector<std::string>& names() const { return names_; }

 private:
  struct Hash : std::hash<std::string_view> {
    using is_transparent = void;
  };

  std::vector<std::string> names_;
  std::unordered_map<std::string, std::int32_t, Hash, std::equal_to<>> numbers_;
};

}  // namespace tilewright
