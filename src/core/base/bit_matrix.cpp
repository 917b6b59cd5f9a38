#include "base/bit_matrix.hpp"

#include <algorithm>
#include <utility>

#include "base/checkpoint.hpp"

namespace tilewright {

void BitMatrix::set(Rows rows, Bits columns, bool value) {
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

void BitMatrix::insert_new(std::size_t row, std::size_t column) {
  kind_of_[row] = split_off(kind_of_[row], 1);
  words_[kind_of_[row] * width_ + column / 64] |= Word{1} << (column % 64);
}

std::uint32_t BitMatrix::split_off(std::uint32_t kind, std::size_t rows) {
  if (rows == kinds_[kind].rows) return kind;
  kinds_[kind].rows -= rows;
  kinds_.push_back({.rows = rows});
  words_.resize(words_.size() + width_);
  std::copy_n(&words_[kind * width_], width_, &words_[words_.size() - width_]);
  return static_cast<std::uint32_t>(kinds() - 1);
}

}  // namespace tilewright
