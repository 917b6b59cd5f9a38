#include "solver/kernels/loops.hpp"

namespace tilewright::kernels {

Loops avx512_loops(Kind kind, const TableView& tables) {
  return choose_loops(kind, tables);
}

}  // namespace tilewright::kernels
