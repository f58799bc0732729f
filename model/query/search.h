#pragma once

#include "model/index/indexer.h"
#include "model/index/row_set.h"
#include "model/query/query.h"

namespace ccm {

struct Searched {
    IndexPtr index;
    RowSet::Ordinals matches;
    std::optional<std::uint64_t> count; ///< instead of the matches
};

/// Indexes and filters in one reading of the logs, for a query that `needsOnlyText`. The index has no marks.
Result<Searched> searchText(const Sources &sources, const Query &query, IndexOptions options);
/// The same, when only the number of matches is wanted. It takes no memory for rows.
Result<Searched> countText(const Sources &sources, const Query &query, IndexOptions options);

} // namespace ccm
