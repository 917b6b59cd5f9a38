#include "solver/tables.hpp"

#include <numeric>

#include "base/fail.hpp"
#include "solver/kernels/entropy.hpp"

namespace tilewright {
namespace {

using kernels::Gather;
using kernels::Kind;
using kernels::row_of;

/// Past this size, a lookup table misses the cache too often to win.
constexpr std::size_t max_lookup_bytes = std::size_t{4} << 20;

constexpr std::size_t round_up(std::size_t value, std::size_t unit) {
  return (value + unit - 1) / unit * unit;
}

void insert_all(Word* bits, std::span<const Tile> tiles) {
  checkpoint(tiles.size());
  for (const Tile tile : tiles) bits[tile / 64] |= Word{1} << (tile % 64);
}

/// In a table of 256 rows whose rows for single bits are set, combines those to give the others.
template <typename Combine>
void fill_byte_table(Word* table, std::size_t width, Combine combine) {
  for (std::size_t high = 2; high < 256; high *= 2) {
    for (std::size_t low = 1; low < high; ++low) {
      std::transform(table + low * width, table + (low + 1) * width, table + high * width,
                     table + (high + low) * width, combine);
    }
  }
}

std::size_t row_of_tile(std::size_t tile) {
  return row_of(tile / 8, std::size_t{1} << (tile % 8));
}

/// Some tiles that lie in one byte of a domain.
struct BytePatch {
  std::size_t byte;
  std::uint8_t mask;
};

std::vector<BytePatch> byte_patches(std::span<const Tile> tiles) {
  std::vector<BytePatch> patches;
  for (const std::size_t tile : tiles) {
    if (patches.empty() || patches.back().byte != tile / 8) patches.push_back({tile / 8, 0});
    patches.back().mask |= 1 << (tile % 8);
  }
  return patches;
}

void route(std::vector<Gather>& gathers, std::size_t to_bit, BytePatch from) {
  Gather& gather = gathers[to_bit / 512];
  gather.byte[to_bit % 8][to_bit % 512 / 8] = static_cast<std::uint8_t>(from.byte);
  gather.mask[to_bit % 8][to_bit % 512 / 8] = from.mask;
}

Instructions resolve(Instructions wanted) {
  if (!available(wanted)) fail("", "this processor lacks the vector instructions asked for");
  if (wanted != Instructions::best) return wanted;
  if (available(Instructions::avx512)) return Instructions::avx512;
  return available(Instructions::avx2) ? Instructions::avx2 : Instructions::portable;
}

kernels::Loops loops_for([[maybe_unused]] Instructions instructions, Kind kernel,
                         const kernels::TableView& view) {
#ifdef TILEWRIGHT_X86
  if (instructions == Instructions::avx512) return kernels::avx512_loops(kernel, view);
  if (instructions == Instructions::avx2) return kernels::avx2_loops(kernel, view);
#endif
  return kernels::portable_loops(kernel, view);
}

}  // namespace

bool available(Instructions instructions) {
#ifdef TILEWRIGHT_X86
  const bool avx2 = __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2");
  if (instructions == Instructions::avx2) return avx2;
  if (instructions == Instructions::avx512) {
    return avx2 && __builtin_cpu_supports("avx512vbmi") && __builtin_cpu_supports("avx512bw") &&
           __builtin_cpu_supports("avx512vl") && __builtin_cpu_supports("avx512dq");
  }
#endif
  return instructions == Instructions::best || instructions == Instructions::portable;
}

Tables::Tables(const Rules& rules, Instructions instructions, std::optional<Kind> kernel) {
  instructions = resolve(instructions);
  const Kind wanted = kernel.value_or(rules.tiles() <= 128 ? Kind::lookup : Kind::shuffle);
  const bool may_be_dense = wanted == Kind::dense || (!kernel && rules.tiles() > 256);
  if (wanted == Kind::shuffle && instructions == Instructions::avx512 && build_shuffle(rules)) {
    kernel_ = Kind::shuffle;
  } else if (may_be_dense && build_dense(rules)) {
    kernel_ = Kind::dense;
  } else if (wanted != Kind::sparse && build_lookup(rules)) {
    kernel_ = Kind::lookup;
  } else {
    build_sparse(rules);
  }
  build_levels(rules);
  build_weights(rules);
  if (instructions == Instructions::portable || view_.words <= kernels::max_words_by_byte)
    build_byte_terms(rules);
  loops_ = loops_for(instructions, kernel_, view_);
  for (const Relation& relation : rules.relations) {
    all_supported_ &= std::ranges::none_of(relation.fits, &std::vector<Tile>::empty);
  }
}

void Tables::set_width(const Rules& rules, std::size_t words) {
  view_.words = words;
  view_.bytes = round_up(rules.tiles(), 16) / 8;
  view_.relations = rules.relations.size();
  view_.row_words = round_up(words * view_.relations, view_.relations <= 6 ? 4 : 8);
}

bool Tables::build_lookup(const Rules& rules) {
  set_width(rules, std::bit_ceil(words_for(rules.tiles())));
  const std::size_t width = view_.row_words;
  if (view_.words > 8 || row_of(view_.bytes) * width * sizeof(Word) > max_lookup_bytes)
    return false;

  rows_.assign(row_of(view_.bytes) * width + 8, 0);  // the last load may run over
  for (std::size_t tile = 0; tile < rules.tiles(); ++tile) {
    for (std::size_t r = 0; r < view_.relations; ++r) {
      insert_all(&rows_[row_of_tile(tile) * width + r * view_.words],
                 rules.relations[r].partners(static_cast<Tile>(tile)));
    }
  }
  for (std::size_t byte = 0; byte < view_.bytes; ++byte) {
    fill_byte_table(&rows_[row_of(byte) * width], width, std::bit_or());
  }
  view_.rows = rows_.data();
  return true;
}

// A tile is supported if the domain meets the tiles that its own socket, facing back, fits. Each
// such socket gets a run of bits, within one of the words that belong to the relation.
bool Tables::build_shuffle(const Rules& rules) {
  set_width(rules, std::max<std::size_t>(std::bit_ceil(words_for(rules.tiles())), 2));
  const std::size_t words = view_.words;
  if (words > 16) return false;
  const std::size_t source_bytes = words == 16 ? 128 : 64;

  rows_.assign(round_up(view_.row_words, 8), 0);
  to_runs_.assign(rows_.size() / 8, Gather{});
  from_runs_ = to_runs_;
  for (std::size_t r = 0; r < view_.relations; ++r) {
    const Relation& back = rules.relations[r ^ 1];
    std::vector<std::size_t> used(words);
    std::vector<BytePatch> end_of_run;
    for (const std::vector<Tile>& fits : back.fits) {
      const std::vector<BytePatch> run = byte_patches(fits);
      const auto room = std::ranges::find_if(used, [&](auto n) { return n + run.size() <= 64; });
      if (room == used.end()) return false;
      end_of_run.emplace_back();
      if (run.empty()) continue;

      const std::size_t word = r * words + (room - used.begin());
      for (const BytePatch& patch : run) route(to_runs_, word * 64 + (*room)++, patch);
      const std::size_t end = word * 64 + *room - 1;
      rows_[word] |= Word{1} << (end % 64);
      end_of_run.back() = {end / 8 % source_bytes, static_cast<std::uint8_t>(1 << (end % 8))};
    }
    for (std::size_t tile = 0; tile < rules.tiles(); ++tile) {
      route(from_runs_, r * words * 64 + tile, end_of_run[back.socket[tile]]);
    }
  }
  view_.to_runs = to_runs_.data();
  view_.run_ends = rows_.data();
  view_.from_runs = from_runs_.data();
  return true;
}

void Tables::SocketSets::add(std::span<const Tile> tiles) {
  checkpoint(tiles.size());
  for (const std::size_t tile : tiles) {
    if (patches.size() == first.back() || patches.back().word != tile / 64) {
      patches.push_back({0, tile / 64});
    }
    patches.back().bits |= Word{1} << (tile % 64);
  }
  first.push_back(static_cast<std::uint32_t>(patches.size()));
}

void Tables::build_full_row(const Rules& rules) {
  full_row_.assign(view_.row_words, 0);
  view_.exclusive = true;
  for (std::size_t r = 0; r < view_.relations; ++r) {
    std::size_t fitted = 0;
    for (const std::vector<Tile>& fits : rules.relations[r].fits) {
      insert_all(&full_row_[r * view_.words], fits);
      fitted += fits.size();
    }
    view_.exclusive &= fitted == count(Bits(full_row_).subspan(r * view_.words, view_.words));
  }
  view_.full_row = full_row_.data();
}

bool Tables::build_dense(const Rules& rules) {
  set_width(rules, round_up(words_for(rules.tiles()), 4));
  const std::size_t words = view_.words;
  if (words > 16) return false;
  build_full_row(rules);
  if (!view_.exclusive) return false;

  rows_.assign(2 * words, 0);
  sockets_.resize(rules.tiles() * view_.relations);
  for (std::size_t r = 0; r < view_.relations; ++r) {
    const Relation& relation = rules.relations[r];
    const std::size_t first = rows_.size() / (2 * words);
    rows_.resize((first + relation.fits.size()) * 2 * words);
    for (std::size_t socket = 0; socket < relation.fits.size(); ++socket) {
      insert_all(&rows_[(2 * (first + socket) + 1) * words], relation.fits[socket]);
    }
    for (std::size_t tile = 0; tile < rules.tiles(); ++tile) {
      const std::size_t socket = first + relation.socket[tile];
      sockets_[tile * view_.relations + r] = socket;
      rows_[2 * socket * words + tile / 64] |= Word{1} << (tile % 64);
    }
  }
  view_.rows = rows_.data();
  view_.sockets = sockets_.data();
  return true;
}

void Tables::build_sparse(const Rules& rules) {
  set_width(rules, round_up(words_for(rules.tiles()), 8));
  build_full_row(rules);
  sockets_.resize(rules.tiles() * view_.relations);
  for (std::size_t r = 0; r < view_.relations; ++r) {
    const Relation& relation = rules.relations[r];
    const std::vector<std::vector<Tile>> holders = relation.holders();
    for (std::size_t tile = 0; tile < rules.tiles(); ++tile) {
      sockets_[tile * view_.relations + r] = fits_.first.size() - 1 + relation.socket[tile];
    }
    for (std::size_t socket = 0; socket < holders.size(); ++socket) {
      fits_.add(relation.fits[socket]);
      holders_.add(holders[socket]);
    }
  }
  view_.sockets = sockets_.data();
  view_.fits = {fits_.first.data(), fits_.patches.data()};
  view_.holders = {holders_.first.data(), holders_.patches.data()};
}

// Each level reaches down to a third of its top. A half takes a tenth more work, and a quarter
// brings more contradictions than it is worth.
void Tables::build_levels(const Rules& rules) {
  constexpr std::size_t always_passed_on = 8;
  if (rules.tiles() <= always_passed_on + 1) return;
  levels_.resize(rules.tiles() + 1);
  std::size_t top = rules.tiles();
  for (std::size_t left = top; left > 0; --left) {
    if (left <= always_passed_on || 3 * left <= top) top = left;
    levels_[left] = static_cast<std::uint16_t>(top);
  }
  view_.levels = levels_.data();
}

void Tables::build_weights(const Rules& rules) {
  const std::uint64_t total = std::reduce(rules.weights.begin(), rules.weights.end(), 0ULL);
  const std::uint64_t unit =
      1 + std::max<std::uint64_t>(std::ranges::max(rules.weights) / kernels::max_coarse_weight,
                                  total / kernels::max_coarse_total);
  const std::size_t lanes = view_.words * 64;
  weights_and_logs_.assign(2 * lanes, 0);
  for (std::size_t tile = 0; tile < rules.tiles(); ++tile) {
    const auto coarse = std::max(static_cast<std::uint32_t>(rules.weights[tile] / unit), 1U);
    weights_and_logs_[tile] = static_cast<std::int16_t>(coarse);
    weights_and_logs_[lanes + tile] = static_cast<std::int16_t>(kernels::fixed_log2(coarse));
  }
  view_.weights = weights_and_logs_.data();
  view_.logs = view_.weights + lanes;
}

void Tables::build_byte_terms(const Rules& rules) {
  byte_terms_.assign(row_of(view_.words * 8), 0);
  for (std::size_t tile = 0; tile < rules.tiles(); ++tile) {
    byte_terms_[row_of_tile(tile)] = kernels::entropy_term(view_.weights[tile]);
  }
  for (std::size_t byte = 0; byte < view_.bytes; ++byte) {
    fill_byte_table(&byte_terms_[row_of(byte)], 1, std::plus());
  }
  view_.byte_terms = byte_terms_.data();
}

}  // namespace tilewright
