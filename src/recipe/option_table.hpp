#pragma once

#include <initializer_list>
#include <string_view>

#include "base/names.hpp"
#include "json/json_node.hpp"
#include "tilewright/options.hpp"

namespace tilewright {

/// A set of purposes.
using Purposes = std::uint32_t;

constexpr Purposes for_any_of(std::initializer_list<Purpose> purposes) {
  Purposes set = 0;
  for (const Purpose purpose : purposes) set |= 1U << static_cast<int>(purpose);
  return set;
}

struct OptionRow {
  Purposes purposes = 0;
  std::string_view key;  ///< in JSON
  /// As in a CommandOption. One that starts with "--no-" gives false.
  std::string_view flags;
  std::string_view value;
  std::string_view about;
  void (*read)(const JsonNode&, Options&) = nullptr;
  /// The command line's text is read as a number.
  bool is_number = false;
  Spellings choices;         ///< which the help lists
  std::string_view heading;  ///< of its group

  [[nodiscard]] bool serves(Purpose purpose) const {
    return (purposes & for_any_of({purpose})) != 0;
  }
};

/// In the order of the help, which is also that in which keys are read.
std::vector<OptionRow> rows_for(Purpose purpose);

}  // namespace tilewright
