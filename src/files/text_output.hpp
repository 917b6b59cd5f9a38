// A result as .txt: a level as text, or a model in Merrell's format.
#pragma once

#include "files/outputs.hpp"

namespace tilewright {

void check_text_file(const Source& source, const Destination& output);
void encode_text_file(const RunState& run, const Destination& output, const Sink& sink,
                      const CompanionSink& companions);

}  // namespace tilewright
