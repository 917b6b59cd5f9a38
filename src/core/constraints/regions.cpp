// The number and the sizes of regions have one mender, and their widths another.
#include "constraints/mending/checker.hpp"
#include "constraints/mending/menders.hpp"

namespace tilewright::constraints {
namespace {

struct CompiledRegions {
  Network network;
  RegionBounds bounds;

  [[nodiscard]] auto mender(Tiles tiles) const { return region_mender(network, bounds, tiles); }

  [[nodiscard]] CountBound count_bound() const {
    const std::uint64_t too_many = network.output().positions() + 1;
    const auto product = [&](std::uint64_t regions, std::uint64_t size) {
      return static_cast<std::size_t>(
          std::min(std::min(regions, too_many) * std::min(size, too_many), too_many));
    };
    const std::size_t smallest =
        std::max<std::size_t>(bounds.min_size, bounds.brush * bounds.brush);
    return {network.members().values(), product(bounds.min, smallest),
            smallest > bounds.max_size ? 0 : product(bounds.max, bounds.max_size)};
  }

  [[nodiscard]] std::optional<Cell> hopeless(const Wave& wave) const {
    return CountBounds::of(wave, network.output()).clash() ? std::optional<Cell>(0) : std::nullopt;
  }
};

struct CompiledWidth {
  ValueSet members;
  int width;

  [[nodiscard]] auto mender(Tiles tiles) const { return width_mender(members, width, tiles); }
};

}  // namespace

static Makers makers_for(const Regions& constraint, const Resolver& resolver) {
  if (constraint.min_width && resolver.square_dims < 2) {
    fail(resolver.place + ".min_width", "it needs a grid of squares");
  }
  const Network network = resolver.network(constraint.ways);
  const int width = std::max(constraint.min_width.value_or(1), 1);
  const auto bound = [](std::optional<int> given, std::size_t otherwise) {
    return given ? static_cast<std::size_t>(*given) : otherwise;
  };
  const RegionBounds bounds{bound(constraint.min, 0), bound(constraint.max, SIZE_MAX),
                            bound(constraint.min_size, 0), bound(constraint.max_size, SIZE_MAX),
                            width};
  Makers makers{checker_of(CompiledRegions{network, bounds})};
  if (width > 1) makers.push_back(checker_of(CompiledWidth{network.members(), width}));
  return makers;
}
template Makers compile(const Regions&, const Resolver&);

}  // namespace tilewright::constraints
