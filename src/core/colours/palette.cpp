#include "colours/colours.hpp"

#include <algorithm>
#include <array>
#include <bit>

#include "base/checkpoint.hpp"

namespace tilewright {
namespace {

/// The opaque pixels whose colours agree in the top five bits of each channel.
struct Bucket {
  std::array<std::uint64_t, 3> sum{};
  std::uint64_t pixels = 0;
  std::uint8_t entry = 0;  ///< in the palette
};

constexpr int bucket_bits = 5;

std::uint16_t bucket_of(Colour colour) {
  constexpr int drop = 8 - bucket_bits;
  return (colour.r >> drop) | (colour.g >> drop) << bucket_bits |
         (colour.b >> drop) << 2 * bucket_bits;
}

int level(std::uint16_t bucket, int channel) {
  return (bucket >> channel * bucket_bits) & ((1 << bucket_bits) - 1);
}

/// Some buckets, and the channel in which they differ most.
struct Box {
  explicit Box(std::span<std::uint16_t> members) : buckets(members) {
    for (int along = 0; along < 3; ++along) {
      const auto level_of = [&](std::uint16_t bucket) { return level(bucket, along); };
      const auto [least, most] = std::ranges::minmax(buckets, {}, level_of);
      if (level_of(most) - level_of(least) > spread) {
        spread = level_of(most) - level_of(least);
        channel = along;
      }
    }
  }

  std::span<std::uint16_t> buckets;
  int channel = 0;
  int spread = 0;
};

std::vector<Box> median_cut(std::span<std::uint16_t> buckets, std::size_t most) {
  if (buckets.empty()) return {};
  std::vector<Box> boxes{Box(buckets)};
  while (boxes.size() < most) {
    Box& widest = *std::ranges::max_element(boxes, {}, &Box::spread);
    if (widest.spread == 0) break;
    const std::span<std::uint16_t> both = widest.buckets;
    std::ranges::stable_sort(both, {}, [&](auto bucket) { return level(bucket, widest.channel); });
    widest = Box(both.first(both.size() / 2));
    boxes.emplace_back(both.subspan(both.size() / 2));
  }
  return boxes;
}

}  // namespace

std::optional<Paletted> exact_palette(std::span<const Colour> pixels) {
  // Open addressing in a table that is at most an eighth full, so nearly every probe hits at once.
  constexpr int slot_bits = 11;
  constexpr std::int16_t vacant = -1;
  std::array<std::int16_t, 1 << slot_bits> slots{};
  slots.fill(vacant);
  std::array<std::uint32_t, palette_size> keys{};

  Paletted picture{.pixels = std::vector<std::uint8_t>(pixels.size())};
  std::uint8_t* out = picture.pixels.data();
  for (std::size_t turn = 0; const Colour colour : pixels) {
    checkpoint_at_turn(turn++);
    const auto key = std::bit_cast<std::uint32_t>(colour);
    std::size_t slot = (key * 0x9e3779b1U) >> (32 - slot_bits);
    while (slots[slot] != vacant && keys[slots[slot]] != key) slot = (slot + 1) % slots.size();
    if (slots[slot] == vacant) {
      if (picture.colours.size() == palette_size) return std::nullopt;
      slots[slot] = static_cast<std::int16_t>(picture.colours.size());
      keys[slots[slot]] = key;
      picture.colours.push_back(colour);
    }
    *out++ = static_cast<std::uint8_t>(slots[slot]);
  }
  return picture;
}

Paletted reduced_palette(std::span<const Colour> pixels, std::size_t most) {
  std::vector<Bucket> buckets(1 << 3 * bucket_bits);
  std::vector<std::uint16_t> used;
  for (std::size_t turn = 0; const Colour colour : pixels) {
    checkpoint_at_turn(turn++);
    if (colour.a == 0) continue;
    Bucket& bucket = buckets[bucket_of(colour)];
    if (bucket.pixels++ == 0) used.push_back(bucket_of(colour));
    bucket.sum = {bucket.sum[0] + colour.r, bucket.sum[1] + colour.g, bucket.sum[2] + colour.b};
  }

  Paletted picture{.colours = {Colour{}}};
  for (const Box& box : median_cut(used, most - 1)) {
    Bucket all;
    for (const std::uint16_t member : box.buckets) {
      buckets[member].entry = static_cast<std::uint8_t>(picture.colours.size());
      all.pixels += buckets[member].pixels;
      for (int along = 0; along < 3; ++along) all.sum[along] += buckets[member].sum[along];
    }
    const auto mean = [&](int along) {
      return static_cast<std::uint8_t>(all.sum[along] / all.pixels);
    };
    picture.colours.push_back({mean(0), mean(1), mean(2), 255});
  }

  picture.pixels.reserve(pixels.size());
  for (std::size_t turn = 0; const Colour colour : pixels) {
    checkpoint_at_turn(turn++);
    picture.pixels.push_back(colour.a == 0 ? 0 : buckets[bucket_of(colour)].entry);
  }
  return picture;
}

}  // namespace tilewright
