#pragma once

#include <string>

#include "recipe/file_reader.hpp"

namespace tilewright {

/// Applies the options, but for those that said how to read the inputs, and then the defaults.
/// `place` names the whole in messages.
Content finish_draft(Draft draft, const std::string& place, const InputOptions& options,
                     const FileReader* reader);

}  // namespace tilewright
