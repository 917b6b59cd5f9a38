// Gives each target its corpus, with no fuzzer. A file must be accepted, or if its name starts with
// "bad-" refused. Seeded damage to it may be either, but nothing else.
#include <fmt/core.h>

#include <exception>
#include <filesystem>
#include <string>
#include <vector>

#include "base/random.hpp"
#include "formats/io/files.hpp"
#include "targets.hpp"
#include "tilewright/generator.hpp"

namespace tilewright::fuzz {
namespace {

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

/// For a target that has no corpus, and is named after a format that results are written in.
std::string written_result(std::string_view format) {
  const Generator slope = Generator::from_recipe(
      R"({"samples": [{"rows": ["..-#", ".-##", "-###"]}]})", {.size = {3, 3}, .n = 2});
  return slope.generate({.threads = 1}).encode(format);
}

bool replay(const Target& target, const fs::path& file) try {
  const std::string bytes = fs::exists(file) ? read_file(file) : written_result(target.name);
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
    const std::filesystem::path folder = corpus / target.name;
    std::vector files{folder};
    if (exists(folder)) files.assign(std::filesystem::directory_iterator(folder), {});
    for (const auto& file : files) {
      if (!fuzz::replay(target, file)) ++failures;
    }
  }
  return failures == 0 ? 0 : 1;
}
