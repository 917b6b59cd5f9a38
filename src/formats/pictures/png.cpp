#include "formats/pictures/png.hpp"

#include <png.h>

#include <algorithm>
#include <csetjmp>
#include <span>

#include "base/fail.hpp"
#include "colours/colours.hpp"
#include "formats/io/binary.hpp"
#include "formats/pictures/picture_files.hpp"

namespace tilewright {
namespace {

/// libpng's state for one file, and the way back from its errors.
class Codec {
 public:
  enum class Way : bool { read, write };

  explicit Codec(Way way) : way_(way) {
    const auto create = way == Way::read ? png_create_read_struct : png_create_write_struct;
    png = create(PNG_LIBPNG_VER_STRING, this, on_error, [](png_structp, png_const_charp) {});
    if (png == nullptr) throw std::bad_alloc();
    info = png_create_info_struct(png);
    png_set_user_limits(png, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
  }
  Codec(const Codec&) = delete;
  Codec& operator=(const Codec&) = delete;
  ~Codec() {
    if (way_ == Way::read) png_destroy_read_struct(&png, &info, nullptr);
    if (way_ == Way::write) png_destroy_write_struct(&png, &info);
  }

  /// Whether the calls succeed. An error leaves them by longjmp, so they must own nothing.
  template <typename Calls>
  bool survives(const Calls& calls) {
    if (setjmp(png_jmpbuf(png)) != 0) return false;
    calls();
    return true;
  }

  [[nodiscard]] std::string_view error() const { return error_.data(); }

  png_structp png = nullptr;
  png_infop info = nullptr;

 private:
  static void on_error(png_structp png, png_const_charp message) {
    auto& error = static_cast<Codec*>(png_get_error_ptr(png))->error_;
    std::string_view(message).copy(error.data(), error.size() - 1);
    png_longjmp(png, 1);
  }

  Way way_;
  std::array<char, 200> error_{};
};

constexpr const char* truncated = "truncated";

void take_bytes(png_structp png, png_bytep out, std::size_t size) {
  auto& rest = *static_cast<std::string_view*>(png_get_io_ptr(png));
  if (size > rest.size()) png_error(png, truncated);
  rest.remove_prefix(rest.copy(reinterpret_cast<char*>(out), size));
}

void give_bytes(png_structp png, png_bytep bytes, std::size_t size) {
  if (CSink::write(png_get_io_ptr(png), bytes, size) != 0) png_error(png, "cannot write");
}

/// Keeps the high byte of each channel, and says whether a low one differed. A pass of an
/// interlaced picture fills in only some pixels, so the buffer starts with those that are known.
bool read_deep_row(png_structp png, png_bytep row, std::span<png_byte> buffer) {
  for (std::size_t at = 0; at < buffer.size(); ++at) buffer[at] = row[at / 2];
  png_read_row(png, buffer.data(), nullptr);
  bool differs = false;
  for (std::size_t at = 0; at < buffer.size(); at += 2) {
    row[at / 2] = buffer[at];
    differs = differs || buffer[at] != buffer[at + 1];
  }
  return differs;
}

/// With 16 bits a channel, `deep_row` has room for a row. Says whether any were lost.
bool read_rgba(png_structp png, png_infop info, Image& image, std::span<png_byte> deep_row) {
  png_set_expand(png);
  png_set_gray_to_rgb(png);
  png_set_add_alpha(png, 0xffff, PNG_FILLER_AFTER);
  const int passes = png_set_interlace_handling(png);
  png_read_update_info(png, info);
  bool lost = false;
  for (int pass = 0; pass < passes; ++pass) {
    for (int y = 0; y < image.height; ++y) {
      png_bytep row = &image.at(0, y).r;
      if (deep_row.empty()) {
        png_read_row(png, row, nullptr);
      } else if (read_deep_row(png, row, deep_row)) {
        lost = true;
      }
    }
  }
  png_read_end(png, nullptr);
  return lost;
}

int bits_for(std::size_t colours) {
  int bits = 1;
  while (colours > std::size_t{1} << bits) bits *= 2;
  return bits;
}

void set_palette(png_structp png, png_infop info, std::span<const Colour> colours) {
  std::array<png_color, palette_size> palette{};
  std::array<png_byte, palette_size> alphas{};
  int entries = 0;
  int with_alpha = 0;
  for (const Colour colour : colours) {
    alphas[entries] = colour.a;
    palette[entries++] = {colour.r, colour.g, colour.b};
    if (colour.a != 255) with_alpha = entries;
  }
  png_set_PLTE(png, info, palette.data(), entries);
  if (with_alpha > 0) png_set_tRNS(png, info, alphas.data(), with_alpha, nullptr);
}

constexpr std::array<std::uint32_t, 1> lone_stamp{};

/// A mosaic, or a whole picture as one stamp, a row of pixels at a time.
class Rows {
 public:
  Rows(const Image& stamps, int stamp_height, int columns, std::span<const std::uint32_t> cells)
      : width(stamps.width * columns),
        height(stamp_height * static_cast<int>(cells.size() / columns)),
        paletted(exact_palette(stamps.pixels)),
        stamps_(paletted ? paletted->pixels.data()
                         : reinterpret_cast<const png_byte*>(stamps.pixels.data())),
        stamp_bytes_(stamps.width * (paletted ? 1 : sizeof(Colour))),
        stamp_height_(stamp_height),
        columns_(columns),
        cells_(cells),
        row_(stamp_bytes_ * columns) {}

