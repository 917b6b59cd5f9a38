#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "formats/io/sink.hpp"

namespace tilewright {

/// Writes the cells of a text format, each as the word that stands for its tile.
class CellText {
 public:
  /// The words are for an absent cell, an undecided one, and then the tiles in order.
  CellText(const Sink& sink, const std::vector<std::string>& words, char separator);

  /// At least one cell, and then `end` in place of the last separator.
  void row(std::span<const std::int32_t> cells, std::string_view end);
  void put(std::string_view text);
  void flush();

 private:
  struct Entry {
    std::string padded;  ///< the word, its separator, and enough more to copy a fixed length
    std::size_t length;
  };

  const Sink& sink_;
  std::vector<Entry> entries_;
  std::vector<char> buffer_;
  std::size_t used_ = 0;
};

}  // namespace tilewright
