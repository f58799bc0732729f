#include "model/timeline/lanes.h"

#include "model/base/keyed_table.h"

#include <ranges>

namespace ccm {

namespace {

/// What a row will hold. Knowing it first spares growing and sorting the rows themselves.
struct RowPlan : Tally {
    const Span *first = nullptr;
    std::array<std::uint32_t, lookCount> spans{};
    std::uint32_t place = 0; ///< among its lane's subjects

    void add(const Span &span, Detail detail)
    {
        first = first ? first : &span;
        spans.at(static_cast<std::size_t>(lookOf(span))) += detail == Detail::Each ? 1U : 0U;
        count(span);
    }

    TimelineRow emptyRow(std::string label) const
    {
        TimelineRow row{*this, std::move(label), {}};
        for (std::size_t look = 0; look < lookCount; ++look)
            row.tracks.at(look).reserve(spans.at(look));
        return row;
    }
};

std::size_t laneOf(const Span &span) { return static_cast<std::size_t>(areaOf(span.kind)); }

/// Replicas compete for one lease, so each has its own row; other work follows its subject across replicas.
std::uint64_t rowKeyOf(const Span &span)
{
    const std::uint64_t replica = areaOf(span.kind) == Area::Leader ? span.stream : 0;
    return (((replica << 32U) | span.subject) * areaCount) + laneOf(span);
}

std::vector<const Span *> timedSpansByStart(const Timeline &timeline)
{
    std::vector<const Span *> spans;
    spans.reserve(timeline.spans.size());
    for (const auto &span : timeline.spans) {
        if (span.start != noTime)
            spans.push_back(&span);
    }
    if (!std::ranges::is_sorted(spans, {}, &Span::start))
        std::ranges::stable_sort(spans, {}, &Span::start);
    return spans;
}

std::string labelFor(const Index &index, const Span &span)
{
    if (areaOf(span.kind) == Area::Leader && index.streams.size() > 1)
        return index.streams[span.stream].name;
    return std::string(span.subject == 0 ? "(not named in the log)" : index.strings[span.subject]);
}

/// Gives the lanes a row for each plan, and tells the plan where.
void addSubjectRows(std::vector<Lane> &lanes, std::vector<RowPlan> &plans, const Index &index)
{
    std::vector<RowPlan *> order;
    order.reserve(plans.size());
    for (auto &plan : plans)
        order.push_back(&plan);
    std::ranges::stable_sort(order, std::greater(),
                             [](const RowPlan *plan) { return std::pair(plan->unmended.has_value(), plan->failures); });
    for (auto *plan : order) {
        auto &subjects = lanes[laneOf(*plan->first)].subjects;
        plan->place = static_cast<std::uint32_t>(subjects.size());
        subjects.push_back(plan->emptyRow(labelFor(index, *plan->first)));
    }
}

} // namespace

void Tally::count(const Span &span)
{
    if (span.kind == SpanKind::LeaderWait)
        return;
    attempts += span.count;
    failures += span.outcome == Outcome::Failed ? span.count : 0;
    noteOutcome(unmended, span);
}

void Track::add(const Span &span)
{
    m_items.push_back({&span, m_items.empty() ? span.end : std::max(m_items.back().latestEnd, span.end)});
}

const Span *Track::spanNear(Time time, Duration tolerance) const
{
    const Span *nearest = nullptr;
    const auto consider = [&](const Span *span) {
        const auto distance = std::max({span->start - time, time - span->end, Duration::zero()});
        if (distance <= tolerance) {
            nearest = span;
            tolerance = distance;
        }
    };
    const auto after = firstEndingFrom(m_items.begin(), time);
    if (after != m_items.begin())
        consider(firstEndingFrom(m_items.begin(), std::prev(after)->latestEnd)->span);
    if (after != m_items.end())
        consider(after->span);
    return nearest;
}

const Span *Track::firstStartingAfter(Time time) const
{
    const auto found = std::ranges::upper_bound(m_items, time, {}, [](const Item &item) { return item.span->start; });
    return found == m_items.end() ? nullptr : found->span;
}

Look lookOf(const Span &span)
{
    if (span.kind == SpanKind::LeaderWait)
        return Look::Waiting;
    if (span.outcome == Outcome::Failed)
        return span.kind == SpanKind::LeaderTerm ? Look::Lost : Look::Failed;
    if (span.outcome == Outcome::Interrupted)
        return Look::Interrupted;
    if (span.outcome == Outcome::Open)
        return Look::Open;
    const bool removes =
        span.kind == SpanKind::NodeDelete || span.kind == SpanKind::LbDelete || span.kind == SpanKind::RouteDelete;
    return removes ? Look::Removal : Look::Ok;
}

const Span *TimelineRow::spanNear(Time time, Duration tolerance) const
{
    for (const auto &track : tracks | std::views::reverse) {
        if (const auto *span = track.spanNear(time, tolerance))
            return span;
    }
    return nullptr;
}

const Span *TimelineRow::firstStartingAfter(Time time) const
{
    const Span *first = nullptr;
    for (const auto &track : tracks) {
        if (const auto *span = track.firstStartingAfter(time); span && (!first || span->start < first->start))
            first = span;
    }
    return first;
}

std::vector<Lane> buildLanes(const Index &index, const Timeline &timeline, Detail detail)
{
    constexpr std::array<std::string_view, areaCount> labels{"Leader election", "Nodes", "Load balancers", "Routes"};
    const auto spans = timedSpansByStart(timeline);
    std::array<RowPlan, areaCount> summaries;
    std::vector<RowPlan> plans;
    std::vector<std::uint32_t> planOfSpan;
    planOfSpan.reserve(spans.size());
    for (KeyedTable<std::uint32_t> numbers; const auto *span : spans) {
        auto &number = numbers[rowKeyOf(*span)];
        if (number == 0) {
            plans.emplace_back();
            number = static_cast<std::uint32_t>(plans.size());
        }
        plans[planOfSpan.emplace_back(number - 1)].add(*span, detail);
        summaries.at(laneOf(*span)).add(*span, detail);
    }

    std::vector<Lane> lanes(areaCount);
    addSubjectRows(lanes, plans, index);
    for (std::size_t area = 0; area < areaCount; ++area) {
        auto &lane = lanes[area];
        lane.area = static_cast<Area>(area);
        lane.summary = summaries.at(area).emptyRow(std::string(labels.at(area)));
        lane.hasReplicas = lane.area == Area::Leader && index.streams.size() > 1 && lane.subjects.size() > 1;
        if (lane.area != Area::Leader && !lane.subjects.empty())
            lane.summary.unmended = lane.subjects.front().unmended;
    }
    for (std::size_t position = 0; position < spans.size() && detail == Detail::Each; ++position) {
        const auto &span = *spans[position];
        auto &lane = lanes[laneOf(span)];
        for (auto *row : {&lane.summary, &lane.subjects[plans[planOfSpan[position]].place]})
            row->tracks.at(static_cast<std::size_t>(lookOf(span))).add(span);
    }
    return lanes;
}

} // namespace ccm
