// Numbers for a player's states, each of which is a place and the keys that are held there.
#pragma once

#include <unordered_map>

#include "base/limits.hpp"
#include "verify/play/level.hpp"

namespace tilewright::verify {

/// Thrown where keys can be fetched in so many orders that the states are past their limit.
struct TooManyStates {};

/// States with keys are numbered a page of places at a time, as they occur. Each has a `Note`.
template <typename Note>
class States {
 public:
  using State = std::uint32_t;

  explicit States(std::size_t places)
      : keyless_((places + page - 1) / page * page), notes_(filled(keyless_, Note{})) {}

  /// It may move the notes.
  State number(Cell place, Keys keys) {
    if (keys == 0) return place;
    const std::uint64_t name = std::uint64_t{place / page} << 32 | keys;
    const auto [found, is_new] = numbers_.try_emplace(name, static_cast<State>(notes_.size()));
    if (is_new) {
      if (with_keys() >= limits::play_states) throw TooManyStates{};
      pages_.push_back({place - place % page, keys});
      notes_.resize(notes_.size() + page);
    }
    return found->second + place % page;
  }

  [[nodiscard]] Cell place(State state) const {
    return state < keyless_ ? state : pages_[(state - keyless_) / page].first + state % page;
  }
  [[nodiscard]] Keys keys(State state) const {
    return state < keyless_ ? Keys{0} : pages_[(state - keyless_) / page].keys;
  }
  [[nodiscard]] std::size_t with_keys() const { return notes_.size() - keyless_; }
  Note& operator[](State state) { return notes_[state]; }

 private:
  static constexpr Cell page = 32;
  struct Page {
    Cell first = 0;
    Keys keys = 0;
  };

  std::size_t keyless_;
  std::vector<Note> notes_;
  std::vector<Page> pages_;
  std::unordered_map<std::uint64_t, State> numbers_;
};

}  // namespace tilewright::verify
