#include "model/diagnosis/claims.h"

#include <ranges>

namespace ccm {

namespace {

TimedRecord orderOf(const Hit &hit) { return {hit.time, hit.id}; }

void addClaimsOf(const Index &index, const Block &block, RecordId first, std::vector<Claims> &claims)
{
    forEachBatch(block.marks, [&](std::span<const Mark> marks) {
        auto claimed = marks | std::views::filter([](const Mark &mark) { return mark.rule != Mark::none; });
        for (const auto &mark : claimed) {
            fetchWholeSoon(block.rows[mark.row]);
            claims[mark.rule].troubles().expectKey(mark.subject);
        }
        for (const auto &mark : claimed)
            claims[mark.rule].troubles().expectValue(mark.subject);
        for (const auto &mark : claimed)
            claims[mark.rule].add(hitOf(index, {first.stream, first.ordinal + mark.row}, block.rows[mark.row], mark),
                                  &block);
    });
}

} // namespace

const Hit &Trouble::last() const { return *std::ranges::max_element(lastOfEachKind, {}, orderOf); }

void Claims::add(const Hit &hit, const Block *block)
{
    const auto order = orderOf(hit);
    m_records.add(order, block);
    m_endsAttempt = m_endsAttempt || hit.work;
    m_endsProcess = m_endsProcess || hit.endsProcess;

    auto &trouble = m_troubles[hit.subject];
    if (trouble.lastOfEachKind.empty()) {
        trouble = {hit.subject, weightOf(hit), false, order, order, {hit}};
        return;
    }
    trouble.first = std::min(trouble.first, order);
    if (weightOf(hit) > trouble.weight || (weightOf(hit) == trouble.weight && order < trouble.worst)) {
        trouble.weight = weightOf(hit);
        trouble.worst = order;
    }
    const auto kindOf = [](const Hit &each) { return std::tuple(each.id.stream, each.controller, each.work); };
    auto *same = std::ranges::find(trouble.lastOfEachKind, kindOf(hit), kindOf);
    if (same == trouble.lastOfEachKind.end())
        trouble.lastOfEachKind.push_back(hit);
    else if (order >= orderOf(*same))
        *same = hit;
}

std::vector<Trouble> Claims::finish()
{
    auto troubles = std::move(std::exchange(m_troubles, {}).values());
    std::ranges::stable_sort(troubles, {}, &Trouble::first);
    return troubles;
}

std::vector<Claims> gatherClaims(const Index &index)
{
    std::vector<Claims> claims(index.knowledge->tables.rules.size());
    for (const auto &[block, first] : index.allBlocks())
        addClaimsOf(index, *block, first, claims);
    return claims;
}

} // namespace ccm
