// Where elements lie: lengths, the outlines of shapes, and viewports.
#pragma once

#include <glm/mat3x3.hpp>
#include <glm/vec2.hpp>

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "formats/io/xml.hpp"
#include "formats/svg/path_data.hpp"

namespace tilewright::svg {

/// What percentages are of, in user units. A drawing that states no size has none.
using PageSize = std::optional<glm::dvec2>;

/// The side of the page that a percentage is of.
enum class Along : std::uint8_t { x, y, diagonal };

/// In user units.
double parse_length(std::string_view text, Along along, PageSize page, std::string_view place);

/// Its x and y.
glm::dvec2 corner_of(const XmlElement& element, PageSize page);

/// Fails on a curve.
std::vector<Loop> loops_of(const XmlElement& shape, PageSize page, std::string_view place);

struct Viewport {
  /// From the units within it to those round it.
  glm::dmat3 transform{1};
  PageSize page;
  /// In the units round it. It is empty if the size is not known.
  Loop frame;
};

/// Of an inner <svg> or a <symbol>. The <use> that shows it, if any, may give its size.
Viewport inner_viewport(const XmlElement& element, const XmlElement* use, PageSize page);

/// The units round it are its own user units, but for any uneven stretch.
Viewport outermost_viewport(const XmlElement& root);

}  // namespace tilewright::svg
