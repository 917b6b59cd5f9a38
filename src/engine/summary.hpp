// What `inspect` shows of a source.
#pragma once

#include <string>
#include <vector>

#include "content/image.hpp"
#include "engine/source.hpp"
#include "tilewright/findings.hpp"
#include "tilewright/generator.hpp"

namespace tilewright {

/// Those that every command gives, and not only `inspect`.
std::vector<std::string> input_warnings(const Source& source, const SearchOptions& search,
                                        Span span);

Summary summarise(const Source& source);
Image draw_patterns(const Source& source, int scale);

}  // namespace tilewright
