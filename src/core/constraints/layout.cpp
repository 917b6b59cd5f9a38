#include "constraints/layout.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include "base/checkpoint.hpp"

namespace tilewright::constraints {

Layout::Layout(std::shared_ptr<const Output> output)
    : output_(std::move(output)), stencils_(output_->topology.stencils()) {
  const std::vector<Output::Site>& sites = output_->sites;
  if (sites.empty()) return;
  first_.resize(std::ranges::max(sites, {}, &Output::Site::cell).cell + 2);
  for (Position at = 0; at < sites.size(); ++at) {
    if (output_->present(at)) ++first_[sites[at].cell];
  }
  std::partial_sum(first_.begin(), first_.end(), first_.begin());
  by_cell_.resize(first_.back());
  for (auto at = static_cast<Position>(sites.size()); at-- > 0;) {
    if (output_->present(at)) by_cell_[--first_[sites[at].cell]] = at;
  }
}

Holders::Holders(const Output& output, Bits values)
    : output_(&output), inside_(output.window, Bitset(output.tiles())), outside_(inside_) {
  const std::size_t tiles = output.tiles();
  checkpoint(tiles * output.window);
  for (std::size_t tile = 0; tile < tiles; ++tile) {
    for (std::size_t offset = 0; offset < output.window; ++offset) {
      const auto value = static_cast<std::size_t>(output.value(tile, offset));
      const bool inside = has(values, value);
      (inside ? inside_ : outside_)[offset].insert(tile);
      if (!inside) continue;
      if (words_ == 0) first_word_ = tile / 64;
      words_ = tile / 64 + 1 - first_word_;
    }
  }
}

Log Holders::odds(std::span<const std::uint32_t> weights) const {
  std::uint64_t inside = 0;
  std::uint64_t outside = 0;
  for (std::size_t tile = 0; tile < weights.size(); ++tile) {
    (has(inside_.front(), tile) ? inside : outside) += weights[tile];
  }
  return log_of(inside) - log_of(outside);
}

void Holders::require(Wave& wave, Position at) const {
  const Output::Site site = output_->site(at);
  wave.keep(site.cell, inside_[site.offset]);
}

void Holders::forbid(Wave& wave, Position at) const {
  const Output::Site site = output_->site(at);
  wave.keep(site.cell, outside_[site.offset]);
}

Lead Holders::lead_to(Position at) const {
  const Output::Site site = output_->site(at);
  return {site.cell, inside_[site.offset], outside_[site.offset]};
}

Lead Holders::lead_away(Position at) const {
  const Lead lead = lead_to(at);
  return {lead.cell, lead.rest, lead.tiles};
}

}  // namespace tilewright::constraints
