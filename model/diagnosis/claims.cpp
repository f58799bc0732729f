#include "model/diagnosis/claims.h"

namespace ccm {

namespace {

TimedRecord orderOf(const Hit &hit) { return {hit.time, hit.id}; }

} // namespace

const Hit &Trouble::last() const { return *std::ranges::max_element(lastOfEachKind, {}, orderOf); }

void Claims::add(const Hit &hit)
{
    const auto order = m_records.emplace_back(orderOf(hit));
    m_endsAttempt = m_endsAttempt || hit.work;
    m_endsProcess = m_endsProcess || hit.endsProcess;

    auto &number = m_troubleOfSubject[hit.subject];
    if (number == 0) {
        m_troubles.push_back({hit.subject, weightOf(hit), false, order, order, {hit}});
        number = static_cast<std::uint32_t>(m_troubles.size());
        return;
    }
    auto &trouble = m_troubles[number - 1];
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
    if (!std::ranges::is_sorted(m_records))
        std::ranges::sort(m_records);
    std::ranges::stable_sort(m_troubles, {}, &Trouble::first);
    m_troubleOfSubject.clear();
    return std::move(m_troubles);
}

std::vector<Claims> gatherClaims(const Index &index)
{
    std::vector<Claims> claims(index.knowledge->tables.rules.size());
    std::vector<std::size_t> counts(claims.size() + 1);
    for (std::uint32_t stream = 0; stream < index.streams.size(); ++stream)
        index.forEachMark(stream, [&](RecordId, const Row &, const Mark &mark) {
            ++counts[std::min<std::size_t>(mark.rule, claims.size())];
        });
    for (std::size_t rule = 0; rule < claims.size(); ++rule)
        claims[rule].reserve(counts[rule]);
    for (std::uint32_t stream = 0; stream < index.streams.size(); ++stream) {
        index.forEachMark(stream, [&](RecordId id, const Row &row, const Mark &mark) {
            if (mark.rule != Mark::none)
                claims[mark.rule].add(hitOf(index, id, row, mark));
        });
    }
    return claims;
}

} // namespace ccm
