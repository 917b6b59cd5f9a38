#include "formats/svg/geometry.hpp"

#include <glm/geometric.hpp>

#include <cmath>
#include <numbers>

#include "base/fail.hpp"
#include "formats/svg/css.hpp"
#include "text/text.hpp"

namespace tilewright::svg {
namespace {

/// With their sizes in user units.
constexpr std::pair<std::string_view, double> length_units[]{
    {"px", 1},         {"pt", 96 / 72.0}, {"pc", 16}, {"mm", 96 / 25.4},
    {"cm", 96 / 2.54}, {"in", 96},        {"", 1}};

std::optional<double> absolute_length(std::string_view text) {
  const auto& [unit, size] = *std::ranges::find_if(
      length_units, [&](const auto& known) { return text.ends_with(known.first); });
  const std::optional<double> value = parse_number(text.substr(0, text.size() - unit.size()));
  return value ? std::optional(*value * size) : std::nullopt;
}

std::optional<double> length_of(const XmlElement& element, const char* attribute, Along along,
                                PageSize page) {
  const std::string text = lower_case(element.text(attribute).value_or(""));
  if (text.empty() || text == "auto") return std::nullopt;
  return parse_length(text, along, page, fmt::format("{}: {}", element.place(), attribute));
}

Loop box_loop(glm::dvec2 low, glm::dvec2 size) {
  const glm::dvec2 high = low + size;
  return {{low.x, low.y, 0}, {high.x, low.y, 0}, {high.x, high.y, 0}, {low.x, high.y, 0}};
}

/// A radius that is not given is the other one.
bool has_radii(const XmlElement& shape, PageSize page) {
  const std::optional<double> rx = length_of(shape, "rx", Along::x, page);
  const std::optional<double> ry = length_of(shape, "ry", Along::y, page);
  return rx.value_or(ry.value_or(0)) > 0 && ry.value_or(rx.value_or(0)) > 0;
}

struct ViewBox {
  glm::dvec2 corner;
  glm::dvec2 size;
};

std::optional<ViewBox> view_box_of(const XmlElement& element) {
  const Loop points =
      parse_points(element.text("viewBox").value_or(""), element.place() + ": viewBox");
  if (points.empty()) return std::nullopt;
  if (points.size() != 2 || points[1][0] <= 0 || points[1][1] <= 0) {
    element.expected("viewBox", "a corner, and a width and a height above 0");
  }
  return ViewBox{{points[0][0], points[0][1]}, {points[1][0], points[1][1]}};
}

/// Puts the view box in the frame, as preserveAspectRatio says.
Viewport fitted(const XmlElement& element, const ViewBox& box, glm::dvec2 corner, glm::dvec2 size) {
  const std::string fit = element.text("preserveAspectRatio").value_or("");
  std::string_view words = fit;
  std::string_view align = trimmed(words).empty() ? "xMidYMid" : take_word(words);
  if (align == "defer") align = take_word(words);
  glm::dvec2 scale = size / box.size;
  glm::dvec2 shift = corner;
  if (align != "none") {
    scale = glm::dvec2(trimmed(words) == "slice" ? std::max(scale.x, scale.y)
                                                 : std::min(scale.x, scale.y));
    for (const int axis : {0, 1}) {
      const std::string_view where = align.size() == 8 ? align.substr(1 + 4 * axis, 3) : "";
      if (!is_among(where, "Min Mid Max"))
        element.expected("preserveAspectRatio", "none or xMidYMid");
      const double share = where == "Min" ? 0 : where == "Mid" ? 0.5 : 1;
      shift[axis] += share * (size[axis] - box.size[axis] * scale[axis]);
    }
  }
  shift -= box.corner * scale;
  return {{scale.x, 0, 0, 0, scale.y, 0, shift.x, shift.y, 1}, box.size, box_loop(corner, size)};
}

}  // namespace

double parse_length(std::string_view text, Along along, PageSize page, std::string_view place) {
  const bool is_share = text.ends_with('%');
  const std::optional<double> value =
      is_share ? parse_number(text.substr(0, text.size() - 1)) : absolute_length(text);
  if (!value) {
    fail(place, "expected a length such as 12.5, in px, pt, pc, mm, cm, in or %, not '{}'",
         excerpt(text));
  }
  if (!is_share) return *value;
  if (!page) fail(place, "a percentage needs a viewBox, or a width and a height, on the <svg>");
  const double whole = along == Along::diagonal ? glm::length(*page) / std::numbers::sqrt2
                                                : (*page)[along == Along::x ? 0 : 1];
  return *value * whole / 100;
}

glm::dvec2 corner_of(const XmlElement& element, PageSize page) {
  return {length_of(element, "x", Along::x, page).value_or(0),
          length_of(element, "y", Along::y, page).value_or(0)};
}

std::vector<Loop> loops_of(const XmlElement& shape, PageSize page, std::string_view place) {
  const std::string_view name = local_name(shape.node());
  if (name == "path") return parse_path(shape.text("d").value_or(""), place);
  if (name.starts_with("poly")) return {parse_points(shape.text("points").value_or(""), place)};
  if (name == "line") return {Loop(2)};
  if (name == "circle" ? length_of(shape, "r", Along::diagonal, page) > 0
                       : has_radii(shape, page)) {
    refuse_curve(place);
  }
  const glm::dvec2 size(length_of(shape, "width", Along::x, page).value_or(0),
                        length_of(shape, "height", Along::y, page).value_or(0));
  if (size.x < 0 || size.y < 0) fail(place, "a width or a height cannot be negative");
  if (name != "rect" || size.x == 0 || size.y == 0) return {};
  return {box_loop(corner_of(shape, page), size)};
}

Viewport inner_viewport(const XmlElement& element, const XmlElement* use, PageSize page) {
  const auto side = [&](const char* attribute, Along along) {
    std::optional<double> length;
    if (use != nullptr) length = length_of(*use, attribute, along, page);
    if (!length) length = length_of(element, attribute, along, page);
    if (!length && page) length = parse_length("100%", along, page, "");
    if (length.value_or(0) < 0) element.expected(attribute, "at least 0");
    return length;
  };
  const std::optional<double> width = side("width", Along::x);
  const std::optional<double> height = side("height", Along::y);
  const glm::dvec2 corner = corner_of(element, page);
  const std::optional<ViewBox> box = view_box_of(element);
  if (box && !(width && height)) fail(element.place(), "this viewBox needs a width and a height");
  if (box) return fitted(element, *box, corner, {*width, *height});
  Viewport viewport{.transform = {1, 0, 0, 0, 1, 0, corner.x, corner.y, 1}};
  if (width && height) {
    viewport.page = {*width, *height};
    viewport.frame = box_loop(corner, *viewport.page);
  }
  return viewport;
}

Viewport outermost_viewport(const XmlElement& root) {
  // Any other size is left to the page that shows the drawing.
  const auto width = absolute_length(lower_case(root.text("width").value_or("")));
  const auto height = absolute_length(lower_case(root.text("height").value_or("")));
  const PageSize size = width > 0 && height > 0 ? PageSize({*width, *height}) : std::nullopt;
  const std::optional<ViewBox> box = view_box_of(root);
  if (!box) return {.page = size, .frame = size ? box_loop({0, 0}, *size) : Loop()};

  const glm::dvec2 outer = size.value_or(box->size);
  const glm::dmat3 fit = fitted(root, *box, {0, 0}, outer).transform;
  // A size that was rounded is no stretch.
  const double stretch = std::abs(fit[1].y / fit[0].x - 1) < 1e-4 ? 1 : fit[1].y / fit[0].x;
  return {{1, 0, 0, 0, stretch, 0, 0, 0, 1},
          box->size,
          box_loop(-glm::dvec2(fit[2]) / fit[0].x, outer / fit[0].x)};
}

}  // namespace tilewright::svg
