#include "explain/explain.hpp"

#include <algorithm>
#include <utility>

namespace tilewright {

bool shrink_clash(std::vector<std::size_t>& demands, const Probe& probe, Allowance& allowance) {
  for (std::size_t run = demands.size(); !demands.empty(); run = (run + 1) / 2) {
    bool all_needed = true;
    for (std::size_t start = 0; start < demands.size();) {
      if (!allowance.lasts()) return false;
      std::vector<std::size_t> rest = demands;
      const auto first = rest.begin() + static_cast<std::ptrdiff_t>(start);
      rest.erase(first, first + static_cast<std::ptrdiff_t>(std::min(run, rest.size() - start)));
      const Status status = probe(rest);
      if (status == Status::impossible) {
        demands = std::move(rest);
      } else {
        // What is needed among more demands is needed among fewer, so one pass is enough.
        all_needed = all_needed && status == Status::solved;
        start += run;
      }
    }
    if (run == 1) return all_needed;
  }
  return true;
}

}  // namespace tilewright
