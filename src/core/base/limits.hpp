// Input past one of these limits is refused before anything large is allocated.
#pragma once

#include <cstdint>

namespace tilewright::limits {

inline constexpr std::uint64_t cells = std::uint64_t{1} << 28;  // 16384 x 16384
inline constexpr std::uint64_t patterns = 65'000;
inline constexpr std::uint64_t tiles = 16'384;  // variants of the tiled model
inline constexpr int pattern_side = 32;
inline constexpr std::uint64_t memory_bytes = std::uint64_t{8} << 30;  // estimated, for one search
inline constexpr std::uint64_t file_bytes = std::uint64_t{1} << 30;
inline constexpr std::uint64_t sample_cells = std::uint64_t{1} << 24;
inline constexpr std::uint64_t picture_pixels = std::uint64_t{1} << 29;
inline constexpr std::uint64_t locks = 16;  // of one `reach`
inline constexpr std::uint64_t jumps = 256;
inline constexpr int jump_cells = 256;  // of one jump, and from its take-off
inline constexpr std::uint64_t play_states = std::uint64_t{1} << 24;  // places, with keys held
inline constexpr int region_width = 64;
inline constexpr int nesting = 64;  // of JSON and XML

}  // namespace tilewright::limits
