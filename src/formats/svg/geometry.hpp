// Where elements lie: lengths, transforms, the outlines of shapes, viewports and clipping.
#pragma once

#include "content/polygons.hpp"
#include "formats/io/xml.hpp"
#include "mesh/vectors.hpp"

namespace tilewright::svg {

using Loop = std::vector<Position>;

/// Of a `points` attribute.
Loop parse_points(std::string_view text, std::string_view place);

/// Of a `d` attribute. A curve counts as a line if it is straight, and otherwise fails.
std::vector<Loop> parse_path(std::string_view text, std::string_view place);

glm::dmat3 parse_transform(std::string_view text, std::string_view place);

[[noreturn]] void refuse_curve(std::string_view place);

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

using PathBounds = HullOf<glm::dvec2>;
PathBounds bounds_of(const FilledPath& path);
/// Its shorter side.
double thickness_of(const PathBounds& bounds);

/// What two paths have in common. It has no loops if they do not meet. There is no answer unless
/// one of them is convex, or their bounds lie apart.
std::optional<FilledPath> intersection(const FilledPath& path, const FilledPath& clip);

}  // namespace tilewright::svg
