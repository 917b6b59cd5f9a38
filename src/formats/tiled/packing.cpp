#include "formats/tiled/packing.hpp"

#include <zlib.h>
#include <zstd.h>

#include <algorithm>
#include <array>
#include <memory>
#include <new>

#include "base/fail.hpp"
#include "text/text.hpp"

namespace tilewright {
namespace {

constexpr std::string_view base64_digits =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

// What zlib adds to the bits of its window to write a gzip header, or to read either header.
constexpr int gzip_header = 16;
constexpr int either_header = 32;

/// Bytes as they come out of a decoder, a block at a time, so that a false size takes no memory.
struct Inflated {
  std::size_t most = 0;
  std::string_view place;
  std::string bytes;
  std::array<char, 1 << 14> block{};

  void take(std::size_t count) {
    if (bytes.size() + count > most) {
      fail(place, "the compressed data inflates past its stated size of {} bytes", most);
    }
    bytes.append(block.data(), count);
  }

  [[noreturn]] void truncated() const { fail(place, "the compressed data is truncated"); }
  [[noreturn]] void damaged(std::string_view cause) const {
    fail(place, "the compressed data is damaged: {}", lower_case(cause));
  }
};

Bytef* for_zlib(char* bytes) {
  return reinterpret_cast<Bytef*>(bytes);
}

void inflate_zlib(std::string& packed, Inflated& out) {
  z_stream stream{.next_in = for_zlib(packed.data()), .avail_in = static_cast<uInt>(packed.size())};
  if (inflateInit2(&stream, MAX_WBITS + either_header) != Z_OK) throw std::bad_alloc();
  const std::unique_ptr<z_stream, decltype(&inflateEnd)> ending(&stream, inflateEnd);
  for (int status = Z_OK; status != Z_STREAM_END;) {
    stream.next_out = for_zlib(out.block.data());
    stream.avail_out = out.block.size();
    status = inflate(&stream, Z_NO_FLUSH);
    if (status == Z_BUF_ERROR) out.truncated();
    if (status != Z_OK && status != Z_STREAM_END) {
      out.damaged(stream.msg != nullptr ? stream.msg : zError(status));
    }
    out.take(out.block.size() - stream.avail_out);
  }
}

void inflate_zstd(std::string_view packed, Inflated& out) {
  const std::unique_ptr<ZSTD_DCtx, decltype(&ZSTD_freeDCtx)> context(ZSTD_createDCtx(),
                                                                     ZSTD_freeDCtx);
  if (!context) throw std::bad_alloc();
  ZSTD_inBuffer from{packed.data(), packed.size(), 0};
  for (std::size_t to_come = 1; to_come != 0;) {
    ZSTD_outBuffer to{out.block.data(), out.block.size(), 0};
    to_come = ZSTD_decompressStream(context.get(), &to, &from);
    if (ZSTD_isError(to_come) != 0) out.damaged(ZSTD_getErrorName(to_come));
    out.take(to.pos);
    if (to_come != 0 && to.pos == 0 && from.pos == from.size) out.truncated();
  }
}

std::string deflate_zlib(std::string& bytes, int header) {
  constexpr int memory_level = 8;
  z_stream stream{.next_in = for_zlib(bytes.data()), .avail_in = static_cast<uInt>(bytes.size())};
  if (deflateInit2(&stream, Z_BEST_SPEED, Z_DEFLATED, MAX_WBITS + header, memory_level,
                   Z_DEFAULT_STRATEGY) != Z_OK) {
    throw std::bad_alloc();
  }
  const std::unique_ptr<z_stream, decltype(&deflateEnd)> ending(&stream, deflateEnd);
  std::string packed(deflateBound(&stream, bytes.size()), '\0');
  stream.next_out = for_zlib(packed.data());
  stream.avail_out = packed.size();
  if (deflate(&stream, Z_FINISH) != Z_STREAM_END) throw InternalError("zlib overran its bound");
  packed.resize(stream.total_out);
  return packed;
}

std::string deflate_zstd(std::string_view bytes) {
  std::string packed(ZSTD_compressBound(bytes.size()), '\0');
  const std::size_t size =
      ZSTD_compress(packed.data(), packed.size(), bytes.data(), bytes.size(), ZSTD_CLEVEL_DEFAULT);
  if (ZSTD_isError(size) != 0) throw InternalError(ZSTD_getErrorName(size));
  packed.resize(size);
  return packed;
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
  Inflated out{most, place};
  if (method == Compression::zstd) {
    inflate_zstd(bytes, out);
  } else {
    inflate_zlib(bytes, out);
  }
  return std::move(out.bytes);
}

std::string compressed(std::string bytes, Compression method) {
  if (method == Compression::none) return bytes;
  if (method == Compression::zstd) return deflate_zstd(bytes);
  return deflate_zlib(bytes, method == Compression::gzip ? gzip_header : 0);
}

}  // namespace tilewright
