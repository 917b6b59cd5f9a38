#include "tilewright/evolution.hpp"

#include <atomic>
#include <utility>

#include "base/checkpoint.hpp"
#include "base/fail.hpp"
#include "evolution/population.hpp"
#include "run/internals.hpp"

namespace tilewright {
namespace {

EvolutionOptions checked(EvolutionOptions options) {
  const auto check = [](std::string_view place, int value, int most) {
    if (value < 1 || value > most) fail(place, "{} is not from 1 to {}", value, most);
  };
  check("generations", options.generations, 1'000'000);
  check("population", options.population, 10'000);
  check("maps", options.maps, 1000);
  return options;
}

}  // namespace

struct Evolution::State {
  State(const Generator& start, Goal goal, EvolutionOptions given)
      : options(checked(std::move(given))), judge(Internals::source_of(start), std::move(goal)) {}

  EvolutionOptions options;
  Judge judge;
  Population population{judge, options};
  std::vector<Generation> history;
  double seconds = 0;
};

Evolution::Evolution(const Generator& start, Goal goal, EvolutionOptions options)
    : state_(std::make_unique<State>(start, std::move(goal), std::move(options))) {}
Evolution::Evolution(Evolution&&) noexcept = default;
Evolution& Evolution::operator=(Evolution&&) noexcept = default;
Evolution::~Evolution() = default;

bool Evolution::step(const Progress& progress) {
  State& state = *state_;
  const auto number = static_cast<int>(state.history.size());
  if (number > state.options.generations) return false;

  const Stopwatch stopwatch;
  Patience patience{state.options.search.time_limit};
  if (patience.seconds) *patience.seconds -= state.seconds;
  std::atomic<double> share = 0;
  if (progress) {
    patience.go_on = [&] { return progress((number + share) / (state.options.generations + 1)); };
  }
  const Ending ending = run_within(
      patience, [&] { state.history.push_back(state.population.advance(number, share)); });
  state.seconds += stopwatch.seconds();
  return ending == Ending::finished;
}

const Goal& Evolution::goal() const {
  return state_->judge.goal();
}

std::span<const Generation> Evolution::history() const {
  return state_->history;
}

Generator Evolution::best() const {
  return Internals::generator_of(state_->judge.source_with(state_->population.best()));
}

}  // namespace tilewright
