// Tables with a row for each value of each byte of a domain.
#pragma once

#include <cstddef>

namespace tilewright::kernels {
namespace {

/// Each byte has a spare row. Without it the rows for 0, which most bytes are, would lie a power of
/// two apart, and drive each other out of one set of the cache.
constexpr std::size_t row_of(std::size_t byte, std::size_t value = 0) {
  return byte * 257 + value;
}

}  // namespace
}  // namespace tilewright::kernels
