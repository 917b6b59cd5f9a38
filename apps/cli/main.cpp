#include <csignal>
#include <exception>
#include <new>
#include <string>

#include "arguments.hpp"
#include "commands.hpp"
#include "console.hpp"
#include "tilewright/error.hpp"

namespace tilewright::cli {
namespace {

ExitCode run(int argc, const char* const* argv) {
  try {
    const std::optional<Arguments> arguments = parse_arguments(argc, argv);
    return arguments ? run_command(*arguments) : ExitCode::success;
  } catch (const InputError& error) {
    complain(error.what());
    return ExitCode::bad_input;
  } catch (const std::bad_alloc&) {
    complain("gave up: out of memory; try a smaller --size or --scale, or fewer --threads");
    return ExitCode::gave_up;
  } catch (const std::exception& error) {
    complain(std::string("internal error, a fault in Tilewright and not in your input: ") +
             error.what());
    return ExitCode::internal_error;
  }
}

}  // namespace
}  // namespace tilewright::cli

int main(int argc, char** argv) {
#ifdef SIGXFSZ
  // Standard output may be a file too, and a write past its size limit is then an ordinary failure.
  std::signal(SIGXFSZ, SIG_IGN);
#endif
  return static_cast<int>(tilewright::cli::run(argc, argv));
}
