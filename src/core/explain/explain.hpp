// Why a search ended without a result.
#pragma once

#include "explain/failure.hpp"
#include "search/search.hpp"
#include "tilewright/patience.hpp"

namespace tilewright {

/// A search that is impossible, has given up, or is still running and has run out of time.
struct FailedSearch {
  Compiled compiled;
  const RunContext& context;
  const Prepared& prepared;
  const SearchOptions& options;
  const Search& search;
};

Failure explain_search(const FailedSearch& failed, const Patience& patience);

}  // namespace tilewright
