// The one thing that needs Unicode's tables. The layer `unicode` defines it with utf8proc, and
// `no_unicode` for the core library, which links nothing. A program has one of the two.
#pragma once

#include <string>
#include <string_view>

namespace tilewright {

/// The text in normal form C, which is how every name is kept. What is not UTF-8 stays as it is.
std::string composed(std::string_view text);

}  // namespace tilewright
