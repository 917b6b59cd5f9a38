// A target for each parser of the project's own, and for recipes from end to end.
#pragma once

#include <span>
#include <string_view>

namespace tilewright::fuzz {

struct Target {
  /// Also that of its folder in corpus/. One that has no folder is named after a format, and starts
  /// from a small result in it.
  std::string_view name;
  void (*read)(std::string_view bytes);

  /// False if the bytes are refused as bad input. Any other exception is a finding, and gets out.
  [[nodiscard]] bool accepts(std::string_view bytes) const;
};

std::span<const Target> targets();

}  // namespace tilewright::fuzz
