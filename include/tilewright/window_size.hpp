#pragma once

#include <utility>
#include <vector>

namespace tilewright {

/// The size of the overlapping model's patterns: `3`, or `WindowSize{3, 14}`.
struct WindowSize {
  /// As long on every axis.
  WindowSize(int side) : sides{side} {}
  WindowSize(int width, int height) : sides{width, height} {}
  WindowSize(int width, int height, int depth) : sides{width, height, depth} {}
  explicit WindowSize(std::vector<int> lengths) : sides(std::move(lengths)) {}

  /// One number for all axes, or one for each.
  std::vector<int> sides;

  bool operator==(const WindowSize&) const = default;
};

}  // namespace tilewright
