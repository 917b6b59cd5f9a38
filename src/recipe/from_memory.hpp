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

}  // namespace tilewright
