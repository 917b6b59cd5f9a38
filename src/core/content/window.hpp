#pragma once

#include <string>
#include <string_view>

#include "base/shape.hpp"
#include "tilewright/window_size.hpp"

namespace tilewright {

/// The box of a window on a grid of so many axes.
Shape window_shape(const WindowSize& n, int dims);

/// Whether it is as wide as it is high, so that a quarter turn leaves its box as it was.
bool can_turn(const WindowSize& n);

/// "3" or "3x14"
std::string window_text(const WindowSize& n);

/// Throws an InputError if its sides are out of range, whatever the grid.
void check_window_sides(const WindowSize& n, std::string_view place);

}  // namespace tilewright
