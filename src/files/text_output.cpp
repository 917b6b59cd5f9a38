#include "files/text_output.hpp"

#include <algorithm>
#include <string>
#include <vector>

#include "formats/text/merrell_model.hpp"
#include "formats/text/text_level.hpp"

namespace tilewright {
namespace {

/// Digits suit either form, and then the input decides.
bool is_written_as_level(const Source& source) {
  const std::vector<std::string>& tiles = source.model().values;
  return source.content().from_levels || (std::ranges::all_of(tiles, is_level_character) &&
                                          !std::ranges::all_of(tiles, is_merrell_label));
}

}  // namespace

void check_text_file(const Source& source, const Destination& output) {
  const std::string place = output.path.string();
  if (is_written_as_level(source)) {
    check_suits_text_level(source.grid().shape, source.model().values, place);
  } else {
    check_suits_merrell_model(source.model().values, place);
  }
}

void encode_text_file(const RunState& run, const Destination& output, const Sink& sink,
                      const CompanionSink& /*companions*/) {
  const std::string place = output.path.string();
  if (is_written_as_level(run.source())) {
    encode_text_level(run.map(), sink, place);
  } else {
    encode_merrell_model(run.map(), run.source().content().objects, sink, place);
  }
}

}  // namespace tilewright
