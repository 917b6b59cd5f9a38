#include "render/veils.hpp"

#include <algorithm>

#include "image/operations.hpp"

namespace tilewright {

void Veils::add(std::size_t pixel, const Finish* body, float depth, Colour colour) {
  // So that memory stays in step with the picture. Past these, a nearer one takes the farthest's
  // place.
  constexpr int most_at_a_pixel = 4;
  if (colour.a == 0) return;
  first_.resize(pixels_, none);
  Veil* rival = nullptr;
  int count = 0;
  for (std::uint32_t at = first_[pixel]; at != none; at = veils_[at].next) {
    Veil& veil = veils_[at];
    if (rival == nullptr || veil.body == body || veil.depth < rival->depth) rival = &veil;
    if (veil.body != body && ++count < most_at_a_pixel) continue;
    if (depth > rival->depth) *rival = {body, depth, colour, rival->next};
    return;
  }
  veils_.push_back({body, depth, colour, first_[pixel]});
  first_[pixel] = static_cast<std::uint32_t>(veils_.size() - 1);
}

void Veils::lay_over(Colour& colour, std::size_t pixel, float depth) {
  sorted_.clear();
  for (std::uint32_t at = first_[pixel]; at != none; at = veils_[at].next) {
    if (veils_[at].depth > depth) sorted_.push_back(veils_[at]);
  }
  std::ranges::sort(sorted_, {}, &Veil::depth);
  for (const Veil& veil : sorted_) colour = over(veil.colour, colour);
}

}  // namespace tilewright
