#include "idle_options.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cctype>
#include <set>
#include <string_view>

namespace tilewright::cli {
namespace {

constexpr std::array<std::string_view, 7> of_a_search{
    "--count", "--order", "--scan", "--on-conflict", "--block", "--overlap", "--background"};

bool holds_a_picture(const std::filesystem::path& output) {
  std::string extension = output.extension().string();
  for (char& letter : extension) letter = static_cast<char>(std::tolower(letter & 0xff));
  return extension == ".png" || extension == ".gif" || extension == ".tmx" || extension == ".tmj";
}

/// Empty if it is used.
std::string_view why_idle(std::string_view option, const Arguments& arguments) {
  const Purpose command = arguments.command;
  const bool searches = command != Purpose::check && command != Purpose::inspect;
  if (!searches && std::ranges::count(of_a_search, option) > 0) return "nothing is searched for";
  if (command == Purpose::inspect && option == "--seed") return "nothing is searched for";
  if (option == "--scale" && command != Purpose::batch && !arguments.options.explanation &&
      !arguments.options.play && std::ranges::none_of(arguments.outputs, holds_a_picture)) {
    return "no picture is written";
  }
  if (option == "--size" && arguments.options.region && arguments.options.input.size.size() < 3) {
    return "--region gives the size of a part of a world";
  }
  return {};
}

}  // namespace

std::vector<std::string> idle_options(const Arguments& arguments) {
  std::vector<std::string> warnings;
  std::set<std::string_view> met;
  for (const auto& [option, value] : arguments.given) {
    const std::string_view why = why_idle(option, arguments);
    if (why.empty() || !met.insert(option).second) continue;
    warnings.push_back(fmt::format("{} has no effect: {}", option, why));
  }
  return warnings;
}

}  // namespace tilewright::cli
