// The constraints on the number, sizes and shapes of regions.
#include "verify/explorer.hpp"

namespace tilewright::verify {
namespace {

/// For each cell, whether `width` cells in a line from it, along the axis in that direction, all
/// have the flag. A cell off the map has it if `beyond` says so.
std::vector<bool> all_in_line(const std::vector<bool>& flags, const CheckedMap& result, int axis,
                              bool forward, int width, bool beyond) {
  const int size = result.shape.size[axis];
  const std::size_t stride = result.shape.stride(axis);
  Shape firsts = result.shape;
  firsts.size[axis] = 1;
  std::vector<bool> all(flags.size());
  for_each_point(firsts, [&](const Point& at) {
    checkpoint(size);
    const std::size_t first = result.shape.index(at);
    int run = 0;
    for (int along = size + width - 1; along >= 0; --along) {
      const std::size_t cell = first + stride * (forward ? along % size : size - 1 - along % size);
      const bool is_on_map = along < size || result.grid.wrap[axis];
      run = (is_on_map ? flags[cell] : beyond) ? run + 1 : 0;
      if (along < size) all[cell] = run >= width;
    }
  });
  return all;
}

/// For each cell, whether it is a member that lies in no square of members that is so wide.
std::vector<bool> narrow_cells(const Openings& openings, const CheckedMap& result, int width) {
  std::vector<bool> members(result.shape.cells());
  for (std::size_t cell = 0; cell < members.size(); ++cell) {
    members[cell] = result.present(cell) && openings.holds(result.value(cell));
  }
  std::vector<bool> flags = members;
  for (const int axis : {0, 1}) flags = all_in_line(flags, result, axis, true, width, false);
  // Those are the squares' first corners. A cell with none behind it lies in no square.
  flags.flip();
  for (const int axis : {0, 1}) flags = all_in_line(flags, result, axis, false, width, true);
  for (std::size_t cell = 0; cell < flags.size(); ++cell)
    flags[cell] = flags[cell] && members[cell];
  return flags;
}

/// Tarjan's search for the cells that hold a region together.
class CutSearch {
 public:
  CutSearch(const Explorer& explorer, std::size_t cells)
      : explorer_(explorer), order_(filled(cells, unseen)) {}

  /// Calls `visit(cell)` for each cell of the region of `root` without which at least two parts
  /// have more than `alcove` cells.
  template <typename Visit>
  void for_each_chokepoint(std::uint32_t root, std::uint32_t alcove, Visit visit) {
    descend(root);
    const auto size = static_cast<std::uint32_t>(tree_.size());
    for (std::uint32_t index = size; index-- > 0;) {
      const Node& node = tree_[index];
      const std::uint32_t rest = size - 1 - node.cut_off;
      if (node.large_parts + (rest > alcove ? 1 : 0) >= 2) visit(node.cell);
      if (index == 0) break;
      Node& parent = tree_[node.parent];
      parent.below += node.below;
      parent.earliest = std::min(parent.earliest, node.earliest);
      if (node.earliest < node.parent) continue;
      parent.cut_off += node.below;
      parent.large_parts += node.below > alcove ? 1 : 0;
    }
  }

 private:
  static constexpr std::uint32_t unseen = ~std::uint32_t{0};
  struct Node {
    std::uint32_t cell = 0;
    std::uint32_t parent = 0;
    /// The first node that it or one below it is joined to.
    std::uint32_t earliest = 0;
    std::uint32_t below = 1;  ///< with itself
    /// Of the parts below it that only it joins to the rest.
    std::uint32_t cut_off = 0;
    std::uint32_t large_parts = 0;
  };

  /// Lists the region depth first.
  void descend(std::uint32_t root) {
    tree_.clear();
    std::vector<std::pair<std::uint32_t, std::uint32_t>> waiting{{root, 0}};
    while (!waiting.empty()) {
      const std::uint32_t cell = waiting.back().first;
      const std::uint32_t parent = waiting.back().second;
      waiting.pop_back();
      if (order_[cell] != unseen) continue;
      checkpoint(4);
      const auto index = static_cast<std::uint32_t>(tree_.size());
      order_[cell] = index;
      Node& node = tree_.emplace_back(Node{cell, parent, index});
      explorer_.for_each_exit(cell, [&](const Contact& exit) {
        if (!explorer_.is_joined(exit)) return;
        node.earliest = std::min(node.earliest, order_[exit.cell]);
        if (order_[exit.cell] == unseen) waiting.emplace_back(exit.cell, index);
      });
    }
  }

  const Explorer& explorer_;
  std::vector<std::uint32_t> order_;
  std::vector<Node> tree_;
};

}  // namespace

Check check_of(const Regions& rule, const CheckedConstraint& constraint) {
  const Grid& grid = constraint.content.grid;
  if (rule.min_width && (grid.type != GridType::square || grid.shape.dims < 2)) {
    fail(constraint.entry.place + ".min_width",
         "this needs a grid of squares in 2 or more dimensions");
  }
  return [&rule, constraint, openings = Openings(rule.ways, constraint)](CheckedMap& result) {
    const int width = rule.min_width.value_or(1);
    const std::vector<bool> narrow =
        width > 1 ? narrow_cells(openings, result, width) : std::vector<bool>();
    int count = 0;
    Explorer(openings, result).for_each_region([&](std::span<const std::uint32_t> region) {
      ++count;
      const auto size = static_cast<int>(region.size());
      if (size < rule.min_size.value_or(0) || size > rule.max_size.value_or(size)) {
        constraint.report(result, "the region of {} has {} cell{}", result.describe(region[0]),
                          size, size == 1 ? "" : "s");
      }
      if (narrow.empty()) return;
      const auto thin = std::ranges::find_if(region, [&](std::uint32_t at) { return narrow[at]; });
      if (thin == region.end()) return;
      constraint.report(result, "{0} lies in no square of {1}x{1}", result.describe(*thin), width);
    });
    if (count < rule.min.value_or(0) || count > rule.max.value_or(count)) {
      constraint.report(result, "there {} {}", count == 1 ? "is" : "are", count);
    }
  };
}

Check check_of(const NoChokepoints& rule, const CheckedConstraint& constraint) {
  return [&rule, constraint, openings = Openings(rule.ways, constraint)](CheckedMap& result) {
    Explorer explorer(openings, result);
    CutSearch search(explorer, result.shape.cells());
    explorer.for_each_region([&](std::span<const std::uint32_t> region) {
      search.for_each_chokepoint(region[0], rule.alcove, [&](std::uint32_t cell) {
        constraint.report(result, "{} is the only way between two parts", result.describe(cell));
      });
    });
  };
}

}  // namespace tilewright::verify
