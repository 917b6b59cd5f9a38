
#include "base/fail.hpp"
#include "content/steering.hpp"
#include "model/steering/positions.hpp"

namespace tilewright {
namespace {

class MirrorPairing {
 public:
  MirrorPairing(const Model& model, int axis)
      : model_(model), axis_(axis), images_(model.values.size(), Variant::missing) {}

  /// The variants of two tiles pair off by their sockets, or else in their order.
  void pair_tiles(const Selector& left, const Selector& right) {
    const auto lefts = members_of<std::int32_t>(model_.names.select(left));
    const auto rights = members_of<std::int32_t>(model_.names.select(right));
    const auto is_taken = [&](std::int32_t value) { return !is_single(value); };
    if (std::ranges::any_of(lefts, is_taken) || std::ranges::any_of(rights, is_taken)) {
      fail(left.place, "a tile can be swapped only once");
    }
    if (lefts.size() != rights.size()) {
      fail(left.place, "{} has {} variants and {} has {}, so they cannot be swapped",
           selector_text(left), lefts.size(), selector_text(right), rights.size());
    }
    pair_off(lefts, rights, [&](auto a, auto b) { return sockets_match(a, b); });
    pair_off(lefts, rights, [](auto, auto) { return true; });
  }

  std::vector<std::int32_t> finish() && {
    const auto count = static_cast<std::int32_t>(images_.size());
    for (std::int32_t value = 0; value < count; ++value) {
      const std::int32_t image = model_.variants.empty() ? value : mirrored_variant(value);
      if (image != Variant::missing && is_single(value) && is_single(image)) join(value, image);
    }
    std::vector<std::int32_t> siblings;
    for (std::int32_t value = 0; value < std::ssize(model_.variants); ++value) {
      siblings.push_back(value);
      if (value + 1 < count && model_.variants[value + 1].entry == model_.variants[value].entry) {
        continue;
      }
      pair_off(siblings, siblings,
               [&](auto a, auto b) { return sockets_match(a, b) && art_matches(a, b); });
      pair_off(siblings, siblings, [&](auto a, auto b) { return sockets_match(a, b); });
      siblings.clear();
    }
    return std::move(images_);
  }

 private:
  [[nodiscard]] bool is_single(std::int32_t value) const {
    return images_[value] == Variant::missing;
  }

  void join(std::int32_t a, std::int32_t b) {
    images_[a] = b;
    images_[b] = a;
  }

  template <typename Suits>
  void pair_off(const std::vector<std::int32_t>& some, const std::vector<std::int32_t>& others,
                Suits suits) {
    for (const std::int32_t a : some) {
      for (const std::int32_t b : others) {
        if (is_single(a) && is_single(b) && suits(a, b)) join(a, b);
      }
    }
  }

  /// Reversing y is reversing x after half a turn. A triangle's cell makes that turn for it.
  [[nodiscard]] int half_turn() const {
    return axis_ == 1 && model_.cell.corners % 2 == 0 ? model_.cell.corners / 2 : 0;
  }

  [[nodiscard]] std::int32_t mirrored_variant(std::int32_t value) const {
    if (axis_ == 2 && model_.variants[value].tips) {
      return model_.variants[value].moved[way_of_word("myy").value_or(0)];
    }
    if (axis_ >= 2) return Variant::missing;
    return model_.variants[value].moved[model_.cell.corners + half_turn()];
  }

  /// Inside a module, how far it is to the module's end stands in for a socket.
  [[nodiscard]] std::vector<Socket> sides_of(std::int32_t value) const {
    const std::vector<Variant>& variants = model_.variants;
    std::vector<Socket> sides = variants[value].sockets;
    for (int side = 0; side < std::ssize(sides); ++side) {
      for (auto part = value; variants[part].is_joined(side); part = variants[part].joined[side]) {
        sides[side].emplace_back();
      }
    }
    return sides;
  }

  [[nodiscard]] bool sockets_match(std::int32_t a, std::int32_t b) const {
    if (model_.variants.empty()) return true;
    const CellShape& cell = model_.cell;
    std::vector<Socket> sockets = sides_of(a);
    if (axis_ >= 2) {
      std::swap(sockets[cell.cap(axis_, false)], sockets[cell.cap(axis_, true)]);
      for (int side = 0; side < cell.corners && model_.variants[a].tips; ++side) {
        const auto half = sockets[side].begin() + std::ssize(sockets[side]) / 2;
        std::reverse(sockets[side].begin(), half);
        std::reverse(half, sockets[side].end());
      }
    } else {
      Sockets by_name;
      for (int side = 0; side < cell.count(); ++side) by_name[cell.sides[side]] = sockets[side];
      sockets = lay_sockets(cell, by_name, {half_turn(), true});
    }
    return sockets == sides_of(b);
  }

  [[nodiscard]] bool art_matches(std::int32_t a, std::int32_t b) const {
    const Image& from = model_.looks[a].art;
    const Image& to = model_.looks[b].art;
    bool same = from.width == to.width && from.height == to.height;
    for (int y = 0; same && y < from.height; ++y) {
      for (int x = 0; same && x < from.width; ++x) {
        same = from.at(x, y) ==
               to.at(axis_ == 0 ? to.width - 1 - x : x, axis_ == 1 ? to.height - 1 - y : y);
      }
    }
    return same;
  }

  const Model& model_;
  int axis_;
  std::vector<std::int32_t> images_;
};

}  // namespace

std::vector<std::int32_t> mirror_images(const MirrorSymmetry& rule, const Model& model) {
  MirrorPairing mirror(model, static_cast<int>(rule.axis));
  for (const auto& [left, right] : rule.swaps) mirror.pair_tiles(left, right);
  return std::move(mirror).finish();
}

}  // namespace tilewright
