#include "solver/likeness/guide.hpp"

#include "base/logarithm.hpp"
#include "solver/backtracker.hpp"

namespace tilewright {
namespace {

/// The squared distances within which neighbours are continued, and anchors are sought.
constexpr int continuation_reach = 4;
constexpr int anchor_reach = 18;
/// How many places of each kind a round offers, at full reach. A small patch is worth fewer.
constexpr int similar_places = 24;
constexpr int random_places = 16;
constexpr int well_placed = 24;
constexpr int per_anchor = 8;
/// While the best place has a worse mismatch than this, there are further rounds.
constexpr int poor_mismatch = 60;
constexpr int most_rounds = 3;
/// Where so many repairs have failed, copying is what stands in the way.
constexpr int most_failures = 2;
/// In a draw, a tile that is 1% behind is about this many percent likelier.
constexpr Log steepness = 8;
/// In the units of Counts::work.
constexpr int work_for_a_round = 32;

}  // namespace

Guide::Guide(Wave& wave)
    : wave_(wave),
      finishes_structures_(exemplar_.has_background() && exemplar_.traits().pairs),
      is_steered_(std::ranges::any_of(wave.problem().constraints, &ConstraintMaker::soft)) {}

void Guide::begin() {
  map_.reset();
  runs_.clear();
  density_.clear();
  refiner_.reset();
  usages_.clear();
  usages_.resize(wave_.problem().zones.size() + 1);
  loose_ends_.clear();
  withdrawn_ = false;
  for (auto cell = static_cast<Cell>(wave_.cells()); cell-- > 0;) {
    checkpoint_at_turn(cell);
    if (const Origin kept = origin(cell)) note_loose_ends(cell, exemplar_.tile(kept));
  }
}

void Guide::update(std::span<const Cell> changed) {
  for (const Cell cell : changed) {
    const auto [before, now] = map_.update(cell);
    if (before == now) continue;
    const Point at = shape_.point(cell);
    const Tile plain = exemplar_.traits().plain;
    if (before != no_origin) {
      usage_of(cell).remove(before);
      density_.add(at, exemplar_.tile(before) != plain, -1);
    }
    if (now == no_origin) continue;
    const Tile tile = exemplar_.tile(now);
    usage_of(cell).add(now);
    density_.add(at, tile != plain, 1);
    if (tile != plain) runs_.add(now, at);
    note_loose_ends(cell, tile);
  }
}

Usage& Guide::usage_of(Cell cell) {
  const Problem& problem = wave_.problem();
  auto& usage = usages_[problem.weights_number(cell)];
  if (!usage) usage = std::make_unique<Usage>(problem, problem.zone(cell));
  return *usage;
}

/// A structure is a room if the samples have rooms, and otherwise any connected content.
void Guide::note_loose_ends(Cell cell, Tile tile) {
  const bool is_structure = finishes_structures_ && tile != exemplar_.traits().plain;
  if (!exemplar_.has_rooms() && !is_structure) return;
  for (int side = 1; side <= 2 * shape_.dims; ++side) {
    const OriginMap::Spot spot = map_.spot(cell) + map_.frame().to_offset[side];
    if (!map_.is_open(spot) || !several(wave_.domain(map_.cell(spot)))) continue;
    if (!exemplar_.has_rooms() ||
        room_round(shape_.point(cell)).spans(neighbourhood_.offsets[side].by)) {
      loose_ends_.push_back(map_.cell(spot));
    }
  }
}

std::optional<Cell> Guide::loose_end() {
  while (!loose_ends_.empty() && !map_.is_open(map_.spot(loose_ends_.back()))) {
    loose_ends_.pop_back();
  }
  return loose_ends_.empty() ? std::nullopt : std::optional(loose_ends_.back());
}

PatchLimits Guide::room_round(const Point& at) const {
  if (!exemplar_.has_rooms()) return {};
  const Point inside = MapPosition(likeness_, at).in_room();
  const Point& room = exemplar_.traits().period;
  return {.low = {-inside[0], -inside[1]}, .high = {room[0] - inside[0], room[1] - inside[1]}};
}

bool Guide::is_in_begun_room(Cell cell, const Point& at) const {
  if (!exemplar_.has_rooms()) return false;
  const PatchLimits room = room_round(at);
  for (int side = 1; side <= 2 * shape_.dims; ++side) {
    const Mark mark = *map_.marks(map_.spot(cell) + map_.frame().to_offset[side]);
    if (mark != no_mark && room.spans(neighbourhood_.offsets[side].by)) return true;
  }
  return false;
}

std::span<const PatchCell> Guide::choose(const ChoiceRequest& request, Random& random) {
  const Cell cell = last_cell_ = request.cell;
  const bool may_patch = !std::exchange(withdrawn_, false) && request.may_patch && !is_steered_;
  if (request.failures >= most_failures) return draw(request, nullptr, random);
  Usage& usage = usage_of(cell);
  usage.refresh();
  // So small a sample has no shape that its rules do not keep.
  if (reach_ == 1 && !exemplar_.traits().pairs) return draw(request, &usage, random);
  const Point at = shape_.point(cell);
  surroundings_.look(cell);
  scorer_.begin({.request = request,
                 .at = at,
                 .usage = &usage,
                 .crowding = usage.excess(density_.round(at)),
                 .continues = refiner_.begun() || loose_end() == cell,
                 .only_joins = refiner_.begun() || is_in_begun_room(cell, at)});

  offer_continuations(cell, random);
  find_anchors(cell, at);
  const auto for_reach = [&](int count) { return count * std::min(reach_, 7) / 7; };
  for (int round = 0; round < most_rounds; ++round) {
    const int offered = offer_similar_places(for_reach(similar_places), random);
    offer_random_places(request, at, for_reach(similar_places + random_places) - offered, random);
    wave_.add_work(work_for_a_round);
    if (scorer_.best() != no_origin && scorer_.best_mismatch() <= poor_mismatch) break;
  }
  if (scorer_.best() == no_origin) return {};

  PatchLimits limits = room_round(at);
  limits.radius = may_patch ? reach_ - 1 : 0;
  limits.usage = &usage;
  limits.far_sides = scorer_.position().far_sides(scorer_.best());
  return cutter_.cut(cell, scorer_.best(), surroundings_, limits);
}

/// By the weights, and with a `usage` toward the tiles that are behind. It avoids those that start
/// rays.
std::span<const PatchCell> Guide::draw(const ChoiceRequest& request, const Usage* usage,
                                       Random& random) {
  weighed_.clear();
  for (auto [tile, weight] : request.candidates) {
    if (exemplar_.traits().rays[tile] != 0) continue;
    const Log excess = usage != nullptr ? std::clamp<Log>(steepness * usage->excess(tile),
                                                          -3 * doubling, 3 * doubling)
                                        : 0;
    weighed_.push_back({tile, power_of(log_of(weight) - 3 * doubling - excess)});
  }
  if (weighed_.empty()) return {};
  drawn_ = {request.cell, draw_tile(weighed_, random)};
  return {&drawn_, 1};
}

void Guide::withdraw() {
  withdrawn_ = true;
  loose_ends_.push_back(last_cell_);
}

void Guide::offer_continuations(Cell cell, Random& random) {
  continuations_.clear();
  const std::size_t near =
      neighbourhood_.within(std::min(continuation_reach, reach_ * reach_ - 1)).size();
  for (std::size_t offset = 1; offset < near; ++offset) {
    const Origin beside = map_.origin(map_.spot(cell) + map_.frame().to_offset[offset]);
    if (beside == no_origin) continue;
    const Origin origin = exemplar_.home(beside - exemplar_.frame(beside).to_offset[offset]);
    if (std::ranges::find(continuations_, origin) != continuations_.end()) continue;
    continuations_.push_back(origin);
    scorer_.offer(origin, false, random);
  }
}

/// The rarest come first, since they say most about the spot.
void Guide::find_anchors(Cell cell, const Point& at) {
  anchors_.clear();
  const int row = shape_.dims > 1 ? map_.frame().stride[1] : 0;
  // All of an anchor lies in the neighbourhood.
  const int radius = neighbourhood_radii(shape_.dims)[0];
  const std::span<const Neighbourhood::Offset> near =
      neighbourhood_.within(std::min({anchor_reach, radius * radius - 1, 2 * reach_ * reach_}));
  for (int offset = 1; offset < std::ssize(near); ++offset) {
    const Mark* marks = map_.marks(map_.spot(cell) + map_.frame().to_offset[offset]);
    const auto is_decided = [](const Mark* middle) {
      return middle[0] != no_mark && middle[-1] != no_mark && middle[1] != no_mark;
    };
    if (!is_decided(marks) || !is_decided(marks + row) || !is_decided(marks - row)) continue;
    const Point& by = near[offset].by;
    const Anchor anchor{
        exemplar_.resembling(marks, row, exemplar_.parity({at[0] + by[0], at[1] + by[1]})), offset};
    if (anchor.places.empty()) continue;
    const auto rarity = [](const Anchor& other) { return other.places.size(); };
    anchors_.insert(std::ranges::upper_bound(anchors_, anchor.places.size(), {}, rarity), anchor);
  }
}

/// Returns how many it offered.
int Guide::offer_similar_places(int most, Random& random) {
  int offered = 0;
  for (const auto& [places, offset] : anchors_) {
    const int count = std::min({static_cast<int>(places.size()), per_anchor, most - offered});
    for (int i = 0; i < count; ++i) {
      const Origin place = places[count == std::ssize(places) ? i : random.below(places.size())];
      scorer_.offer(exemplar_.home(place - exemplar_.frame(place).to_offset[offset]), true, random);
    }
    offered += count;
  }
  return offered;
}

/// Places that only hold one of the cell's tiles, or that suit its position in the map.
void Guide::offer_random_places(const ChoiceRequest& request, const Point& at, int count,
                                Random& random) {
  const std::span<const Candidate> candidates = request.candidates;
  running_weights_.clear();
  std::uint64_t total = 0;
  for (const Candidate& candidate : candidates)
    running_weights_.push_back(total += candidate.weight);
  for (int i = 0; i < count; ++i) {
    // Some are drawn without weights, so that rare things get their turn.
    const std::size_t drawn =
        i % 4 == 3 ? random.below(candidates.size())
                   : std::ranges::upper_bound(running_weights_, random.next() % total) -
                         running_weights_.begin();
    const std::span<const Origin> places =
        exemplar_.holding(candidates[drawn].tile, exemplar_.parity(at));
    if (!places.empty()) scorer_.offer(places[random.below(places.size())], true, random);
  }
  if (!MapPosition::matters(likeness_)) return;
  const MapPosition& position = scorer_.position();
  for (int i = 0; i < well_placed; ++i) scorer_.offer(position.draw_place(random), true, random);
}

}  // namespace tilewright
