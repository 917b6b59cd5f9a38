// Each region too many, too few or too small is a fault, and so is each position too many in one.
// A region that is not wanted is erased or linked to another. One that is wanted is carved out.
#include "base/logarithm.hpp"
#include "constraints/mending/planner.hpp"
#include "constraints/mending/region_map.hpp"
#include "constraints/mending/squares.hpp"

namespace tilewright::constraints {
namespace {

/// Of so many regions that are drawn, the smallest is the one to go.
constexpr int rivals = 4;
/// So many positions are drawn in search of one in a region, before its positions are listed.
constexpr int draws_before_listing = 32;

constexpr std::uint32_t large_region = 32;
/// With this toll, a search for a link goes some steps along a region before it would rather dig.
constexpr Price step_toll = edit_price / 8;

class RegionMender final : public VisitingMender {
 public:
  RegionMender(const Network& network, const RegionBounds& bounds, Tiles tiles)
      : network_(network), bounds_(bounds), map_(network, tiles), planner_(network) {}

  [[nodiscard]] int weight() const override { return region_weight; }

  void hear(std::span<const Cell> changed) override {
    map_.hear(changed, [&](std::span<const Position> touched, int sign) {
      counted_.clear();
      for (const Position at : touched) {
        if (!map_.graph().contains(at)) continue;
        balance_.count(sign);
        counted_.insert(regions_.label(at));
      }
      for (const Label label : counted_.members()) {
        const std::int64_t faults = size_faults(regions_[label].size);
        size_faults_ += sign * faults;
        if (bounds_.max != SIZE_MAX) strain_ += sign * log_of(regions_[label].size);
        misfits_.set(label, sign > 0 && faults > 0);
      }
    });
    visits_ += map_.take_visits();
  }

  std::uint64_t faults() override { return size_faults_ + too_many() + too_few(); }

  /// The less alike the regions are in size, the sooner the small ones are gone.
  [[nodiscard]] std::int64_t strain() const override { return strain_; }

  void judged(bool helped) override {
    if (linked_) balance_.learn(*linked_, helped);
  }

  void mend(Editor& editor) override {
    linked_.reset();
    Random& random = editor.random();
    wishes_.clear();
    piece_.clear();
    if (!misfits_.empty() && (too_many() + too_few() == 0 || random.below(2) == 0)) {
      resize(editor, draw_from(misfits_.members(), random));
    } else if (too_many() > 0) {
      remove(editor, draw_extreme(random, std::less()));
    } else {
      add_region(editor);
    }
    editor.edit(wishes_);
    visits_ += map_.take_visits() + piece_.size() * usual_links;
  }

 private:
  using Label = Components::Label;

  [[nodiscard]] std::size_t number() const { return map_.labels().size(); }
  [[nodiscard]] std::size_t too_many() const { return number() - std::min(number(), bounds_.max); }
  [[nodiscard]] std::size_t too_few() const {
    return bounds_.min - std::min(number(), bounds_.min);
  }
  [[nodiscard]] std::int64_t size_faults(std::size_t size) const {
    return size < bounds_.min_size
               ? 1
               : static_cast<std::int64_t>(size - std::min(size, bounds_.max_size));
  }
  [[nodiscard]] bool is_in(Position at, Label label) const {
    return map_.graph().contains(at) && regions_.label(at) == label;
  }

  /// The smallest or the largest of a few.
  Label draw_extreme(Random& random, const auto& is_better) const {
    Label best = draw_from(map_.labels(), random);
    for (int turn = 1; turn < rivals; ++turn) {
      const Label other = draw_from(map_.labels(), random);
      if (is_better(regions_[other].size, regions_[best].size)) best = other;
    }
    return best;
  }

  /// From the least that a region may have up to `most`, and mostly in the upper half.
  std::size_t draw_size(std::size_t most, Random& random) const {
    const auto least = std::max<std::size_t>({bounds_.min_size, most / 2, 1});
    return most <= least ? least : least + random.below(most - least + 1);
  }

  void resize(Editor& editor, Label label) {
    const std::size_t size = regions_[label].size;
    if (size > bounds_.max_size) return split(editor, label, bounds_.max_size);
    const bool is_needed = number() <= bounds_.min;
    if (!is_needed && editor.random().below(4) != 0) return remove(editor, label);
    for (const Position at : regions_.positions(label)) piece_.insert(at);
    grow(editor, bounds_.min_size, [](Position) { return true; });
    if (is_needed) cut_off(editor);
  }

  /// Links it to another region if that is worth its price, and otherwise erases it. The link of a
  /// large one is sought near one of its positions.
  void remove(Editor& editor, Label label) {
    const auto is_other = [&](Position at) {
      return map_.graph().contains(at) && !is_in(at, label);
    };
    // Where the rules have no junctions, only the tip of a region can join another.
    const bool from_tip = editor.random().below(2) == 0;
    const Position seed =
        from_tip ? regions_.positions(label).back() : draw_position(label, editor.random());
    const Price each = std::min(editor.price(network_.members().lead_away(seed)), 16 * edit_price);
    const std::uint64_t price = std::uint64_t{each} * regions_[label].size;
    const Price toll = regions_[label].size > large_region ? step_toll : 0;
    planner_.begin(editor, {&seed, 1}, [=](Position) { return toll; });
    auto end = planner_.find(
        is_other, edit_price / 4 + balance_.worth_adding(price, editor.random()) / bounds_.brush);
    if (!end) {
      for (const Position at : regions_.positions(label))
        wishes_.push_back(network_.members().lead_away(at));
      const auto is_allowed = [&](const Wish& wish) { return editor.may_hold(wish); };
      if (std::ranges::all_of(wishes_, is_allowed)) {
        linked_ = false;
        return;
      }
      end = planner_.find(is_other);
    } else {
      linked_ = true;
    }
    const Way way = end ? planner_.way_to(*end) : Way();
    wishes_ = way.needs;
    std::erase_if(wishes_, [&](const Wish& wish) { return editor.holds(wish); });
    for (const Position at : way.positions) {
      if (!map_.graph().contains(at)) widen(editor, at);
    }
  }

