#include "model/timeline/timeline.h"

#include "model/base/text.h"
#include "model/timeline/leadership.h"
#include "model/timeline/span_builder.h"

namespace ccm {

std::map<SpanKind, Timeline::OutcomeCounts> Timeline::spanCounts() const
{
    std::array<OutcomeCounts, spanKindNames.size()> byKind{};
    for (const auto &span : spans)
        byKind.at(static_cast<std::size_t>(span.kind)).at(static_cast<std::size_t>(span.outcome)) += span.count;
    std::map<SpanKind, OutcomeCounts> counts;
    for (std::size_t kind = 0; kind < byKind.size(); ++kind) {
        if (byKind.at(kind) != OutcomeCounts{})
            counts[static_cast<SpanKind>(kind)] = byKind.at(kind);
    }
    return counts;
}

namespace {

/// Also makes room for the spans: growing would copy them, and room that is never written to costs no memory.
void listWarningsAndErrors(const Index &index, Timeline &timeline)
{
    timeline.warnings.reserve(index.counts()[Level::Warning]);
    timeline.errors.reserve(index.counts().errors());
    std::size_t events = 0;
    for (std::uint32_t stream = 0; stream < index.streams.size(); ++stream) {
        index.forEachMark(stream, [&](RecordId id, const Row &row, const Mark &mark) {
            events += mark.eventType == Mark::none ? 0 : 1;
            if (row.level() >= Level::Warning && row.time() != noTime)
                (row.level() == Level::Warning ? timeline.warnings : timeline.errors).emplace_back(row.time(), id);
        });
    }
    for (auto *records : {&timeline.warnings, &timeline.errors}) {
        if (!std::ranges::is_sorted(*records))
            std::ranges::sort(*records);
    }
    timeline.spans.reserve(events);
}

} // namespace

Timeline buildTimeline(const Index &index, Detail detail)
{
    Timeline timeline;
    if (detail == Detail::Each)
        listWarningsAndErrors(index, timeline);
    for (std::uint32_t stream = 0; stream < index.streams.size(); ++stream) {
        SpanBuilder builder(index, stream, timeline, detail);
        const auto &blocks = index.streams[stream].blocks;
        for (std::size_t block = 0; block < blocks.size(); ++block)
            builder.add(*blocks[block], index.streams[stream].firstOrdinals[block]);
        builder.finish();
    }
    std::ranges::sort(timeline.failures);
    timeline.leaseFaults = findLeaseFaults(index, timeline);
    return timeline;
}

Area areaOf(SpanKind kind)
{
    if (kind <= SpanKind::LeaderTerm)
        return Area::Leader;
    if (kind <= SpanKind::MachineLink)
        return Area::Nodes;
    return kind <= SpanKind::LbDelete ? Area::LoadBalancers : Area::Routes;
}

std::optional<Area> areaOfController(std::string_view controller)
{
    if (controller == leaderController)
        return Area::Leader;
    if (isOneOf(controller, {"cloud-node", "cloud-node-lifecycle", "machine"}))
        return Area::Nodes;
    if (controller == "service")
        return Area::LoadBalancers;
    return controller == "route" ? std::optional(Area::Routes) : std::nullopt;
}

bool isSuccess(const Span &span)
{
    return span.kind == SpanKind::LeaderTerm ? span.hasLength : span.outcome == Outcome::Ok;
}

bool mends(SpanKind success, SpanKind failure)
{
    // An update does only part of an ensure's work, and a node that the cloud does not know is deleted, not mended.
    const bool isPartial = success == SpanKind::LbUpdate || success == SpanKind::NodeDelete;
    return success == failure || (areaOf(success) == areaOf(failure) && !isPartial);
}

void noteOutcome(std::optional<SpanKind> &unmended, const Span &span)
{
    if (span.outcome == Outcome::Failed) {
        if (!unmended || mends(span.kind, *unmended))
            unmended = span.kind;
    } else if (unmended && isSuccess(span) && mends(span.kind, *unmended)) {
        unmended.reset();
    }
}

std::string_view labelOf(SpanKind kind)
{
    constexpr std::array<std::string_view, spanKindNames.size()> labels{
        "Wait for the lease",   "Term as leader",  "Initialise node",      "Delete node",  "Link machine to node",
        "Ensure load balancer", "Update backends", "Delete load balancer", "Create route", "Delete route"};
    return labels.at(static_cast<std::size_t>(kind));
}

std::string_view outcomeLabel(const Span &span)
{
    constexpr std::array<std::string_view, outcomeNames.size()> attempts{"succeeded", "failed", "interrupted",
                                                                         "still running when the log ends"};
    constexpr std::array<std::string_view, outcomeNames.size()> terms{"stepped down", "lease lost", "interrupted",
                                                                      "still leading when the log ends"};
    return (span.kind == SpanKind::LeaderTerm ? terms : attempts).at(static_cast<std::size_t>(span.outcome));
}

} // namespace ccm
