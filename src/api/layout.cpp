// Where cells lie in a map's picture, and views of a part of that.
#include <cmath>
#include <limits>

#include "api/pictures.hpp"
#include "base/fail.hpp"
#include "render/viewer.hpp"
#include "tilewright/generator.hpp"

namespace tilewright {
namespace {

std::shared_ptr<const CellGeometry> geometry_of(const Source& source) {
  return source.geometry([&] { return std::make_shared<const CellGeometry>(style_of(source, 1)); });
}

/// Of a cell about which nothing is known.
double open_entropy(const Model& model) {
  std::vector<Share> shares(model.values.size());
  for (Tile tile = 0; tile < model.rules->tiles(); ++tile) {
    shares[model.pattern(tile).front()].weight += model.rules->weights[tile];
  }
  return entropy_of(shares);
}

}  // namespace

Picture Run::view(const Viewport& viewport, Shading shading) const {
  if (viewport.width < 1 || viewport.height < 1) {
    fail("view", "a picture cannot be {}x{}", viewport.width, viewport.height);
  }
  if (viewport.shrink < 1) fail("shrink", "{} is below 1", viewport.shrink);
  const Source& source = run_->source();
  if (!viewer_) viewer_ = std::make_shared<Viewer>(geometry_of(source), style_of(source, 1));
  const Map map = run_->snapshot();
  return picture_of(
      shading == Shading::blend
          ? viewer_->draw(map, run_->mix(), viewport)
          : viewer_->draw_entropy(map, run_->mix(), open_entropy(source.model()), viewport));
}

Layout Generator::layout() const {
  if (const auto [width, height] = geometry_of(*source_)->extent();
      std::max(width, height) > std::numeric_limits<int>::max()) {
    fail("layout", "{}x{} pixels are too many to count", width, height);
  }
  return Layout(source_);
}

int Layout::width() const {
  return static_cast<int>(geometry_of(*source_)->extent().width);
}

int Layout::height() const {
  return static_cast<int>(geometry_of(*source_)->extent().height);
}

int Layout::corners() const {
  return geometry_of(*source_)->corners();
}

std::vector<float> Layout::outlines() const {
  std::vector<float> numbers;
  for (const Vec2 corner : geometry_of(*source_)->outlines())
    numbers.insert(numbers.end(), {corner.x, corner.y});
  return numbers;
}

std::vector<std::uint32_t> Layout::cells_at(double x, double y, double radius) const {
  constexpr double furthest = 1e12;
  if (!(std::abs(x) <= furthest && std::abs(y) <= furthest && radius >= 0 && radius <= furthest)) {
    fail("brush", "{},{} with a radius of {} is out of range", x, y, radius);
  }
  std::vector<std::uint32_t> cells =
      geometry_of(*source_)->cells_at(Vec2(x, y), static_cast<float>(radius));
  const std::vector<bool>& absent = source_->grid().absent;
  std::erase_if(cells, [&](std::uint32_t cell) { return !absent.empty() && absent[cell]; });
  return cells;
}

}  // namespace tilewright
