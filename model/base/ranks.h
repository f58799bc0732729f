#pragma once

#include <algorithm>
#include <cstdint>
#include <numeric>
#include <span>
#include <vector>

namespace ccm {

/// The values that a sort would put at those ranks, without holding all values at once. `forEachValue(visit)` is
/// called three times: to pick values that split the rest into groups, to count each group, and to keep the groups
/// that hold a rank.
template <typename Value>
std::vector<Value> valuesAtRanks(const auto &forEachValue, std::span<const std::uint64_t> ranks)
{
    // A prime, so that values that come round again are seldom picked at the same point of each round.
    constexpr std::uint64_t groupSize = 251;
    std::vector<Value> splits;
    std::uint64_t seen = 0;
    forEachValue([&](const Value &value) {
        if (++seen % groupSize == 0)
            splits.push_back(value);
    });
    std::ranges::sort(splits);
    const auto groupOf = [](const auto &ends, const auto &value) {
        return static_cast<std::size_t>(std::ranges::upper_bound(ends, value) - ends.begin());
    };

    std::vector<std::uint64_t> ends(splits.size() + 1);
    forEachValue([&](const Value &value) { ++ends[groupOf(splits, value)]; });
    std::partial_sum(ends.begin(), ends.end(), ends.begin());

    std::vector<bool> isWanted(ends.size());
    for (const auto rank : ranks)
        isWanted[groupOf(ends, rank)] = true;
    std::vector<std::vector<Value>> groups(ends.size());
    forEachValue([&](const Value &value) {
        if (const auto group = groupOf(splits, value); isWanted[group])
            groups[group].push_back(value);
    });

    std::vector<Value> values;
    values.reserve(ranks.size());
    for (const auto rank : ranks) {
        const auto group = groupOf(ends, rank);
        const auto value = groups[group].end() - static_cast<std::ptrdiff_t>(ends[group] - rank);
        std::ranges::nth_element(groups[group], value);
        values.push_back(*value);
    }
    return values;
}

} // namespace ccm
