#include "console.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <cstdio>
#include <utility>

#include "interrupt.hpp"
#include "tilewright/error.hpp"

namespace tilewright::cli {
namespace {

using namespace std::chrono_literals;

constexpr auto quiet_start = 400ms;
constexpr auto between_bars = 100ms;
constexpr int bar_width = 40;

const auto program_start = std::chrono::steady_clock::now();

ExitCode exit_code_of(const Outcome& outcome) {
  if (!outcome.report) return ExitCode::bad_input;
  if (outcome.report->status == Status::impossible) return ExitCode::impossible;
  if (outcome.report->status == Status::gave_up) return ExitCode::gave_up;
  if (outcome.report->status == Status::cancelled) return ExitCode::gave_up;
  return ExitCode::success;
}

std::string classes_note(const Report& report) {
  if (report.colour_classes == 0) return "";
  return fmt::format(
      "\n  the sample has many shades, so its windows were learnt and verified in {} classes of "
      "colour; each pixel has one of its true colours",
      report.colour_classes);
}

std::string plays_note(const Report& report) {
  std::string text;
  for (const PlayThrough& play : report.plays) text += "\n  " + to_text(play);
  return text;
}

std::string describe(const Report& report, const Outcome& outcome) {
  const std::string files = outcome.files.empty() ? "" : ": " + listed(outcome.files);
  const std::string count = outcome.solutions ? "\n  " + to_text(*outcome.solutions) : "";
  const std::string drawn = files.empty() ? "" : "\n  a picture of this" + files;
  switch (report.status) {
    case Status::solved:
      return fmt::format("seed {}: solved in {:.1f} ms{}{}{}{}", report.seed, report.seconds * 1000,
                         files, classes_note(report), plays_note(report), count);
    case Status::stopped:
      return fmt::format("seed {}: stopped, {}{}", report.seed, report.message, files);
    case Status::impossible:
      return fmt::format("seed {}: impossible: {}{}", report.seed, report.message, drawn);
    default:
      return fmt::format("seed {}: gave up: {}{}{}", report.seed, report.message, count, drawn);
  }
}

}  // namespace

double seconds_since_start() {
  return (std::chrono::steady_clock::now() - program_start) / 1.0s;
}

std::string listed(const std::vector<std::filesystem::path>& files) {
  std::string text;
  for (const auto& file : files) text += (text.empty() ? "" : ", ") + file.string();
  return text;
}

void print(std::string_view text) {
  if (std::fwrite(text.data(), 1, text.size(), stdout) != text.size() || std::fflush(stdout) != 0) {
    throw InputError("standard output: cannot be written");
  }
}

void print_aside(std::string_view text) {
  std::fwrite(text.data(), 1, text.size(), stderr);
}

void complain(std::string_view message) {
  print_aside(fmt::format("tilewright: {}\n", message));
}

Console::Console(std::string input, bool json)
    : input_(std::move(input)),
      json_(json),
      next_bar_(isatty(STDERR_FILENO) != 0 ? start_ + quiet_start : Clock::time_point::max()) {}

Console::~Console() {
  erase_bar();
}

Monitor Console::monitor() {
  return {.progress =
              [this](double share) {
                show_progress(share);
                return !interrupted();
              },
          .done = [this](const Outcome& outcome) { show_outcome(outcome); }};
}

void Console::show_progress(double share) {
  const Clock::time_point now = Clock::now();
  if (now < next_bar_) return;
  next_bar_ = now + between_bars;
  const std::string filled(static_cast<std::size_t>(share * bar_width), '#');
  const std::string bar = fmt::format("\r[{:.<{}}] {:3}% {} s", filled, bar_width,
                                      static_cast<int>(share * 100), (now - start_) / 1s);
  print_aside(bar);
  bar_length_ = bar.size();
}

void Console::erase_bar() {
  if (bar_length_ > 0) print_aside('\r' + std::string(std::exchange(bar_length_, 0), ' ') + '\r');
}

void Console::show_outcome(const Outcome& outcome) {
  erase_bar();
  for (const std::string& warning : outcome.warnings) {
    complain(fmt::format("warning: {}: {}", outcome.entry, warning));
  }
  const ExitCode code = exit_code_of(outcome);
  exit_code_ = std::max(exit_code_, code);
  if (json_) print(to_json(outcome) + '\n');

  if (!outcome.report) {
    const bool placed = outcome.entry.empty();
    complain(placed ? outcome.error : fmt::format("{}: {}", outcome.entry, outcome.error));
  } else if (code != ExitCode::success) {
    complain(fmt::format("{}: {}", outcome.entry.empty() ? input_ : outcome.entry,
                         describe(*outcome.report, outcome)));
  } else {
    print_aside(describe(*outcome.report, outcome) + '\n');
  }
}

}  // namespace tilewright::cli
