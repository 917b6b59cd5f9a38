#include "run/blend.hpp"

#include <algorithm>
#include <utility>

namespace tilewright {

Blend::Blend(const Source& source, const Problem& problem, const Search& search)
    : source_(&source),
      problem_(&problem),
      search_(&search),
      totals_(source.model().values.size()) {}

std::span<const Share> Blend::operator()(const Point& at) {
  const Model& model = source_->model();
  const Site site = site_of(source_->grid(), model, at);
  const Bits options = search_->options(site.cell);
  const Zone& zone = problem_->zone(site.cell);
  if (site.offset == offset_ && &zone == zone_ && std::ranges::equal(options, options_))
    return shares_;
  options_.assign(options.begin(), options.end());
  offset_ = site.offset;
  zone_ = &zone;

  const auto& weights = problem_->weights_in(zone);
  shares_.clear();
  for_each_member(options, [&](std::size_t tile) {
    const std::int32_t value = model.pattern(static_cast<Tile>(tile))[site.offset];
    if (totals_[value] == 0) shares_.push_back({.tile = value});
    // A tile of weight 0 is an option only where a pin asks for it, and should show there.
    totals_[value] += std::max<std::uint32_t>(weights[tile], 1);
  });
  for (Share& share : shares_) share.weight = std::exchange(totals_[share.tile], 0);
  return shares_;
}

}  // namespace tilewright
