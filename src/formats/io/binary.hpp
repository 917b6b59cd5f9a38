// Numbers as the bytes of a file: least significant first, unless said otherwise.
#pragma once

#include <bit>
#include <cstdint>
#include <cstring>

#include "base/fail.hpp"

namespace tilewright {

static_assert(std::endian::native == std::endian::little);

template <typename Value>
void append_binary(std::string& bytes, const Value& value) {
  bytes.resize(bytes.size() + sizeof value);
  std::memcpy(bytes.data() + bytes.size() - sizeof value, &value, sizeof value);
}

/// Each in four bytes, whether it is signed or not.
inline std::string int32s(std::initializer_list<std::int64_t> values) {
  std::string bytes;
  for (const std::int64_t value : values) append_binary(bytes, static_cast<std::int32_t>(value));
  return bytes;
}

/// Four bytes, the most significant first, as PNG has them.
inline std::uint32_t big_endian_at(std::string_view bytes, std::size_t at) {
  std::uint32_t number = 0;
  for (const unsigned char byte : bytes.substr(at, 4)) number = number << 8 | byte;
  return number;
}

/// Takes values off the front of some bytes, and fails where there are too few.
class BinaryReader {
 public:
  BinaryReader(std::string_view bytes, std::string_view place) : rest_(bytes), place_(place) {}

  [[nodiscard]] bool done() const { return rest_.empty(); }

  std::string_view take(std::size_t count) {
    if (count > rest_.size()) {
      fail(place_, "the file is cut short or damaged: {} bytes are needed where {} are left", count,
           rest_.size());
    }
    const std::string_view taken = rest_.substr(0, count);
    rest_.remove_prefix(count);
    return taken;
  }

  template <typename Value>
  Value next() {
    Value value{};
    std::memcpy(&value, take(sizeof value).data(), sizeof value);
    return value;
  }

 private:
  std::string_view rest_;
  std::string_view place_;
};

}  // namespace tilewright
