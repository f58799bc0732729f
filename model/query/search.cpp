#include "model/query/search.h"

#include "model/query/block_filter.h"

#include <atomic>

namespace ccm {

namespace {

/// `keep` gets each block's matches, and returns those that the block should hold.
Result<IndexPtr> indexChoosing(const Sources &sources, const Query &query, IndexOptions options,
                               const std::function<BlockFilter::Positions(BlockFilter::Positions)> &keep)
{
    const Index noIndex;
    const Timeline noTimeline;
    options.makeChooser = [&] {
        return [&keep, filter = std::make_shared<BlockFilter>(query, noIndex, noTimeline)](
                   const Block &block, std::string_view bytes) { return keep(filter->matchesIn(block, bytes)); };
    };
    return buildIndex(sources, std::make_shared<const Knowledge>(), options);
}

} // namespace

Result<Searched> searchText(const Sources &sources, const Query &query, IndexOptions options)
{
    const auto index = indexChoosing(sources, query, std::move(options), std::identity());
    if (!index)
        return index.error();
    Searched searched{*index, RowSet::Ordinals((*index)->streams.size()), std::nullopt};
    for (const auto &[block, first] : searched.index->allBlocks()) {
        for (const auto position : block->chosen)
            searched.matches[first.stream].push_back(first.ordinal + position);
    }
    return searched;
}

Result<Searched> countText(const Sources &sources, const Query &query, IndexOptions options)
{
    std::atomic<std::uint64_t> count = 0;
    options.keepsRows = false;
    const auto index = indexChoosing(sources, query, std::move(options), [&](const BlockFilter::Positions &matches) {
        count += matches.size();
        return BlockFilter::Positions();
    });
    if (!index)
        return index.error();
    return Searched{*index, {}, count};
}

} // namespace ccm
