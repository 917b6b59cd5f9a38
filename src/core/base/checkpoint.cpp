#include "base/checkpoint.hpp"

#include <exception>
#include <utility>

#include "base/endings.hpp"
#include "tilewright/result.hpp"

namespace tilewright {
namespace {

constexpr std::size_t visits_between_looks = 1 << 14;
constexpr double seconds_between_questions = 0.05;

struct Unwinding : std::exception {
  [[nodiscard]] const char* what() const noexcept override { return "cut short"; }
};

/// One call of run_within.
struct Wait {
  const Patience& patience;
  Wait* outer = nullptr;
  Stopwatch stopwatch;
  double next_question = 0;
  Ending ending = Ending::finished;
};

thread_local Wait* innermost = nullptr;
thread_local std::size_t unseen_visits = 0;

class Innermost {
 public:
  explicit Innermost(Wait* wait) : before_(std::exchange(innermost, wait)) {}
  Innermost(const Innermost&) = delete;
  Innermost& operator=(const Innermost&) = delete;
  ~Innermost() { innermost = before_; }

 private:
  Wait* before_;
};

Ending ending_of(Wait& wait) {
  const Patience& patience = wait.patience;
  if (!patience.seconds && !patience.go_on) return Ending::finished;
  const double passed = wait.stopwatch.seconds();
  if (patience.seconds && passed >= *patience.seconds) return Ending::out_of_time;
  if (!patience.go_on || passed < wait.next_question) return Ending::finished;
  const Innermost undisturbed(nullptr);
  const bool goes_on = patience.go_on();
  wait.next_question = wait.stopwatch.seconds() + seconds_between_questions;
  return goes_on ? Ending::finished : Ending::cancelled;
}

/// The outermost goes first, so that no inner one takes the unwinding for its own.
void look_at(Wait* wait) {
  if (wait == nullptr) return;
  look_at(wait->outer);
  if (wait->ending == Ending::finished) wait->ending = ending_of(*wait);
  if (wait->ending != Ending::finished) throw Unwinding();
}

}  // namespace

void checkpoint() {
  unseen_visits = 0;
  look_at(innermost);
}

void checkpoint(std::size_t visits) {
  unseen_visits += visits;
  if (unseen_visits >= visits_between_looks) checkpoint();
}

void run_undisturbed(const std::function<void()>& call) {
  const Innermost undisturbed(nullptr);
  call();
}

Ending run_within(const Patience& patience, const std::function<void()>& work) {
  Wait wait{patience, innermost};
  const Innermost waiting(&wait);
  try {
    checkpoint();
    work();
  } catch (...) {
    // A reader may have turned the unwinding into an error of its own.
    if (wait.ending == Ending::finished) throw;
  }
  return wait.ending;
}

void cut_short(Report& report, Ending ending, std::optional<double> limit) {
  const bool was_made = report.status != Status::running;
  report.message = was_made ? gave_up_message(ending, limit, " while the result was being written")
                            : gave_up_message(ending, limit);
  report.status = status_of(ending);
}

}  // namespace tilewright
