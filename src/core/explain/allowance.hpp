#pragma once

#include <algorithm>
#include <cstdint>

namespace tilewright {

/// Work between two reports of progress: a few milliseconds.
inline constexpr std::uint64_t work_slice = 1 << 18;

/// The counted work that may still be spent on a side job, such as an explanation.
class Allowance {
 public:
  explicit Allowance(std::uint64_t work) : work_(work) {}

  void spend(std::uint64_t work) { work_ -= std::min(work, work_); }
  [[nodiscard]] bool lasts() const { return work_ > 0; }

 private:
  std::uint64_t work_;
};

}  // namespace tilewright
