// A network that should be in one piece, as it stands in a search.
#pragma once

#include <cstddef>
#include <span>

#include "constraints/components.hpp"
#include "constraints/sets.hpp"
#include "constraints/web.hpp"

namespace tilewright::constraints {

class Reach {
 public:
  explicit Reach(const Web& web) : survey_(web), parts_(web), pieces_(web) {
    parts_.use_shortcuts(pieces_);
  }
  Reach(const Reach&) = delete;
  Reach& operator=(const Reach&) = delete;
  ~Reach() = default;

  [[nodiscard]] const Survey& survey() const { return survey_; }
  /// Of the possible network.
  [[nodiscard]] Components& parts() { return parts_; }
  /// Of the sure network, as of the last call to `commit`, less what it has lost since.
  [[nodiscard]] Components& pieces() { return pieces_; }

  /// As Survey::update.
  std::span<const Position> update(Wave& wave, std::span<const Cell> cells) {
    const std::span<const Position> changed = survey_.update(wave, cells);
    for (const Position at : changed) {
      pieces_.keep(at, survey_.sure().sides(at));
      uncommitted_.set(at, pieces_.graph().sides(at) != survey_.sure().sides(at));
    }
    parts_.follow(survey_.may(), changed);
    wave.add_work(parts_.take_work() + pieces_.take_work());
    return changed;
  }

  /// For when the last choice has stood. Taking a link out again costs more than putting it in.
  void commit() {
    for (const Position at : uncommitted_.members()) pieces_.open(at, survey_.sure().sides(at));
    uncommitted_.clear();
  }

 private:
  Survey survey_;
  Components parts_;
  Components pieces_;
  IndexSet uncommitted_;
};

}  // namespace tilewright::constraints
