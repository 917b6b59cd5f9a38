#include "solver/agenda.hpp"

#include <algorithm>
#include <array>

#include "base/checkpoint.hpp"
#include "solver/sequences.hpp"

namespace tilewright {

void Agenda::reset(Order order, Scan scan) {
  order_ = order;
  if (ranked()) {
    // A graph is never cut into blocks, so this is what keeps its work within the cache.
    if (wave_.problem().topology.lattice() == nullptr) recent_ = 256;
    // Most cells start alike.
    const Cell typical = middle_cell(wave_.problem().topology);
    std::uint16_t rank = 0;
    wave_.rank(order == Order::entropy, {&typical, 1}, &rank);
    queue_.reset(wave_.cells(), rank);
    const Bits usual = wave_.domain(typical);
    for (Cell cell = 0, cells = wave_.cells(); cell < cells; ++cell) {
      checkpoint_at_turn(cell);
      if (!same(usual, wave_.domain(cell))) update(std::array{cell});
    }
    return;
  }
  const Topology& topology = wave_.problem().topology;
  sequence_ = order == Order::ring ? ring_sequence(topology, wave_.stencils())
                                   : scanline_sequence(topology, scan);
  turn_of_.resize(sequence_.size());
  for (std::uint32_t turn = 0; turn < sequence_.size(); ++turn) turn_of_[sequence_[turn]] = turn;
  cursor_ = 0;
  skip_decided();
}

void Agenda::update(std::span<const Cell> changed) {
  if (ranked()) {
    if (ranks_.size() < changed.size()) ranks_.resize(changed.size());
    wave_.rank(order_ == Order::entropy, changed, ranks_.data());
    for (std::size_t i = 0; i < changed.size(); ++i) queue_.set(changed[i], ranks_[i]);
  } else {
    for (const Cell cell : changed) cursor_ = std::min(cursor_, turn_of_[cell]);
    skip_decided();
  }
}

void Agenda::skip_decided() {
  while (cursor_ < sequence_.size() && !several(wave_.domain(sequence_[cursor_]))) ++cursor_;
}

}  // namespace tilewright