  /// Valid until the next call.
  const png_byte* row(std::size_t y) {
    png_byte* out = row_.data();
    const std::size_t bytes = stamp_bytes_;
    const std::size_t apart = stamp_height_ * bytes;
    const png_byte* first = stamps_ + y % stamp_height_ * bytes;
    for (const std::uint32_t stamp : cells_.subspan(y / stamp_height_ * columns_, columns_)) {
      const png_byte* from = first + stamp * apart;
      *out = *from;  // in the overlapping model that is all, and too little for a call
      if (bytes > 1) std::copy_n(from, bytes, out);
      out += bytes;
    }
    return row_.data();
  }

  int width;
  int height;
  std::optional<Paletted> paletted;

 private:
  const png_byte* stamps_;
  std::size_t stamp_bytes_;  ///< in one row
  std::size_t stamp_height_;
  std::size_t columns_;
  std::span<const std::uint32_t> cells_;
  std::vector<png_byte> row_;
};

void write_png(png_structp png, png_infop info, Rows& rows, std::span<const std::string> texts) {
  const std::optional<Paletted>& paletted = rows.paletted;
  png_set_compression_level(png, 1);
  png_set_filter(png, PNG_FILTER_TYPE_BASE, PNG_FILTER_NONE);
  png_set_check_for_invalid_index(png, 0);
  png_set_IHDR(png, info, rows.width, rows.height,
               paletted ? bits_for(paletted->colours.size()) : 8,
               paletted ? PNG_COLOR_TYPE_PALETTE : PNG_COLOR_TYPE_RGBA, PNG_INTERLACE_NONE,
               PNG_COMPRESSION_TYPE_BASE, PNG_FILTER_TYPE_BASE);
  if (paletted) set_palette(png, info, paletted->colours);
  // The texts go before the palette, where is_own_result looks for them.
  png_write_info_before_PLTE(png, info);
  for (const std::string& text : texts) {
    png_write_chunk(png, reinterpret_cast<png_const_bytep>("tEXt"),
                    reinterpret_cast<png_const_bytep>(text.data()), text.size());
  }
  png_write_info(png, info);
  png_set_packing(png);
  for (int y = 0; y < rows.height; ++y) png_write_row(png, rows.row(y));
  png_write_end(png, nullptr);
}

/// Each is a keyword, a zero and its text.
std::vector<std::string> texts_of(Provenance provenance) {
  std::vector texts{std::string(png_software)};
  for (const auto& [name, text] : provenance.by_name()) {
    if (!text->empty()) texts.push_back(name + '\0' + *text);
  }
  return texts;
}

void encode_rows(Rows rows, const Sink& sink, std::span<const std::string> texts) {
  CSink out{sink};
  Codec file(Codec::Way::write);
  png_set_write_fn(file.png, &out, give_bytes, [](png_structp) {});
  if (file.survives([&] { write_png(file.png, file.info, rows, texts); })) return;
  out.rethrow();
  throw std::runtime_error(fmt::format("PNG encoder: {}", file.error()));
}

}  // namespace

Image decode_png(std::string_view bytes, std::string_view place, std::uint64_t most_pixels) {
  if (bytes.empty()) fail(place, "the file is empty");
  if (png_sig_cmp(reinterpret_cast<png_const_bytep>(bytes.data()), 0, bytes.size()) != 0) {
    fail(place, "this is not a PNG file");
  }
  Codec file(Codec::Way::read);
  const auto run = [&](const auto& calls) {
    if (file.survives(calls)) return;
    if (file.error() == truncated) fail(place, "the PNG file is truncated");
    fail(place, "the PNG file is damaged: {}", file.error());
  };
  std::string_view rest = bytes;
  run([&] {
    png_set_read_fn(file.png, &rest, take_bytes);
    // Skips every chunk that the stored colours do not depend on.
    png_set_keep_unknown_chunks(file.png, PNG_HANDLE_CHUNK_NEVER, nullptr, -1);
    png_read_info(file.png, file.info);
  });

  Image image{static_cast<int>(png_get_image_width(file.png, file.info)),
              static_cast<int>(png_get_image_height(file.png, file.info))};
  const std::uint64_t pixels = checked_pixels(image, most_pixels, place);
  // A file that is too short for its pixels need not be given the memory that it asks for.
  constexpr int best_ratio_of_deflate = 1032;
  if (pixels * png_get_bit_depth(file.png, file.info) / 8 / best_ratio_of_deflate > bytes.size()) {
    fail(place, "the PNG file is truncated");
  }
  image.pixels.resize(pixels);
  const bool is_deep = png_get_bit_depth(file.png, file.info) == 16;
  std::vector<png_byte> deep_row(is_deep ? 2 * sizeof(Colour) * image.width : 0);
  bool has_fine_shades = false;
  run([&] { has_fine_shades = read_rgba(file.png, file.info, image, deep_row); });
  const auto is_black = [](Colour pixel) { return pixel == Colour{0, 0, 0, 255}; };
  if (has_fine_shades && std::ranges::all_of(image.pixels, is_black)) {
    fail(place,
         "all the values of this 16-bit picture are below 256, so it is black at 8 bits; if they "
         "are labels, save it with 8 bits a channel");
  }
  return image;
}

bool is_animated_png(std::string_view bytes) {
  // The chunk's length and name. Its first field is the count of frames.
  constexpr std::string_view control("\0\0\0\10acTL", 8);
  const std::size_t at = bytes.find(control);
  return bytes.starts_with("\x89PNG") && at != std::string_view::npos &&
         !bytes.substr(at + control.size()).starts_with(std::string_view("\0\0\0\1", 4));
}

void encode_png(const Image& image, const Sink& sink) {
  encode_rows({image, image.height, 1, lone_stamp}, sink, {});
}

void encode_signed_png(const Image& image, const Sink& sink, const Provenance& provenance) {
  encode_rows({image, image.height, 1, lone_stamp}, sink, texts_of(provenance));
}

void encode_signed_png(const Mosaic& mosaic, const Sink& sink, const Provenance& provenance) {
  encode_rows({mosaic.stamps, mosaic.stamp_height, mosaic.columns, mosaic.cells}, sink,
              texts_of(provenance));
}

Provenance provenance_of_png(std::string_view bytes) {
  Provenance provenance;
  if (!bytes.starts_with("\x89PNG")) return provenance;
  constexpr std::size_t signature = 8;
  constexpr std::uint64_t length_type_and_checksum = 12;
  for (std::uint64_t at = signature; at + length_type_and_checksum <= bytes.size();) {
    const std::uint64_t length = big_endian_at(bytes, at);
    const std::string_view chunk = bytes.substr(at + 4).substr(0, 4 + length);
    for (const auto& [name, text] : provenance.by_name()) {
      const std::string head = "tEXt" + name + '\0';
      if (chunk.starts_with(head)) *text = chunk.substr(head.size());
    }
    at += length + length_type_and_checksum;
  }
  return provenance;
}

}  // namespace tilewright
