#include "constraints/shared/output.hpp"

#include <numeric>

namespace tilewright::constraints {

Output::Output(OutputSpec spec) : OutputSpec(std::move(spec)), stencils_(topology.stencils()) {
  if (sites.empty()) return;
  const std::size_t cells = std::ranges::max(sites, {}, &Site::cell).cell + 1;
  first_.resize(cells + 1);
  for (Position at = 0; at < sites.size(); ++at) {
    if (present(at)) ++first_[cell(at)];
  }
  std::partial_sum(first_.begin(), first_.end(), first_.begin());
  by_cell_.resize(first_.back());
  for (auto at = static_cast<Position>(sites.size()); at-- > 0;) {
    if (present(at)) by_cell_[--first_[cell(at)]] = at;
  }
}

ValueSet::ValueSet(std::shared_ptr<const Output> output, Bitset values)
    : output_(std::move(output)),
      values_(std::move(values)),
      inside_(output_->window, Bitset(output_->tiles())),
      outside_(inside_) {
  checkpoint(output_->patterns.size());
  for (std::size_t tile = 0, tiles = output_->tiles(); tile < tiles; ++tile) {
    for (std::size_t offset = 0; offset < output_->window; ++offset) {
      const bool inside = has(values_, output_->value(tile, offset));
      (inside ? inside_ : outside_)[offset].insert(tile);
      if (!inside) continue;
      if (words_ == 0) first_word_ = words_for(tile + 1) - 1;
      words_ = words_for(tile + 1) - first_word_;
    }
  }
}

}  // namespace tilewright::constraints
