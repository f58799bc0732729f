#include "model/timeline/span_store.h"

#include <span>

namespace ccm {

namespace {

/// A span that repeats one and is repeated by another is neither the first nor the last of anything.
bool repeats(const Span &span, const Span &earlier)
{
    return span.outcome == earlier.outcome && span.start >= earlier.start && span.end >= earlier.end
        && (span.start == noTime) == (earlier.start == noTime);
}

} // namespace

SpanStore::SpanStore(Timeline &timeline, Detail detail)
    : m_timeline(timeline), m_detail(detail), m_first(timeline.spans.size())
{
}

void SpanStore::add(Trail &trail, const Span &span)
{
    auto &spans = m_timeline.spans;
    const bool isRepeat = m_detail == Detail::Totals && trail.m_previous != Trail::none
        && areaOf(span.kind) != Area::Leader && repeats(spans[trail.m_latest], spans[trail.m_previous]);
    if (std::exchange(trail.m_previousIsRepeat, isRepeat) && isRepeat) {
        auto &between = spans[trail.m_previous];
        spans[trail.m_latest].count += between.count;
        noteFailure(between);
        between = span;
        std::swap(trail.m_previous, trail.m_latest);
    } else {
        trail.m_previous = std::exchange(trail.m_latest, static_cast<std::uint32_t>(spans.size()));
        spans.push_back(span);
    }
}

void SpanStore::noteFailure(const Span &span)
{
    if (span.outcome != Outcome::Failed && span.outcome != Outcome::Interrupted)
        return;
    const auto period = static_cast<std::uint64_t>(span.end.time_since_epoch() / failurePeriod);
    if (auto *known = m_failures.find(period))
        *known = {std::min(known->from, span.end), std::max(known->to, span.end)};
    else
        m_failures[period] = {span.end, span.end};
}

void SpanStore::expect(const Trail &trail) const
{
    fetchWholeSoon(m_timeline.spans[trail.m_latest]);
    if (m_detail == Detail::Totals && trail.m_previous != Trail::none)
        fetchWholeSoon(m_timeline.spans[trail.m_previous]);
}

void SpanStore::finish()
{
    const auto spans = std::span(m_timeline.spans).subspan(m_first);
    if (!std::ranges::is_sorted(spans, {}, &Span::firstOrdinal))
        std::ranges::stable_sort(spans, {}, &Span::firstOrdinal);
    for (const auto &span : spans)
        noteFailure(span);
    for (const auto times : m_failures.values())
        m_timeline.failures.insert(m_timeline.failures.end(), {times.from, times.to});
}

} // namespace ccm
