#include "solver/map_position.hpp"

#include <cstdlib>

namespace tilewright {
namespace {

constexpr int out_of_step_cost = 300;
/// For a place at the very other end of its sample.
constexpr int height_cost = 600;
/// A ray may be longer than it is in its sample by this percentage of the sample.
constexpr int ray_slack_percent = 25;

}  // namespace

MapPosition::MapPosition(const Likeness& likeness, const Point& at) : likeness_(&likeness) {
  for (int axis = 0; axis < max_dims; ++axis) {
    at_[axis] = at[axis] + likeness.corner[axis];
    const int extent = likeness.extent[axis];
    if (extent > 0 && (at_[axis] < 0 || at_[axis] >= extent))
      at_[axis] = floor_mod(at_[axis], extent);
  }
}

bool MapPosition::matters(const Likeness& likeness) {
  return likeness.aligned != Axes{} || likeness.exemplar->traits().period != Point{1, 1, 1, 1};
}

int MapPosition::wanted(const Frame& frame, int axis) const {
  return static_cast<int>(std::int64_t{at_[axis]} * frame.shape.size[axis] /
                          likeness_->extent[axis]);
}

int MapPosition::misplacement(Origin origin) const {
  const Frame& frame = likeness_->exemplar->frame(origin);
  const Point& period = likeness_->exemplar->traits().period;
  const Point there = frame.point(origin);
  int cost = 0;
  for (int axis = 0; axis < frame.shape.dims; ++axis) {
    if (likeness_->aligned[axis]) {
      const std::int64_t off = std::abs(there[axis] - wanted(frame, axis));
      cost += static_cast<int>(height_cost * off / frame.shape.size[axis]);
    } else if (period[axis] > 1 && (there[axis] - at_[axis]) % period[axis] != 0) {
      cost += out_of_step_cost;
    }
  }
  return cost;
}

Origin MapPosition::draw_place(Random& random) const {
  const Exemplar& exemplar = *likeness_->exemplar;
  const std::span<const Frame> frames = exemplar.frames();
  const Frame& frame = frames[random.below(frames.size())];
  Point there{};
  for (int axis = 0; axis < frame.shape.dims; ++axis) {
    const int period = exemplar.traits().period[axis];
    const auto turn = static_cast<int>(random.below((frame.shape.size[axis] - 1) / period + 1));
    there[axis] = likeness_->aligned[axis] ? wanted(frame, axis)
                                           : turn * period + floor_mod(at_[axis], period);
  }
  const bool serves = frame.shape.contains(there) && exemplar.parity(there) == exemplar.parity(at_);
  return serves ? exemplar.home(frame.start + frame.step(there)) : no_origin;
}

Sides MapPosition::far_sides(Origin origin) const {
  const Frame& frame = likeness_->exemplar->frame(origin);
  const Point there = frame.point(origin);
  Sides sides = 0;
  for (int axis = 0; axis < frame.shape.dims; ++axis) {
    const int extent = likeness_->extent[axis];
    const bool endless = extent == 0 || likeness_->wraps[axis];
    const int before = at_[axis] - there[axis];
    const int after = extent - frame.shape.size[axis] - before;
    const int slack = frame.shape.size[axis] * ray_slack_percent / 100;
    if (endless || before > slack) sides |= 1U << side_of(axis, false);
    if (endless || after > slack) sides |= 1U << side_of(axis, true);
  }
  return sides;
}

Point MapPosition::in_room() const {
  const Point& period = likeness_->exemplar->traits().period;
  return {floor_mod(at_[0], period[0]), floor_mod(at_[1], period[1])};
}

}  // namespace tilewright
