#pragma once

#include <chrono>
#include <string>
#include <string_view>

#include "exit_code.hpp"
#include "tilewright/jobs.hpp"

namespace tilewright::cli {

/// Writes to standard output at once, so that a script can follow a long run.
void print(std::string_view text);
/// Writes to standard error.
void print_aside(std::string_view text);
/// Writes a line to standard error, after the program's name.
void complain(std::string_view message);

double seconds_since_start();

/// Their names, with commas between.
std::string listed(const std::vector<std::filesystem::path>& files);

/// Shows a job as it goes: a line for each result, and in a terminal a bar once it has run a while.
class Console {
 public:
  /// `input` is named in the messages of results that have no entry of their own.
  Console(std::string input, bool json);
  Console(const Console&) = delete;
  Console& operator=(const Console&) = delete;
  ~Console();

  /// It cancels the job on an interrupt.
  Monitor monitor();
  [[nodiscard]] ExitCode exit_code() const { return exit_code_; }

 private:
  using Clock = std::chrono::steady_clock;

  void show_progress(double share);
  void erase_bar();
  void show_outcome(const Outcome& outcome);

  std::string input_;
  bool json_;
  ExitCode exit_code_ = ExitCode::success;
  Clock::time_point start_ = Clock::now();
  Clock::time_point next_bar_;
  std::size_t bar_length_ = 0;
};

}  // namespace tilewright::cli
