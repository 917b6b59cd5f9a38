#include "run/play_throughs.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/checkpoint.hpp"

namespace tilewright {
namespace {

constexpr std::size_t most_faulty_cells = 100;

PlayThrough::Positions positions_of(const std::vector<std::uint32_t>& cells, const Shape& shape,
                                    std::size_t most = SIZE_MAX) {
  PlayThrough::Positions positions(std::min(cells.size(), most));
  for (std::size_t index = 0; index < positions.size(); ++index) {
    checkpoint_at_turn(index);
    const Point at = shape.point(cells[index]);
    positions[index].assign(at.begin(), at.begin() + shape.dims);
  }
  return positions;
}

}  // namespace

std::vector<PlayThrough> play_throughs(const Content& content, const Shape& shape,
                                       const std::vector<Play>& plays) {
  std::vector<PlayThrough> all;
  for (const Play& play : plays) {
    const ConstraintEntry& entry = content.steering.constraints[play.constraint];
    const auto* reach = std::get_if<Reach>(&entry.rule);
    const bool is_to_a_side = reach != nullptr && std::holds_alternative<Side>(reach->to);
    const auto reached = std::count(play.reached.begin(), play.reached.end(), true);
    all.push_back({.type = std::string(constraint_type(entry)),
                   .text = constraint_text(entry),
                   .place = entry.place,
                   .reached = static_cast<std::uint64_t>(reached),
                   .goals = is_to_a_side ? 1 : play.goals.size(),
                   .way = positions_of(play.way, shape),
                   .keys = positions_of(play.keys, shape),
                   .shortest = play.shortest,
                   .faults = play.faults,
                   .missed = positions_of(play.missed, shape, most_faulty_cells),
                   .stuck = positions_of(play.stuck, shape, most_faulty_cells),
                   .blockers = positions_of(play.blockers, shape, most_faulty_cells),
                   .traps = positions_of(play.traps, shape, most_faulty_cells)});
  }
  return all;
}

std::string to_text(const PlayThrough& play) {
  if (play.way.empty()) return play.text + ": it cannot be finished";
  const std::size_t moves = play.way.size() - 1;
  std::string text = fmt::format("{}: {} takes {} move{}, from {}", play.text,
                                 play.shortest ? "the shortest way" : "one way", moves,
                                 moves == 1 ? "" : "s", fmt::join(play.way.front(), ","));
  for (const std::vector<int>& key : play.keys) {
    const char* first = play.keys.size() == 1 ? " by the key at" : " by the keys at";
    text += fmt::format("{} {}", &key == play.keys.data() ? first : " and", fmt::join(key, ","));
  }
  text += fmt::format(" to {}", fmt::join(play.way.back(), ","));
  if (play.goals > 1 && play.shortest) text += fmt::format(", the nearest of {} goals", play.goals);
  return text;
}

}  // namespace tilewright
