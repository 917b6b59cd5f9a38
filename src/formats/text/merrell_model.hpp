// The .txt models of Paul Merrell's model synthesis program. What his format lacks is added in the
// plainest way: a fourth size for 4D, and as labels -1 for undecided and -2 for absent.
#pragma once

#include "formats/io/sink.hpp"
#include "tilewright/map.hpp"

namespace tilewright {

struct MerrellModel {
  Map map;
  /// The text after the labels, from "<Objects>" on.
  std::string objects;
};

/// Whether the text is meant as a model, even a broken one, and not as a level.
bool is_merrell_model(std::string_view text);

MerrellModel decode_merrell_model(std::string_view text, std::string_view place);

bool is_merrell_label(std::string_view name);

/// Fails unless the names are whole numbers.
void check_suits_merrell_model(std::span<const std::string> tiles, std::string_view place);
/// Its names must have passed that check.
void encode_merrell_model(const Map& map, std::string_view objects, const Sink& sink);

}  // namespace tilewright