  Position draw_position(Label label, Random& random) {
    if (regions_[label].size > large_region) {
      for (int draws = 0; draws < draws_before_listing; ++draws) {
        const Position at = random.below(map_.graph().positions());
        if (is_in(at, label)) return at;
      }
    }
    return draw_from(regions_.positions(label), random);
  }

  void add_region(Editor& editor) {
    Random& random = editor.random();
    if (number() > 0 && random.below(2) == 0) {
      const Label label = draw_extreme(random, std::greater());
      const std::size_t size = regions_[label].size;
      if (size > 2 * bounds_.min_size + 2) {
        return split(editor, label, size / (1 + too_few() + random.below(4)));
      }
    }
    const Position seed = random.below(map_.graph().positions());
    if (!network_.output().present(seed)) return;
    piece_.insert(seed);
    wishes_.push_back(network_.members().lead_to(seed));
    widen(editor, seed);
    grow(editor, bounds_.min_size, [](Position) { return true; });
    cut_off(editor);
  }

  /// Cuts a piece of at most so many positions off a region.
  void split(Editor& editor, Label label, std::size_t most) {
    piece_.insert(draw_position(label, editor.random()));
    grow(editor, draw_size(most, editor.random()), [&](Position at) { return is_in(at, label); });
    wishes_.clear();
    cut_off(editor);
    // Stiff rules seldom grant all of a long cut at once.
    for (const Wish& wish : std::exchange(wishes_, {})) {
      if (!editor.holds(wish) && editor.edit(wish)) editor.protect(wish, this);
    }
    editor.release(this);
  }

  /// Adds to the piece, in a round but ragged shape, and wishes for its links.
  void grow(Editor& editor, std::size_t size, const auto& may_take) {
    constexpr std::size_t raggedness = 8;
    std::vector<Edge> frontier;
    for (std::size_t head = 0, listed = 0; piece_.size() < size; ++head) {
      for (; listed < piece_.size(); ++listed) {
        const Position from = piece_.members()[listed];
        for_each_neighbour(network_.output().stencils(), from, [&](Position to, auto relation) {
          frontier.push_back({from, to, relation});
        });
      }
      if (head == frontier.size()) return;
      checkpoint(usual_links);
      const std::size_t choice = std::min(frontier.size() - head, raggedness);
      std::swap(frontier[head], frontier[head + editor.random().below(choice)]);
      const auto [from, to, relation] = frontier[head];
      if (piece_.contains(to) || !network_.output().present(to) || !may_take(to)) continue;
      const Wish out = network_.open_toward(relation).lead_to(from);
      const Wish back = network_.open_toward(relation ^ 1).lead_to(to);
      if (editor.price(out) + editor.price(back) >= unaffordable) continue;
      wishes_.insert(wishes_.end(), {out, back});
      piece_.insert(to);
      widen(editor, to);
    }
  }

  /// Adds to the piece a square of the brush's width that holds the position.
  void widen(Editor& editor, Position at) {
    if (bounds_.brush == 1) return;
    const std::optional<Position> corner =
        cheap_square(editor, network_.members(), at, bounds_.brush);
    if (!corner) return;
    fill_square(editor, network_.members(), *corner, bounds_.brush, wishes_);
    for_each_in_square(network_.output(), *corner, bounds_.brush, 1,
                       [&](Position covered) { piece_.insert(covered); });
  }

  /// Wishes that nothing else joins the piece.
  void cut_off(const Editor& editor) {
    for (const Position from : piece_.members()) {
      for_each_neighbour(network_.output().stencils(), from, [&](Position to, auto relation) {
        if (piece_.contains(to) || !network_.output().present(to)) return;
        const Wish closed = network_.open_toward(relation ^ 1).lead_away(to);
        if (editor.price(closed) < unaffordable) wishes_.push_back(closed);
      });
    }
  }

  const Network& network_;
  RegionBounds bounds_;
  RegionMap map_;
  Components& regions_ = map_.components();
  Planner planner_;
  Balance balance_;
  std::int64_t size_faults_ = 0;
  std::int64_t strain_ = 0;
  IndexSet misfits_;  ///< the regions that are too small or too large
  IndexSet counted_;

  // For the edit at hand.
  std::optional<bool> linked_;  ///< or erased, if it is one of the two
  IndexSet piece_;
  std::vector<Wish> wishes_;
};

}  // namespace

std::unique_ptr<Mender> region_mender(const Network& network, const RegionBounds& bounds,
                                      Tiles tiles) {
  return std::make_unique<RegionMender>(network, bounds, tiles);
}

}  // namespace tilewright::constraints
