#pragma once

#include "base/limits.hpp"
#include "formats/io/provenance.hpp"
#include "formats/io/sink.hpp"
#include "image/operations.hpp"

namespace tilewright {

/// Any valid PNG. The colours are those stored, cut to 8 bits, with no gamma correction.
Image decode_png(std::string_view bytes, std::string_view place,
                 std::uint64_t most_pixels = limits::cells);

/// Whether it is an APNG of several frames. `decode_png` gives its still picture.
bool is_animated_png(std::string_view bytes);

/// Favours speed over size. A picture of up to 256 colours gets a palette.
void encode_png(const Image& image, const Sink& sink);
/// The same with text chunks, which say that Tilewright wrote it, and give the provenance.
void encode_signed_png(const Image& image, const Sink& sink, const Provenance& provenance = {});
void encode_signed_png(const Mosaic& mosaic, const Sink& sink, const Provenance& provenance = {});

Provenance provenance_of_png(std::string_view bytes);

}  // namespace tilewright
