#include "formats/tiled/packing.hpp"

#include <zlib.h>
#include <zstd.h>
#include <zstd_errors.h>

#include <algorithm>
#include <array>
#include <memory>
#include <new>
#include <span>

#include "base/fail.hpp"
#include "text/text.hpp"

namespace tilewright {
namespace {

constexpr std::string_view base64_digits =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

// What zlib adds to the bits of its window to write a gzip header, or to read either header.
constexpr int gzip_header = 16;
constexpr int either_header = 32;

constexpr const char* truncated_data = "the compressed data is truncated";
constexpr const char* damaged_data = "the compressed data is damaged: {}";
constexpr const char* excess_data = "the compressed data inflates past its stated size of {} bytes";

z_stream stream_of(std::span<char> bytes) {
  return {.next_in = reinterpret_cast<Bytef*>(bytes.data()),
          .avail_in = static_cast<uInt>(bytes.size())};
}

/// Runs zlib's `inflate` or `deflate` on the whole stream, and returns its status.
int run_to_end(int (*coder)(z_stream*, int), z_stream& stream, std::span<char> room) {
  stream.next_out = reinterpret_cast<Bytef*>(room.data());
  stream.avail_out = static_cast<uInt>(room.size());
  return coder(&stream, Z_FINISH);
}

// These two return how many bytes of `room` they have filled.

std::size_t inflate_zlib(std::span<char> packed, std::span<char> room, std::string_view place) {
  z_stream stream = stream_of(packed);
  if (inflateInit2(&stream, MAX_WBITS + either_header) != Z_OK) throw std::bad_alloc();
  const std::unique_ptr<z_stream, decltype(&inflateEnd)> ending(&stream, inflateEnd);
  const int status = run_to_end(inflate, stream, room);
  if (status == Z_STREAM_END) return stream.total_out;
  if (status == Z_BUF_ERROR && stream.avail_in == 0) fail(place, truncated_data);
  if (status == Z_BUF_ERROR) fail(place, excess_data, room.size());
  fail(place, damaged_data, lower_case(stream.msg != nullptr ? stream.msg : zError(status)));
}

std::size_t inflate_zstd(std::span<char> packed, std::span<char> room, std::string_view place) {
  const std::size_t size = ZSTD_decompress(room.data(), room.size(), packed.data(), packed.size());
  const ZSTD_ErrorCode error = ZSTD_getErrorCode(size);
  if (error == ZSTD_error_no_error) return size;
  if (error == ZSTD_error_srcSize_wrong) fail(place, truncated_data);
  if (error == ZSTD_error_dstSize_tooSmall) fail(place, excess_data, room.size());
  fail(place, damaged_data, lower_case(ZSTD_getErrorName(size)));
}

std::string deflate_zlib(std::span<char> bytes, int header) {
  constexpr int default_memory_level = 8;
  z_stream stream = stream_of(bytes);
  if (deflateInit2(&stream, Z_BEST_SPEED, Z_DEFLATED, MAX_WBITS + header, default_memory_level,
                   Z_DEFAULT_STRATEGY) != Z_OK) {
    throw std::bad_alloc();
  }
  const std::unique_ptr<z_stream, decltype(&deflateEnd)> ending(&stream, deflateEnd);
  std::string packed(deflateBound(&stream, bytes.size()), '\0');
  if (run_to_end(deflate, stream, packed) != Z_STREAM_END)
    throw InternalError("zlib overran its bound");
  return packed.substr(0, stream.total_out);
}

std::string deflate_zstd(std::string_view bytes) {
  std::string packed(ZSTD_compressBound(bytes.size()), '\0');
  const std::size_t size =
      ZSTD_compress(packed.data(), packed.size(), bytes.data(), bytes.size(), ZSTD_CLEVEL_DEFAULT);
  if (ZSTD_isError(size) != 0) throw InternalError(ZSTD_getErrorName(size));
  return packed.substr(0, size);
}

}  // namespace

std::string decode_base64(std::string_view text, std::string_view place) {
  static constexpr auto values = [] {
    std::array<std::int8_t, 256> table{};
    table.fill(-1);
    for (std::int8_t value = 0; value < 64; ++value) table[base64_digits[value]] = value;
    return table;
  }();
  std::string bytes;
  unsigned pending = 0;
  int bits = 0;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const std::int8_t value = values[static_cast<std::uint8_t>(text[at])];
    if (value < 0) {
      if (text[at] == '=' || trimmed(text.substr(at, 1)).empty()) continue;
      fail(place, "the data is not base64 at '{}'", excerpt(text.substr(at)));
    }
    pending = pending << 6 | static_cast<unsigned>(value);
    bits += 6;
    if (bits < 8) continue;
    bits -= 8;
    bytes.push_back(static_cast<char>(pending >> bits));
  }
  return bytes;
}

std::string encode_base64(std::string_view bytes) {
  std::string text;
  for (std::size_t at = 0; at < bytes.size(); at += 3) {
    const std::size_t count = std::min<std::size_t>(3, bytes.size() - at);
    unsigned group = 0;
    for (std::size_t i = 0; i < count; ++i) {
      group |= unsigned{static_cast<std::uint8_t>(bytes[at + i])} << (16 - 8 * i);
    }
    for (std::size_t i = 0; i < 4; ++i) {
      text.push_back(i <= count ? base64_digits[(group >> (18 - 6 * i)) & 63] : '=');
    }
  }
  return text;
}

std::string decompressed(std::string bytes, Compression method, std::size_t most,
                         std::string_view place) {
  if (method == Compression::none) return bytes;
  // Pages that are never written take no memory, so a false size costs nothing.
  const auto room = std::make_unique_for_overwrite<char[]>(most);
  const auto decoder = method == Compression::zstd ? inflate_zstd : inflate_zlib;
  return {room.get(), decoder(bytes, {room.get(), most}, place)};
}

std::string compressed(std::string bytes, Compression method) {
  if (method == Compression::none) return bytes;
  if (method == Compression::zstd) return deflate_zstd(bytes);
  return deflate_zlib(bytes, method == Compression::gzip ? gzip_header : 0);
}

}  // namespace tilewright
