// Rules, laid out for the kernel that suits them and this processor.
#pragma once

#include "base/aligned.hpp"
#include "solver/kernels/kernels.hpp"
#include "solver/rules.hpp"
#include "tilewright/search.hpp"

namespace tilewright {

/// Whether this processor has the instructions.
bool available(Instructions instructions);

class Tables {
 public:
  /// Tests name a `kernel`; where it cannot take these rules, the next best is used.
  Tables(const Rules& rules, Instructions instructions, std::optional<kernels::Kind> kernel = {});
  Tables(const Tables&) = delete;
  Tables& operator=(const Tables&) = delete;

  [[nodiscard]] const kernels::TableView& view() const { return view_; }
  [[nodiscard]] const kernels::Loops& loops() const { return loops_; }
  [[nodiscard]] kernels::Kind kernel() const { return kernel_; }
  /// Every tile has a partner through every relation, so a full domain removes nothing.
  [[nodiscard]] bool all_supported() const { return all_supported_; }

 private:
  struct SocketSets {
    std::vector<std::uint32_t> first{0};
    std::vector<kernels::Patch> patches;

    void add(std::span<const Tile> tiles);
  };

  void set_width(const Rules& rules, std::size_t words);
  void build_full_row(const Rules& rules);
  bool build_lookup(const Rules& rules);
  bool build_shuffle(const Rules& rules);
  bool build_dense(const Rules& rules);
  void build_sparse(const Rules& rules);
  void build_levels(const Rules& rules);
  void build_weights(const Rules& rules);
  void build_byte_terms(const Rules& rules);

  kernels::TableView view_{};
  kernels::Loops loops_{};
  kernels::Kind kernel_ = kernels::Kind::sparse;
  bool all_supported_ = true;

  AlignedVector<Word> rows_;
  AlignedVector<Word> full_row_;
  std::vector<kernels::Gather> to_runs_;
  std::vector<kernels::Gather> from_runs_;
  std::vector<std::uint32_t> sockets_;
  SocketSets fits_;
  SocketSets holders_;
  std::vector<std::uint16_t> levels_;
  AlignedVector<std::uint64_t> byte_terms_;
  AlignedVector<std::int16_t> weights_and_logs_;
};

}  // namespace tilewright
