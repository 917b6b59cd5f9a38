#pragma once

#include <span>
#include <string_view>

#include "tilewright/evolution.hpp"
#include "tilewright/image.hpp"

namespace tilewright {

/// The best and the mean over the generations, under the name of what was measured.
Image plot_history(std::span<const Generation> history, std::string_view title);

}  // namespace tilewright
