// Explanations, for people. Every line but a message's first is indented.
#pragma once

#include <string>

#include "explain/failure.hpp"
#include "tilewright/explanation.hpp"

namespace tilewright {

/// A whole message. `direct` is as in GapSurvey.
std::string impossible_text(const Compiled& compiled, const Explanation& why, bool direct);

/// The lines that follow the limit at which a search gave up.
std::string struggle_text(const Compiled& compiled, const Explanation& why);

/// "no tile fits with 'sea' at -x and 'grass' at +x"
std::string gap_text(const Compiled& compiled, const Explanation::Gap& gap);

}  // namespace tilewright
