#pragma once

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace tilewright {

using Word = std::uint64_t;
/// A set of small numbers in words that someone else owns.
using Bits = std::span<const Word>;

constexpr std::size_t words_for(std::size_t bits) {
  return (bits + 63) / 64;
}

inline bool has(Bits bits, std::size_t member) {
  return ((bits[member / 64] >> (member % 64)) & 1) != 0;
}

inline std::size_t count(Bits bits) {
  std::size_t total = 0;
  for (const Word word : bits) total += std::popcount(word);
  return total;
}

inline bool none(Bits bits) {
  return std::ranges::all_of(bits, [](Word word) { return word == 0; });
}

/// The least member of a set that is not empty.
inline std::size_t first(Bits bits) {
  std::size_t word = 0;
  while (bits[word] == 0) ++word;
  return word * 64 + std::countr_zero(bits[word]);
}

inline bool several(Bits bits) {
  bool seen = false;
  for (const Word word : bits) {
    if ((word & (word - 1)) != 0 || (seen && word != 0)) return true;
    seen = seen || word != 0;
  }
  return false;
}

inline bool intersects(Bits a, Bits b) {
  Word common = 0;
  for (std::size_t word = 0; word < a.size(); ++word) common |= a[word] & b[word];
  return common != 0;
}

inline bool is_subset(Bits part, Bits whole) {
  Word outside = 0;
  for (std::size_t word = 0; word < part.size(); ++word) outside |= part[word] & ~whole[word];
  return outside == 0;
}

inline bool same(Bits a, Bits b) {
  Word differences = 0;
  for (std::size_t word = 0; word < a.size(); ++word) differences |= a[word] ^ b[word];
  return differences == 0;
}

template <typename Visit>
void for_each_member(Bits bits, Visit visit) {
  for (std::size_t word = 0; word < bits.size(); ++word) {
    for (Word rest = bits[word]; rest != 0; rest &= rest - 1) {
      visit(word * 64 + std::countr_zero(rest));
    }
  }
}

/// In ascending order.
template <typename Number>
std::vector<Number> members_of(Bits bits) {
  std::vector<Number> members;
  for_each_member(bits,
                  [&](std::size_t member) { members.push_back(static_cast<Number>(member)); });
  return members;
}

/// A set of the numbers below a size that is fixed when it is made. It converts to Bits.
class Bitset {
 public:
  Bitset() = default;
  explicit Bitset(std::size_t size) : words_(words_for(size)) {}
  explicit Bitset(Bits bits) : words_(bits.begin(), bits.end()) {}

  static Bitset full(std::size_t size) {
    Bitset all(size);
    std::ranges::fill(all.words_, ~Word{0});
    if (size % 64 != 0) all.words_.back() >>= 64 - size % 64;
    return all;
  }

  template <typename Members = std::initializer_list<std::size_t>>
  static Bitset of(std::size_t size, const Members& members) {
    Bitset set(size);
    for (const std::size_t member : members) set.insert(member);
    return set;
  }

  /// The numbers for which `test(number)` holds.
  static Bitset where(std::size_t size, auto test) {
    Bitset set(size);
    for (std::size_t number = 0; number < size; ++number) {
      if (test(number)) set.insert(number);
    }
    return set;
  }

  void insert(std::size_t member) { words_[member / 64] |= Word{1} << (member % 64); }
  void erase(std::size_t member) { words_[member / 64] &= ~(Word{1} << (member % 64)); }
  void clear() { std::ranges::fill(words_, 0); }

  Bitset& operator&=(Bits other) {
    for (std::size_t word = 0; word < words_.size(); ++word) words_[word] &= other[word];
    return *this;
  }

  Bitset& operator|=(Bits other) {
    for (std::size_t word = 0; word < words_.size(); ++word) words_[word] |= other[word];
    return *this;
  }

  Bitset& operator-=(Bits other) {
    for (std::size_t word = 0; word < words_.size(); ++word) words_[word] &= ~other[word];
    return *this;
  }

  operator Bits() const { return words_; }  // NOLINT(google-explicit-constructor)
  auto operator<=>(const Bitset&) const = default;

 private:
  std::vector<Word> words_;
};

}  // namespace tilewright
