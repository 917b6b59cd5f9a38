#include "solver/likeness/scorer.hpp"

#include <cstdlib>

#include "base/logarithm.hpp"

namespace tilewright {
namespace {

// The costs were tuned together on the `likeness` benchmark, at the middle of the dial.

constexpr int jump_cost = 6;
constexpr int usual_noise = 16;
/// Out in the open, any structure may begin, so chance has so many times its usual say.
constexpr int noise_in_the_open = 3;
/// For places that have been copied once more often than the average.
constexpr int wear_cost = 40;
/// For tiles that have twice their share.
constexpr int excess_cost = 180;
/// For a cell whose own tile has twice a share that weights have doubled or halved.
constexpr int unwanted_cost = 250;
/// For a tile that the constraints make half as likely.
constexpr int steering_cost = 32;
/// A map starts upright, since one whose parts must all lie one way would otherwise end up turned.
constexpr int turned_start_cost = 1000;
/// For a place that is out of step with the period.
constexpr int out_of_step_cost = 300;
/// For a place at the very other end of its sample.
constexpr int height_cost = 600;
/// A ray may be longer than it is in its sample by this percentage of the sample.
constexpr int ray_slack_percent = 25;
/// For a patch that is all ray.
constexpr int ray_cost = 500;
/// For each cell of a door that leads nowhere.
constexpr int door_cost = 100;
/// For a run that has reached its limit. It rises with the fourth power of the length.
constexpr int pasting_cost = 66;
/// The limit is this percentage of a sample's content, within the bounds below.
constexpr int run_percent = 10;
constexpr int shortest_run_limit = 30;
constexpr int longest_run_limit = 450;
/// The slower costs are reckoned only for a place that is no further than this behind the best.
constexpr int within_reach = 60;

/// Doubles with each quarter turn of the dial toward faithful.
std::int64_t scaled_by_dial(std::int64_t at_middle, int percent) {
  constexpr Log unit_bits = 8;
  return at_middle * static_cast<std::int64_t>(
                         power_of((unit_bits - 2) * doubling + percent * doubling / 25)) >>
         unit_bits;
}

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

BoxSides MapPosition::far_sides(Origin origin) const {
  const Frame& frame = likeness_->exemplar->frame(origin);
  const Point there = frame.point(origin);
  BoxSides sides = 0;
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

Scorer::Scorer(Wave& wave, OriginMap& map, const Surroundings& surroundings, const Runs& runs)
    : GuidePart(wave, map),
      surroundings_(surroundings),
      runs_(runs),
      position_matters_(MapPosition::matters(likeness_)),
      least_noise_(static_cast<int>(scaled_by_dial(usual_noise, 100 - likeness_.percent))),
      run_limit_(scaled_by_dial(std::clamp<std::int64_t>(exemplar_.content() * run_percent / 100,
                                                         shortest_run_limit, longest_run_limit),
                                likeness_.percent)),
      steering_(wave.problem().constraints.empty() ? 0 : exemplar_.tile_counts().size()) {
  if (!exemplar_.has_rooms()) return;
  std::array<std::uint64_t, 256> places{};
  for (std::size_t tile = 0; tile < exemplar_.tile_counts().size(); ++tile) {
    places[exemplar_.traits().marks[tile]] += exemplar_.tile_counts()[tile];
  }
  const std::uint64_t all = std::accumulate(places.begin(), places.end(), std::uint64_t{0});
  for (std::size_t mark = 1; mark < places.size(); ++mark) is_rare_[mark] = 16 * places[mark] < all;
}

void Scorer::begin(const Question& question) {
  question_ = question;
  position_.emplace(likeness_, question.at);
  const bool in_the_open = exemplar_.has_background() && !question.continues;
  noise_ = (least_noise_ * (in_the_open ? noise_in_the_open : 1)) << question.request.failures;
  best_ = no_origin;
  best_cost_ = INT_MAX;
  if (!steering_.empty()) note_steering();
}

void Scorer::note_steering() {
  const Problem& problem = wave_.problem();
  const std::vector<std::uint32_t>& weights =
      problem.weights_in(problem.zone(question_.request.cell));
  for (const auto& [tile, steered] : question_.request.candidates) {
    steering_[tile] =
        static_cast<int>(steering_cost * (log_of(weights[tile]) - log_of(steered)) / doubling);
  }
}

void Scorer::offer(Origin origin, bool jumps, Random& random) {
  if (origin == no_origin) return;
  const Tile tile = exemplar_.tile(origin);
  if (!has(wave_.domain(question_.request.cell), tile)) return;
  const int mismatch = surroundings_.mismatch(origin);
  int cost = mismatch + (jumps ? jump_cost : 0) + static_cast<int>(random.below(noise_));
  cost += unwanted_cost * question_.usage->unwanted(tile) / static_cast<int>(doubling);
  if (!steering_.empty()) cost += steering_[tile];
  if (surroundings_.sees_nothing() && !exemplar_.is_upright(origin)) cost += turned_start_cost;
  if (position_matters_) cost += position_->misplacement(origin);
  if (cost - within_reach >= best_cost_) return;

  cost += pasting(origin);
  if (!question_.only_joins) {
    cost += overuse(origin);
    if (exemplar_.has_rooms()) cost += blind_doors(origin);
  }
  if (cost >= best_cost_) return;
  cost += surroundings_.misfit(origin);
  if (cost < best_cost_ && exemplar_.has_rays()) cost += straying(origin);
  if (cost >= best_cost_) return;
  best_ = origin;
  best_cost_ = cost;
  best_mismatch_ = mismatch;
}

/// Below 0 if what the place would bring has been copied less than is its due.
int Scorer::overuse(Origin origin) const {
  const int* to_offset = exemplar_.frame(origin).to_offset.data();
  const Usage& usage = *question_.usage;
  const Tile plain = exemplar_.traits().plain;
  int wear = 0;
  int excess = 0;
  int places = 0;
  for (const int offset : surroundings_.ahead()) {
    const Origin place = origin + to_offset[offset];
    const Tile tile = exemplar_.tile(place);
    if (tile == no_tile) continue;
    wear += usage.wear(place);
    excess += usage.excess(tile) + (tile == plain ? 0 : question_.crowding * 3 / 2);
    ++places;
  }
  // Without bounds, a rare tile could pay for any seam.
  constexpr int copy = Usage::one_copy;
  constexpr int twice = doubling;
  const int cost = wear_cost * std::clamp(wear / places, -2 * copy, 3 * copy) / copy +
                   excess_cost * std::clamp(excess / places, -3 * twice / 2, 3 * twice / 2) / twice;
  return question_.continues ? cost * 5 / 8 : cost;
}

int Scorer::pasting(Origin origin) const {
  // A room is finished before its run is judged.
  const Point& room = exemplar_.traits().period;
  const std::int64_t grace =
      question_.only_joins ? run_limit_ + 2 * std::int64_t{room[0]} * room[1] : 0;
  const std::int64_t run = runs_.length(origin, question_.at) - grace;
  if (run <= 0) return 0;
  const std::int64_t sixteenths = std::min<std::int64_t>(16 * run / run_limit_, 64);
  return static_cast<int>(pasting_cost * sixteenths * sixteenths * sixteenths * sixteenths >> 16);
}

/// For rays that would be longer than in the sample. One in the cell itself is certain.
int Scorer::straying(Origin origin) const {
  const BoxSides far_sides = position_->far_sides(origin);
  const auto strays = [&](Origin place) {
    const Tile tile = exemplar_.tile(place);
    return tile != no_tile && (exemplar_.traits().rays[tile] & far_sides) != 0;
  };
  const int* to_offset = exemplar_.frame(origin).to_offset.data();
  const std::span<const int> ahead = surroundings_.ahead();
  const auto astray =
      std::ranges::count_if(ahead, [&](int offset) { return strays(origin + to_offset[offset]); });
  return (strays(origin) ? ray_cost : 0) + static_cast<int>(ray_cost * astray / std::ssize(ahead));
}

/// Rooms meet at something rare in their walls, which may lie outside the neighbourhood. This
/// counts the cells just outside the cell's room where either the map or the sample has such a
/// thing, and the other has not.
int Scorer::blind_doors(Origin origin) const {
  const Frame& sample = exemplar_.frame(origin);
  const Point there = sample.point(origin);
  const Point& room = exemplar_.traits().period;
  const Point inside = position_->in_room();
  const auto mark_in = [](const Frame& frame, Point at, const Point& by, const auto& holder) {
    for (const int axis : {0, 1}) {
      at[axis] += by[axis];
      if (at[axis] < -1 || at[axis] > frame.shape.size[axis]) return no_mark;
    }
    return *holder.marks(frame.start + frame.step(at));
  };
  int doors = 0;
  for (const int axis : {0, 1}) {
    for (const int across : {-1, room[1 - axis]}) {
      for (int along = 0; along < room[axis]; ++along) {
        Point by{-inside[0], -inside[1]};
        by[axis] += along;
        by[1 - axis] += across;
        const Mark ours = mark_in(map_.frame(), question_.at, by, map_);
        if (ours == no_mark) continue;
        const Mark theirs = mark_in(sample, there, by, exemplar_);
        doors += ours != theirs && (is_rare_[ours] || is_rare_[theirs]) ? 1 : 0;
      }
    }
  }
  return door_cost * doors;
}

}  // namespace tilewright
