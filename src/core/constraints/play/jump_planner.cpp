#include "constraints/play/jump_planner.hpp"

#include "base/limits.hpp"

namespace tilewright::constraints {
namespace {

/// What keeps the player up, if anything.
enum Pose : std::uint8_t { on_ground, in_air, in_ladder, on_ladder };

/// Walking is preferred to a jump that gains nothing.
constexpr Price take_off_price = 2;

class JumpPlanner final : public Planner {
 public:
  explicit JumpPlanner(const Game& game) : Planner(game.network, poses_in(game)), game_(game) {
    const auto add = [&](const Jump& arc, std::initializer_list<Pose> poses) {
      for (const Pose pose : poses) arcs_from_[pose].push_back(arcs_.size());
      arcs_.push_back(arc);
    };
    for (const int dx : {1, -1}) {
      add({{dx, 0}}, {on_ground, in_ladder, on_ladder});
      add({{dx, 1}}, {in_air});
    }
    add({{0, 1}}, {in_air, in_ladder, on_ladder});
    add({{0, -1}}, {in_ladder});
    first_jump_ = arcs_.size();
    for (const Jump& jump : *game.jumps) add(jump, {on_ground, in_ladder, on_ladder});
  }

  [[nodiscard]] bool is_at_rest(Node node) const override { return node % poses_ != in_air; }

 private:
  /// A move is an arc, and the last of its cells that the player enters.
  static constexpr std::uint32_t cells_in_an_arc = limits::jump_cells;

  static std::uint32_t poses_in(const Game& game) { return none(game.ladder.values()) ? 2 : 4; }

  /// Calls `need(wish)` for what the pose takes. Returns false if it cannot be.
  bool for_each_need(Position at, Position below, std::uint32_t pose, const auto& need) const {
    if (pose == in_ladder) {
      need(game_.ladder.lead_to(at));
    } else if (pose == in_air) {
      if (poses_ > in_ladder) need(game_.ladder.lead_away(at));
      if (below != nowhere) need(game_.ladderless.lead_to(below));
    } else if (below == nowhere) {
      return false;
    } else {
      need(pose == on_ground ? network_.members().lead_away(below) : game_.ladder.lead_to(below));
    }
    return true;
  }

  /// `passed_` must stay open, and so cannot be the ground.
  void arrive(Node from, std::uint32_t move, Position at, Position below, std::uint64_t price) {
    for (std::uint32_t pose = 0; pose < poses_; ++pose) {
      if (is_settled(at * poses_ + pose)) continue;
      if (pose == on_ground && std::ranges::find(passed_, below) != passed_.end()) continue;
      std::uint64_t whole = price;
      if (for_each_need(at, below, pose,
                        [&](const Wish& wish) { whole += editor_->price(wish); })) {
        offer(from, move, at * poses_ + pose, whole);
      }
    }
  }

  void enter(Position source) override {
    passed_.clear();
    arrive(no_node, 0, source, game_.below(source),
           editor_->price(network_.members().lead_to(source)));
  }

  void expand(Node from) override {
    const Point at = game_.point(position(from));
    const std::uint32_t pose = from % poses_;
    const Position ground = pose == on_ground ? game_.beside(at, 0, 1) : nowhere;
    std::uint64_t visits = 0;
    for (const std::size_t arc : arcs_from_[pose]) {
      passed_.assign(1, position(from));
      std::uint64_t price = arc >= first_jump_ ? take_off_price : 0;
      for (std::uint32_t made = 0; made < arcs_[arc].size() && price < unaffordable; ++made) {
        const auto [dx, dy] = arcs_[arc][made];
        const Position to = game_.beside(at, dx, dy);
        if (to == nowhere || to == ground) break;
        price += 1 + editor_->price(network_.members().lead_to(to)) + toll(to);
        arrive(from, arc * cells_in_an_arc + made, to, game_.beside(at, dx, dy + 1), price);
        passed_.push_back(to);
        ++visits;
      }
    }
    checkpoint(visits);
    editor_->add_work(visits / 2);
  }

  void describe(Node from, std::uint32_t move, Node to, Way& way) const override {
    const auto pass = [&](Position at) {
      way.positions.push_back(at);
      way.needs.push_back(network_.members().lead_to(at));
    };
    for (std::uint32_t made = 0; from != no_node && made < move % cells_in_an_arc; ++made) {
      const auto [dx, dy] = arcs_[move / cells_in_an_arc][made];
      pass(game_.beside(game_.point(position(from)), dx, dy));
    }
    pass(position(to));
    for_each_need(position(to), game_.below(position(to)), to % poses_,
                  [&](const Wish& wish) { way.needs.push_back(wish); });
  }

  const Game& game_;
  /// Steps and falls are arcs of one cell. The jumps follow them.
  std::vector<Jump> arcs_;
  std::size_t first_jump_ = 0;
  std::array<std::vector<std::size_t>, 4> arcs_from_;  ///< by pose
  std::vector<Position> passed_;                       ///< by the move at hand
};

}  // namespace

std::unique_ptr<Planner> jump_planner(const Game& game) {
  return std::make_unique<JumpPlanner>(game);
}

}  // namespace tilewright::constraints
