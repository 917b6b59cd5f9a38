#include <array>
#include <csetjmp>
#include <cstdio>

// clang-format off: each needs what comes before it.
#include <jpeglib.h>
#include <jerror.h>
// clang-format on

#include "base/fail.hpp"
#include "formats/pictures/picture_files.hpp"
#include "image/operations.hpp"
#include "text/text.hpp"

namespace tilewright {
namespace {

/// Encoders write about ten, and each takes a pass over the whole picture.
constexpr int most_scans = 500;
constexpr int exif_marker = JPEG_APP0 + 1;

/// The orientation in the first directory of a TIFF structure, or 1 for upright.
std::size_t orientation_in(std::string_view tiff) {
  const auto number = [&](std::uint64_t at, std::size_t size) {
    std::uint64_t value = 0;
    for (std::size_t byte = 0; byte < size && at + size <= tiff.size(); ++byte) {
      const std::uint64_t next = at + (tiff.starts_with("II") ? size - 1 - byte : byte);
      value = value << 8 | static_cast<unsigned char>(tiff[next]);
    }
    return value;
  };
  constexpr std::uint64_t orientation_tag = 274;
  const std::uint64_t directory = number(4, 4);
  for (std::uint64_t entry = 0; entry < number(directory, 2); ++entry) {
    const std::uint64_t at = directory + 2 + 12 * entry;
    if (number(at, 2) == orientation_tag) return number(at + 8, 2);
  }
  return 1;
}

/// Each channel is the share of its light that an ink, and then black, lets through.
Colour colour_of_inks(Colour inks, bool inverted) {
  const auto light = [&](int ink) { return static_cast<std::uint8_t>(inverted ? ink : 255 - ink); };
  const std::uint8_t black = light(inks.a);
  return tinted({light(inks.r), light(inks.g), light(inks.b), 255}, {black, black, black, 255});
}

/// libjpeg's state for one file, and the way back from its errors.
class JpegFile {
 public:
  JpegFile(std::string_view bytes, std::string_view place) : bytes_(bytes), place_(place) {
    file_.err = jpeg_std_error(&errors_);
    file_.client_data = this;
    errors_.error_exit = on_error;
    errors_.emit_message = on_message;
    progress_.progress_monitor = on_progress;
  }
  JpegFile(const JpegFile&) = delete;
  JpegFile& operator=(const JpegFile&) = delete;
  ~JpegFile() { jpeg_destroy_decompress(&file_); }

  Image read(std::uint64_t most_pixels) {
    run([&] { read_header(); });
    Image image{static_cast<int>(file_.image_width), static_cast<int>(file_.image_height)};
    image.pixels.resize(checked_pixels(image, most_pixels, place_));
    const bool in_inks = file_.out_color_space == JCS_CMYK;
    if (!in_inks) file_.out_color_space = JCS_EXT_RGBA;
    run([&] { read_rows(image); });
    if (in_inks) {
      for (Colour& pixel : image.pixels) pixel = colour_of_inks(pixel, file_.saw_Adobe_marker != 0);
    }
    return image;
  }

  /// After `read`.
  [[nodiscard]] std::size_t orientation() const {
    constexpr std::string_view exif("Exif\0\0", 6);
    for (jpeg_saved_marker_ptr marker = file_.marker_list; marker != nullptr;
         marker = marker->next) {
      const std::string_view data(reinterpret_cast<const char*>(marker->data), marker->data_length);
      if (data.starts_with(exif)) return orientation_in(data.substr(exif.size()));
    }
    return 1;
  }

 private:
  void read_header() {
    jpeg_create_decompress(&file_);
    file_.progress = &progress_;
    jpeg_mem_src(&file_, reinterpret_cast<const unsigned char*>(bytes_.data()), bytes_.size());
    jpeg_save_markers(&file_, exif_marker, 0xffff);
    jpeg_read_header(&file_, TRUE);
    notices_gaps_ = jpeg_has_multiple_scans(&file_) == 0 && file_.arith_code == 0;
  }

  void read_rows(Image& image) {
    jpeg_start_decompress(&file_);
    for (int y = 0; y < image.height; ++y) {
      JSAMPROW row = &image.at(0, y).r;
      jpeg_read_scanlines(&file_, &row, 1);
    }
  }

  /// An error leaves the calls by longjmp, so they must own nothing.
  template <typename Calls>
  void run(const Calls& calls) {
    if (setjmp(way_back_) != 0) report_error();
    calls();
  }

  [[noreturn]] void report_error() {
    if (ran_out_) fail(place_, "the JPEG file is truncated");
    if (file_.input_scan_number > most_scans) {
      fail(place_, "the JPEG file is past the limit of {} scans", most_scans);
    }
    std::array<char, JMSG_LENGTH_MAX> cause{};
    errors_.format_message(reinterpret_cast<j_common_ptr>(&file_), cause.data());
    fail(place_, "cannot read the JPEG file: {}", lower_case(cause.data()));
  }

  /// Whether the last warning leaves every pixel as its writer meant it.
  [[nodiscard]] bool is_harmless() const {
    const int code = errors_.msg_code;
    return code == JWRN_EXTRANEOUS_DATA || code == JWRN_JFIF_MAJOR || code == JWRN_NOT_SEQUENTIAL ||
           (code == JWRN_JPEG_EOF && notices_gaps_);
  }

  static JpegFile& owner(j_common_ptr file) { return *static_cast<JpegFile*>(file->client_data); }

  static void on_error(j_common_ptr file) { std::longjmp(owner(file).way_back_, 1); }

  static void on_message(j_common_ptr file, int level) {
    if (level >= 0) return;
    if (file->err->msg_code == JWRN_JPEG_EOF) owner(file).ran_out_ = true;
    if (!owner(file).is_harmless()) on_error(file);
  }

  static void on_progress(j_common_ptr file) {
    if (owner(file).file_.input_scan_number > most_scans) on_error(file);
  }

  std::string_view bytes_;
  std::string_view place_;
  jpeg_decompress_struct file_{};
  jpeg_error_mgr errors_{};
  jpeg_progress_mgr progress_{};
  std::jmp_buf way_back_{};
  bool ran_out_ = false;
  /// In one scan of Huffman codes, a missing pixel has a warning of its own. So a file that lacks
  /// only its end marker can be told from one that is cut short.
  bool notices_gaps_ = false;
};

}  // namespace

bool is_jpeg(std::string_view bytes) {
  return bytes.starts_with("\xff\xd8");
}

Image decode_jpeg(std::string_view bytes, std::string_view place, std::uint64_t most_pixels,
                  JpegPose pose) {
  JpegFile file(bytes, place);
  Image image = file.read(most_pixels);
  const std::size_t orientation = pose == JpegPose::upright ? file.orientation() : 1;
  if (orientation < 2 || orientation > 8) return image;
  // Orientations 5 to 8 are 1 to 4 after x and y are swapped.
  const std::size_t mirrors = (orientation - 1) % 4;
  return flipped(image, {.horizontal = mirrors == 1 || mirrors == 2,
                         .vertical = mirrors >= 2,
                         .diagonal = orientation >= 5});
}

}  // namespace tilewright
