// The colours on a figure's surface.
#pragma once

#include "content/figure.hpp"
#include "image/operations.hpp"
#include "mesh/vectors.hpp"

namespace tilewright {

/// Red, green, blue and alpha in linear light, as glTF gives colours.
using Light = std::array<float, 4>;

Colour colour_of_light(const Light& light);
Light light_of_colour(Colour colour);

/// With the alpha that the finish's mode makes of it.
Colour covered(Colour colour, const Finish& finish);

/// Its texture of colours, or failing that the one of its glow.
inline const Texture& main_texture(const Finish& finish) {
  return finish.texture.image ? finish.texture : finish.glow_texture;
}

/// A pixel of the texture, whose column and row may lie past its edges.
Colour texel(const Texture& texture, int x, int y);

/// Finds a piece's colours. The piece must outlive it.
class Paintwork {
 public:
  using Triangle = std::array<std::uint32_t, 3>;

  explicit Paintwork(const Piece& piece);

  [[nodiscard]] const Finish& finish() const { return *finish_; }
  /// Whether it has no texture and no vertex colours.
  [[nodiscard]] bool is_plain() const { return !finish_->texture.image && tints_ == nullptr; }

  /// Where a vertex lies in the finish's main texture.
  [[nodiscard]] Vec2 point(std::uint32_t vertex) const;
  /// White if the vertices have no colours.
  [[nodiscard]] Light tint(std::uint32_t vertex) const;

  /// At a point of a triangle in which its corners have these shares, as a viewer shows it.
  [[nodiscard]] Colour colour(const Triangle& triangle, Vec3 shares) const;
  [[nodiscard]] Colour glow(const Triangle& triangle, Vec3 shares) const;
  /// Of the nearest pixel and the nearest corner, so that paints which meet make no third.
  [[nodiscard]] Colour unmixed(const Triangle& triangle, Vec3 shares) const;

 private:
  const Finish* finish_;
  const VertexValues* points_;
  const VertexValues* glow_points_;
  const VertexValues* tints_;
};

/// Of what faces up. Transparent if there is nothing.
Colour mean_colour_of(const Figure& figure);

/// A finish that has textures or vertex colours becomes a plain one, of the mean colour that it
/// shows.
Figure without_textures(Figure figure);

}  // namespace tilewright
