# The headers that most sources include, and that are worth precompiling.
set(standard_headers <algorithm> <array> <atomic> <chrono> <cmath> <filesystem> <functional> <map>
  <memory> <mutex> <numeric> <optional> <ranges> <set> <span> <string> <thread> <unordered_map>
  <variant> <vector> <fmt/format.h>)
