// The checks of all that a recipe's steering promises. The recipe and the catalogue must outlive
// them. Each takes time that is linear in the cells.
#pragma once

#include <cstddef>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "verify/trial.hpp"

namespace tilewright::verify {

void add_steering_checks(const Content& content, const Catalogue& catalogue,
                         std::vector<Check>& checks);

// The rest is what their files share.

/// A flag for each value, and a last one, which is not set, for `blank`.
using Members = std::vector<bool>;
Members members_of(const Values& values, const Catalogue& catalogue);
/// For each name that the map uses, what it stands for. A name that says nothing has no flags.
std::vector<Members> meanings_in(const Painting& painting, const Map& map,
                                 const Catalogue& catalogue);
bool is_kept(const Steering& steering, std::size_t cell);
/// A rule that cannot be judged is never passed over.
[[noreturn]] void fail_for_want_of_seed(const std::string& place, std::string_view what);

/// One constraint, and what it takes to judge it.
struct Charge {
  const Content& content;
  const Catalogue& catalogue;
  const ConstraintEntry& entry;
  const Grid& grid = content.grid;

  [[nodiscard]] Members members(const Selector& selector) const {
    return members_of(catalogue.select(selector), catalogue);
  }
  /// Counts a violation, whose message names the constraint and then says how it is broken.
  void report(Trial& trial, const std::function<std::string()>& how) const;
};

Check check_of(const Connected& rule, const Charge& charge);
Check check_of(const Route& rule, const Charge& charge);
Check check_of(const NoLoops& rule, const Charge& charge);
Check check_of(const Touches& rule, const Charge& charge);
Check check_of(const MirrorSymmetry& rule, const Charge& charge);
Check check_of(const CustomConstraint& rule, const Charge& charge);
Check constraint_check(const Charge& charge);
Check coarse_check(const Content& content, const Catalogue& catalogue);

}  // namespace tilewright::verify
