#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "base/bitset.hpp"
#include "base/checkpoint.hpp"

namespace tilewright {

/// A square of bits, at first all clear. Rows that have only been changed together are of one kind,
/// which is kept and changed once. So blocks of pairs cost in step with their sides.
class BitMatrix {
 public:
  /// Each at most once.
  using Rows = std::span<const std::uint32_t>;

  explicit BitMatrix(std::size_t size)
      : width_(words_for(size)), words_(width_), kinds_{{.rows = size}}, kind_of_(size) {}

  [[nodiscard]] std::size_t size() const { return kind_of_.size(); }
  [[nodiscard]] std::size_t kinds() const { return kinds_.size(); }
  [[nodiscard]] std::span<const std::uint32_t> kind_of_rows() const { return kind_of_; }
  [[nodiscard]] Bits of_kind(std::size_t kind) const { return {&words_[kind * width_], width_}; }
  [[nodiscard]] Bits row(std::size_t row) const { return of_kind(kind_of_[row]); }
  [[nodiscard]] bool at(std::size_t row, std::size_t column) const {
    return has(words_, kind_of_[row] * width_ * 64 + column);
  }

  void insert(std::size_t row, std::size_t column) {
    if (at(row, column)) return;
    kind_of_[row] = split_off(kind_of_[row], 1);
    words_[kind_of_[row] * width_ + column / 64] |= Word{1} << (column % 64);
  }

  /// Sets or clears these columns of these rows.
  void set(Rows rows, Bits columns, bool value) {
    std::size_t changed = 0;
    for (const std::uint32_t row : rows) ++kinds_[kind_of_[row]].changing;
    for (const std::uint32_t row : rows) {
      const std::uint32_t old = kind_of_[row];
      if (const std::size_t changing = std::exchange(kinds_[old].changing, 0); changing > 0) {
        const std::uint32_t kind = split_off(old, changing);
        kinds_[old].becomes = kind;
        Word* const words = &words_[kind * width_];
        for (std::size_t i = 0; i < width_; ++i) {
          words[i] = value ? words[i] | columns[i] : words[i] & ~columns[i];
        }
        ++changed;
      }
      kind_of_[row] = kinds_[old].becomes;
    }
    checkpoint(rows.size() + changed * width_);
  }

 private:
  struct Kind {
    std::size_t rows = 0;
    // During a change: how many of them are in it, and then the kind that those become.
    std::size_t changing = 0;
    std::uint32_t becomes = 0;
  };

  /// The kind of which so many rows of this one can be changed on their own.
  std::uint32_t split_off(std::uint32_t kind, std::size_t rows) {
    if (rows == kinds_[kind].rows) return kind;
    kinds_[kind].rows -= rows;
    kinds_.push_back({.rows = rows});
    words_.resize(words_.size() + width_);
    std::copy_n(&words_[kind * width_], width_, &words_[words_.size() - width_]);
    return static_cast<std::uint32_t>(kinds() - 1);
  }

  std::size_t width_;
  std::vector<Word> words_;
  std::vector<Kind> kinds_;
  std::vector<std::uint32_t> kind_of_;
};

}  // namespace tilewright
