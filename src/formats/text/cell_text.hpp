#pragma once

#include <algorithm>
#include <cstring>
#include <utility>

#include "formats/io/sink.hpp"
#include "tilewright/map.hpp"

namespace tilewright {

/// Writes the cells of a text format, each as the word that stands for its tile.
class CellText {
 public:
  /// The words are for an absent cell, an undecided one, and then the tiles in order.
  CellText(const Sink& sink, const std::vector<std::string>& words, char separator) : sink_(sink) {
    std::size_t longest = 0;
    for (const std::string& word : words) {
      entries_.push_back({word + std::string(short_word, separator), word.size() + 1});
      longest = std::max(longest, word.size() + 1);
    }
    buffer_.resize(buffered_bytes + longest + short_word);
  }

  /// At least one cell, and then `end` in place of the last separator.
  void row(std::span<const std::int32_t> cells, std::string_view end) {
    // Locals, since the compiler must assume that storing a char changes any member.
    const Entry* entries = entries_.data() - Map::absent;
    char* const start = buffer_.data();
    char* out = start + used_;
    for (const std::int32_t tile : cells) {
      if (out >= start + buffered_bytes) {
        sink_({start, out});
        out = start;
      }
      const char* word = entries[tile].padded.data();
      const std::size_t length = entries[tile].length;
      std::memcpy(out, word, short_word);
      if (length > short_word) std::memcpy(out, word, length);
      out += length;
    }
    used_ = out - start - 1;
    put(end);
  }

  void put(std::string_view text) {
    for (const char byte : text) {
      if (used_ >= buffered_bytes) flush();
      buffer_[used_++] = byte;
    }
  }

  void flush() { sink_({buffer_.data(), std::exchange(used_, 0)}); }

 private:
  /// A copy of this fixed length is one instruction, where one of a word's own length is a call.
  static constexpr std::size_t short_word = 16;
  static constexpr std::size_t buffered_bytes = 1 << 15;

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
