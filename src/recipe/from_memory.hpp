// Recipes whose text or samples a program hands over.
#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>

#include "recipe/file_reader.hpp"
#include "tilewright/samples.hpp"

namespace tilewright {

Content recipe_of_text(std::string_view text, const Folder& folder, const InputOptions& options);

/// `text` is the rest of the recipe, and may be empty.
Content recipe_of_samples(std::span<const SampleData> samples, std::string_view text,
                          const Folder& folder, const InputOptions& options);

/// "samples[2]"
std::string sample_place(std::size_t index);

// These fail unless the size and the contents agree. The first three do not need the contents yet.
Shape shape_of_labels(std::span<const int> size, std::size_t count, std::string_view place);
void check_picture_bytes(int width, int height, std::size_t bytes, std::string_view place);
void check_pixel_sample(int width, int height, std::size_t bytes, std::string_view place);
void check_sample(const Labels& labels, std::string_view place);
Image image_of(const Picture& picture, std::string_view place);
Picture to_picture(const Image& image);

}  // namespace tilewright
