#include "base/fail.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>

#include "tilewright/options.hpp"

namespace tilewright {
namespace {

constexpr std::size_t most_listed = 8;
/// Longer words are compared by their start, since the cost is quadratic.
constexpr std::size_t most_compared = 128;

std::string folded(std::string_view word) {
  std::string lower(word.substr(0, most_compared));
  for (char& letter : lower) {
    if (letter >= 'A' && letter <= 'Z') letter += 'a' - 'A';
  }
  return lower;
}

/// Inserting, deleting or changing a letter costs one, and so does swapping two neighbours.
std::size_t edit_distance(std::string_view a, std::string_view b) {
  std::vector<std::size_t> row(b.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  std::vector<std::size_t> last = row;
  std::vector<std::size_t> before_last = row;
  for (std::size_t i = 1; i <= a.size(); ++i) {
    before_last.swap(last);
    last.swap(row);
    row[0] = i;
    for (std::size_t j = 1; j <= b.size(); ++j) {
      row[j] = std::min({last[j] + 1, row[j - 1] + 1, last[j - 1] + (a[i - 1] != b[j - 1])});
      if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
        row[j] = std::min(row[j], before_last[j - 2] + 1);
      }
    }
  }
  return row.back();
}

}  // namespace

bool is_slip(std::string_view typed, std::string_view meant) {
  return edit_distance(folded(typed), folded(meant)) <= 1;
}

std::string did_you_mean(std::string_view word, std::span<const std::string> known) {
  if (known.empty()) return "";
  const std::string typed = folded(word);
  const std::string* nearest = nullptr;
  std::size_t too_far = (typed.size() + 1) / 2 + 1;
  for (const std::string& candidate : known) {
    const std::size_t distance = edit_distance(typed, folded(candidate));
    const bool shares_a_letter = distance < std::max(typed.size(), candidate.size());
    if (distance < too_far && shares_a_letter) {
      nearest = &candidate;
      too_far = distance;
    }
  }
  if (nearest != nullptr) return fmt::format("; did you mean '{}'?", *nearest);

  const auto listed = known.first(std::min(known.size(), most_listed));
  const std::string list = fmt::format("; expected one of '{}'", fmt::join(listed, "', '"));
  const std::size_t rest = known.size() - listed.size();
  return rest == 0 ? list : fmt::format("{} or {} more", list, rest);
}

std::size_t index_named(std::string_view name, std::span<const std::string_view> known,
                        std::string_view place, std::string_view kind) {
  const auto found = std::ranges::find(known, name);
  if (found == known.end()) {
    const std::vector<std::string> words(known.begin(), known.end());
    fail(place, "unknown {} '{}'{}", kind, name, did_you_mean(name, words));
  }
  return found - known.begin();
}

}  // namespace tilewright
