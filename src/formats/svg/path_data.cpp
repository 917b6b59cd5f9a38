// The small languages of SVG's attributes: lists of numbers, transforms and path data.
#include <fast_float/fast_float.h>
#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>

#include <cctype>
#include <cmath>
#include <utility>

#include "base/fail.hpp"
#include "formats/svg/geometry.hpp"
#include "text/text.hpp"

namespace tilewright::svg {
namespace {

/// Takes separators off the front of `text`, and says whether anything is left.
bool has_more(std::string_view& text) {
  text.remove_prefix(std::min(text.find_first_not_of(" \t\r\n,"), text.size()));
  return !text.empty();
}

/// Numbers need no separator where the next one's sign or point tells them apart: "1-2.5.5".
double take_number(std::string_view& text, std::string_view place) {
  if (!has_more(text)) fail(place, "a number is missing at the end of its coordinates");
  if (text.starts_with('+')) text.remove_prefix(1);
  double value = 0;
  const auto [stop, error] = fast_float::from_chars(text.data(), text.data() + text.size(), value);
  if (error != std::errc{} || !(std::abs(value) < 1e9)) {
    fail(place, "expected a number below a billion at '{}'", excerpt(text));
  }
  text.remove_prefix(stop - text.data());
  return value;
}

/// Editors write some straight lines as curves, whose handles lie on them but for rounding.
bool lies_along(glm::dvec2 handle, glm::dvec2 from, glm::dvec2 to) {
  const glm::dvec2 way = to - from;
  const double square = glm::dot(way, way);
  const double share = square == 0 ? 0 : std::clamp(glm::dot(handle - from, way) / square, 0., 1.);
  return glm::distance(handle, from + share * way) <= 1e-3 * std::sqrt(square);
}

/// Where a path has got to.
struct Pen {
  glm::dvec2 at{0};
  /// If the last segment was a curve, its last handle, and whether it was cubic.
  glm::dvec2 handle{0};
  std::optional<bool> was_cubic;
};

/// Moves the pen along one segment. `command` is in lower case.
void read_segment(std::string_view& text, char command, glm::dvec2 origin, Pen& pen,
                  std::string_view place) {
  const Pen last = std::exchange(pen, {pen.at});
  if (command == 'h' || command == 'v') {
    const int axis = command == 'h' ? 0 : 1;
    pen.at[axis] = origin[axis] + take_number(text, place);
    return;
  }
  if (command == 'a') refuse_curve(place);
  if (std::string_view("mltsqc").find(command) == std::string_view::npos) {
    fail(place, "expected a command of a path, such as M or L, not '{}'", command);
  }
  const auto take_point = [&] {
    return origin + glm::dvec2{take_number(text, place), take_number(text, place)};
  };
  const bool is_cubic = command == 'c' || command == 's';
  std::vector<glm::dvec2> handles;
  if (command == 's' || command == 't') {
    handles.push_back(last.was_cubic == is_cubic ? 2.0 * last.at - last.handle : last.at);
  }
  if (command == 'c' || command == 'q') handles.push_back(take_point());
  if (is_cubic) handles.push_back(take_point());
  pen.at = take_point();
  for (const glm::dvec2 handle : handles) {
    if (!lies_along(handle, last.at, pen.at)) refuse_curve(place);
    pen = {pen.at, handle, is_cubic};
  }
}

glm::dmat3 affine(double a, double b, double c, double d, double e, double f) {
  return {a, b, 0, c, d, 0, e, f, 1};
}

glm::dmat3 transform_of(std::string_view name, std::vector<double> v, std::string_view place) {
  const std::size_t count = v.size();
  v.resize(6);
  const double angle = glm::radians(v[0]);
  if (name == "matrix" && count == 6) return affine(v[0], v[1], v[2], v[3], v[4], v[5]);
  if (name == "translate" && (count == 1 || count == 2)) return affine(1, 0, 0, 1, v[0], v[1]);
  if (name == "scale" && (count == 1 || count == 2)) return affine(v[0], 0, 0, v[count - 1], 0, 0);
  if (name == "translatex" && count == 1) return affine(1, 0, 0, 1, v[0], 0);
  if (name == "translatey" && count == 1) return affine(1, 0, 0, 1, 0, v[0]);
  if (name == "skewx" && count == 1) return affine(1, 0, std::tan(angle), 1, 0, 0);
  if (name == "skewy" && count == 1) return affine(1, std::tan(angle), 0, 1, 0, 0);
  if (name == "rotate" && (count == 1 || count == 3)) {
    return affine(std::cos(angle), std::sin(angle), -std::sin(angle), std::cos(angle), v[1], v[2]) *
           affine(1, 0, 0, 1, -v[1], -v[2]);
  }
  fail(place, "'{}' with {} numbers is not a transform", excerpt(name), count);
}

}  // namespace

void refuse_curve(std::string_view place) {
  fail(place, "this shape is curved, so it has no end of normals; make its sides straight lines");
}

Loop parse_points(std::string_view text, std::string_view place) {
  Loop loop;
  while (has_more(text)) loop.push_back({take_number(text, place), take_number(text, place), 0});
  return loop;
}

std::vector<Loop> parse_path(std::string_view text, std::string_view place) {
  std::vector<Loop> loops;
  Pen pen;
  char command = 0;
  while (has_more(text)) {
    const bool named = std::isalpha(static_cast<unsigned char>(text[0])) != 0;
    if (named) command = std::exchange(text, text.substr(1)).front();
    const auto kind = static_cast<char>(std::tolower(command));
    if (loops.empty() && kind != 'm') fail(place, "a path starts with M");
    if (kind == 'z' && named) {
      const Position start = loops.back().front();
      pen = {{start[0], start[1]}};
      loops.push_back({start});
      continue;
    }
    read_segment(text, kind, kind == command ? pen.at : glm::dvec2(0), pen, place);
    // Further points after a move are lines.
    if (kind == 'm' && named) loops.emplace_back();
    loops.back().push_back({pen.at.x, pen.at.y, 0});
  }
  return loops;
}

glm::dmat3 parse_transform(std::string_view text, std::string_view place) {
  glm::dmat3 whole(1);
  while (!(text = trimmed(text)).empty() && text != "none") {
    if (text.starts_with(',')) text.remove_prefix(1);
    const std::size_t open = text.find('(');
    const std::size_t close = text.find(')', open);
    if (close == std::string_view::npos) fail(place, "'{}' is not a transform", excerpt(text));
    const std::string within = fmt::format("{}: transform", place);
    std::vector<double> numbers;
    for (std::string_view list = text.substr(open + 1, close - open - 1); has_more(list);) {
      numbers.push_back(take_number(list, within));
      if (list.starts_with("px")) list.remove_prefix(2);
      if (list.starts_with("deg")) list.remove_prefix(3);
    }
    whole *= transform_of(lower_case(trimmed(text.substr(0, open))), numbers, place);
    text.remove_prefix(close + 1);
  }
  return whole;
}

}  // namespace tilewright::svg
