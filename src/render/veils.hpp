// The translucent surfaces at each pixel of a picture, which may come in any order.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "content/figure.hpp"

namespace tilewright {

/// Of each body, only the nearest surface shows, as that of a lake does.
class Veils {
 public:
  explicit Veils(std::size_t pixels) : pixels_(pixels) {}

  [[nodiscard]] bool empty() const { return veils_.empty(); }

  /// A greater depth is nearer.
  void add(std::size_t pixel, const Finish* body, float depth, Colour colour);

  /// Lays those that are nearer than `depth` over the pixel's colour, from far to near.
  void lay_over(Colour& colour, std::size_t pixel, float depth);

 private:
  static constexpr std::uint32_t none = ~0U;

  struct Veil {
    const Finish* body;
    float depth;
    Colour colour;
    std::uint32_t next;  ///< at the same pixel
  };

  std::size_t pixels_;
  std::vector<std::uint32_t> first_;
  std::vector<Veil> veils_;
  std::vector<Veil> sorted_;
};

}  // namespace tilewright
