// Coincidences that rounding has spoilt, such as four planes through one point, made exact.
#pragma once

#include "continuous/space.hpp"

namespace tilewright::continuous {

struct Incidences {
  /// A point that lies on all these planes.
  struct Meeting {
    Vec at;
    std::vector<Index> planes;
  };
  /// A direction that lies in the planes of all these families.
  struct Sheaf {
    Vec way;
    std::vector<Index> families;
  };
  struct Term {
    Index family;
    double factor;
  };
  /// Normals that add up to nothing.
  using Sum = std::vector<Term>;

  std::vector<Meeting> meetings;
  std::vector<Sheaf> sheaves;
  std::vector<Sum> sums;
};

/// Moves the planes as little as it can, and the normals least, until the incidences hold. A
/// normal's zeros stay zeros. If there are `held` flags, neither a flagged plane nor any normal
/// moves. If it cannot, it returns false and leaves the frame as it was.
bool satisfy(Frame& frame, const Incidences& incidences, const std::vector<bool>& held = {});

}  // namespace tilewright::continuous
