// Pictures with captions, put together on a page.
#pragma once

#include <span>

#include "image/operations.hpp"

namespace tilewright {

inline constexpr Colour page_paper{250, 250, 247, 255};
inline constexpr Colour page_ink{40, 40, 46, 255};

/// One line, after a swatch unless that is transparent.
Image caption(std::string_view text, Colour swatch = {});

/// In rows, each of which takes as many as fit in the width, and at least one.
Image in_rows(std::span<const Image> parts, std::int64_t width);

/// One below the other on paper, with a margin.
Image page_of(std::span<const Image> parts);

}  // namespace tilewright
