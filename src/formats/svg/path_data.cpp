#include "formats/svg/path_data.hpp"

#include <fast_float/fast_float.h>
#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>
#include <glm/vec2.hpp>

#include <algorithm>
#include <cctype>
#include <cmath>
#include <optional>
#include <utility>

#include "base/fail.hpp"
#include "text/text.hpp"

namespace tilewright::svg {
namespace {

/// Numbers need no separator where the next one's sign or point tells them apart: "1-2.5.5".
class Scanner {
 public:
  Scanner(std::string_view text, std::string_view place) : text_(text), place_(place) {}

  bool done() {
    text_.remove_prefix(std::min(text_.find_first_not_of(" \t\r\n,"), text_.size()));
    return text_.empty();
  }

  bool at_letter() { return !done() && std::isalpha(static_cast<unsigned char>(text_[0])) != 0; }

  char letter() {
    const char first = text_.front();
    text_.remove_prefix(1);
    return first;
  }

  double number() {
    if (done()) fail(place_, "a number is missing at the end of its coordinates");
    if (text_.starts_with('+')) text_.remove_prefix(1);
    double value = 0;
    const auto [stop, error] =
        fast_float::from_chars(text_.data(), text_.data() + text_.size(), value);
    if (error != std::errc{} || !(std::abs(value) < 1e9)) {
      fail(place_, "expected a number below a billion at '{}'", excerpt(text_));
    }
    text_.remove_prefix(stop - text_.data());
    return value;
  }

  void skip(std::string_view unit) {
    if (text_.starts_with(unit)) text_.remove_prefix(unit.size());
  }

  glm::dvec2 point() {
    const double x = number();
    return {x, number()};
  }

 private:
  std::string_view text_;
  std::string_view place_;
};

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
void read_segment(Scanner& scanner, char command, glm::dvec2 origin, Pen& pen,
                  std::string_view place) {
  const Pen last = std::exchange(pen, {pen.at});
  if (command == 'h' || command == 'v') {
    const int axis = command == 'h' ? 0 : 1;
    pen.at[axis] = origin[axis] + scanner.number();
    return;
  }
  if (command == 'a') refuse_curve(place);
  if (std::string_view("mltsqc").find(command) == std::string_view::npos) {
    fail(place, "expected a command of a path, such as M or L, not '{}'", command);
  }
  const bool is_cubic = command == 'c' || command == 's';
  std::vector<glm::dvec2> handles;
  if (command == 's' || command == 't') {
    handles.push_back(last.was_cubic == is_cubic ? 2.0 * last.at - last.handle : last.at);
  }
  if (command == 'c' || command == 'q') handles.push_back(origin + scanner.point());
  if (is_cubic) handles.push_back(origin + scanner.point());
  pen.at = origin + scanner.point();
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
  for (Scanner scanner(text, place); !scanner.done();) {
    const glm::dvec2 point = scanner.point();
    loop.push_back({point.x, point.y, 0});
  }
  return loop;
}

std::vector<Loop> parse_path(std::string_view text, std::string_view place) {
  std::vector<Loop> loops;
  Pen pen;
  char command = 0;
  for (Scanner scanner(text, place); !scanner.done();) {
    const bool named = scanner.at_letter();
    if (named) command = scanner.letter();
    const auto kind = static_cast<char>(std::tolower(command));
    if (loops.empty() && kind != 'm') fail(place, "a path starts with M");
    if (kind == 'z' && named) {
      const Position start = loops.back().front();
      pen = {{start[0], start[1]}};
      loops.push_back({start});
      continue;
    }
    read_segment(scanner, kind, kind == command ? pen.at : glm::dvec2(0), pen, place);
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
    for (Scanner scanner(text.substr(open + 1, close - open - 1), within); !scanner.done();) {
      numbers.push_back(scanner.number());
      scanner.skip("px");
      scanner.skip("deg");
    }
    whole *= transform_of(lower_case(trimmed(text.substr(0, open))), numbers, place);
    text.remove_prefix(close + 1);
  }
  return whole;
}

}  // namespace tilewright::svg
