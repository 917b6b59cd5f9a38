#include "model/names.hpp"

#include "base/fail.hpp"
#include "content/colour_names.hpp"

namespace tilewright {

void Names::add(const std::string& word, std::int32_t value) {
  std::vector<std::int32_t>& values = meanings_[word];
  if (values.empty()) words_.push_back(word);
  values.push_back(value);
}

const std::vector<std::int32_t>& Names::meaning(const std::string& word,
                                                const std::string& place) const {
  auto found = meanings_.find(word);
  if (found == meanings_.end()) {
    if (const auto colour = named_colour(word)) found = meanings_.find(colour_name(*colour));
  }
  if (found == meanings_.end()) {
    fail(place, "unknown tile '{}'{}", word, did_you_mean(word, words_));
  }
  return found->second;
}

Bitset Names::select(const Selector& selector) const {
  Bitset chosen(values_);
  for (const std::string& word : selector.words) {
    for (const std::int32_t value : meaning(word, selector.place)) chosen.insert(value);
  }
  return chosen;
}

Bitset Names::select_once(const Selector& selector) const {
  Bitset chosen = select(selector);
  for (const auto& [first, parts] : modules_) {
    bool met = false;
    for (std::size_t value = first; value < first + parts; ++value) {
      if (met) chosen.erase(value);
      met = met || has(chosen, value);
    }
  }
  return chosen;
}

}  // namespace tilewright
