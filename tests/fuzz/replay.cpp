// Gives each target its corpus, with no fuzzer. A file must be accepted, or if its name starts with
// "bad-" refused. Seeded damage to it may be either, but nothing else.
#include <fmt/core.h>

#include <exception>
#include <filesystem>
#include <string>

#include "base/random.hpp"
#include "formats/io/files.hpp"
#include "targets.hpp"

namespace tilewright::fuzz {
namespace {

namespace fs = std::filesystem;

constexpr int damaged_copies = 40;

std::string damaged(std::string bytes, Random& random) {
  const std::size_t at = random.below(bytes.size());
  switch (random.below(4)) {
    case 0:
      return bytes.erase(at);
    case 1:
      return bytes.erase(at, 1 + random.below(8));
    case 2:
      return bytes.replace(at, 1, 1, static_cast<char>(random.next()));
    default:
      return bytes.replace(at, 1, 1, bytes[random.below(bytes.size())]);
  }
}

bool replay(const Target& target, const fs::path& file) try {
  const std::string bytes = read_file(file);
  if (!file.filename().string().starts_with("bad-")) {
    target.read(bytes);
  } else if (target.accepts(bytes)) {
    throw std::runtime_error("it was accepted");
  }
  Random random(bytes.size());
  for (int copy = 0; copy < damaged_copies && !bytes.empty(); ++copy) {
    static_cast<void>(target.accepts(damaged(bytes, random)));
  }
  return true;
} catch (const std::exception& error) {
  fmt::print(stderr, "{}: {}\n", file.string(), error.what());
  return false;
}

}  // namespace
}  // namespace tilewright::fuzz

int main() {
  namespace fuzz = tilewright::fuzz;
  const std::filesystem::path corpus = TILEWRIGHT_SOURCE_DIR "/tests/fuzz/corpus";
  int failures = 0;
  for (const fuzz::Target& target : fuzz::targets()) {
    for (const auto& entry : std::filesystem::directory_iterator(corpus / target.name)) {
      if (!fuzz::replay(target, entry.path())) ++failures;
    }
  }
  return failures == 0 ? 0 : 1;
}
