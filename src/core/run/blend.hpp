#pragma once

#include <span>
#include <vector>

#include "run/source.hpp"

namespace tilewright {

/// The Mix of a search under way: for a position of the output, each value that it may still take,
/// with the weight of the tiles or patterns that would put it there.
class Blend {
 public:
  Blend(const Source& source, const Problem& problem, const Search& search);

  std::span<const Share> operator()(const Point& at);

 private:
  const Source* source_;
  const Problem* problem_;
  const Search* search_;
  std::vector<std::uint64_t> totals_;  ///< for each value; all 0 between calls

  // The last answer, and what it was for.
  std::vector<Word> options_;
  std::uint32_t offset_ = 0;
  const Zone* zone_ = nullptr;
  std::vector<Share> shares_;
};

}  // namespace tilewright
