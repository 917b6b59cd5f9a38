// In pixel art of many shades hardly a window occurs twice, so its windows could only spell the
// picture again. Its rules are learnt from a few classes of colour instead.
#pragma once

#include <map>
#include <string>

#include "content/content.hpp"

namespace tilewright {

/// As Content::colour_classes has them. Empty unless the recipe, which is settled, needs them.
std::map<std::string, std::string> colour_classes_for(const Content& content);

}  // namespace tilewright
