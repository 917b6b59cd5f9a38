#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "base/bitset.hpp"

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
    if (!at(row, column)) insert_new(row, column);
  }
  /// Sets or clears these columns of these rows.
  void set(Rows rows, Bits columns, bool value);

 private:
  struct Kind {
    std::size_t rows = 0;
    // During a change: how many of them are in it, and then the kind that those become.
    std::size_t changing = 0;
    std::uint32_t becomes = 0;
  };

  void insert_new(std::size_t row, std::size_t column);
  /// The kind of which so many rows of this one can be changed on their own.
  std::uint32_t split_off(std::uint32_t kind, std::size_t rows);

  std::size_t width_;
  std::vector<Word> words_;
  std::vector<Kind> kinds_;
  std::vector<std::uint32_t> kind_of_;
};

}  // namespace tilewright
