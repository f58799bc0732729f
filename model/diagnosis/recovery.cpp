#include "model/diagnosis/recovery.h"

#include <algorithm>
#include <ranges>

namespace ccm {

namespace {

/// When the span showed its outcome. For a term that is the winning of the lease.
TimedRecord proofOf(const Span &span)
{
    if (span.kind == SpanKind::LeaderTerm)
        return {span.start, {span.stream, span.firstOrdinal}};
    return {span.end, {span.stream, span.lastOrdinal}};
}

/// Within a stream the order of records decides, since clocks tie and step back.
bool isAfter(const TimedRecord &later, const Hit &hit)
{
    return later.record().stream == hit.id.stream ? later.record().ordinal > hit.id.ordinal : later.time() > hit.time;
}

template <typename Accepts>
bool anyAfter(const std::array<const Span *, spanKindNames.size()> &spans, const Hit &hit, const Accepts &accepts)
{
    return std::ranges::any_of(
        spans, [&](const Span *span) { return span && accepts(span->kind) && isAfter(proofOf(*span), hit); });
}

bool anyKind(SpanKind /*kind*/) { return true; }

} // namespace

RecoveryJudge::RecoveryJudge(const Index &index, const Timeline &timeline) : m_index(index), m_timeline(timeline)
{
    for (const auto &[block, first] : index.allBlocks()) {
        for (const auto &particulars : block->particulars) {
            if (const auto phrase = particulars.recoveryPhrase)
                m_lastProofs[phrase] =
                    std::max(m_lastProofs[phrase],
                             {block->rows[particulars.row].time(), {first.stream, first.ordinal + particulars.row}});
        }
    }
    // Backwards, so that the spans that are compared with stay the same, and in cache.
    for (const auto &span : timeline.spans | std::views::reverse) {
        if (span.kind == SpanKind::LeaderTerm)
            m_terms.push_back(&span);
        if (!isSuccess(span) && span.outcome != Outcome::Failed)
            continue;
        for (auto *latest : {&m_overall, &m_bySubject[span.subject]}) {
            auto &slot = (isSuccess(span) ? latest->success : latest->failure).at(static_cast<std::size_t>(span.kind));
            if (!slot || proofOf(span) >= proofOf(*slot))
                slot = &span;
        }
    }
}

bool RecoveryJudge::hasRecovered(const Hit &hit, std::size_t rule) const
{
    for (const auto phrase : m_index.knowledge->recoveryPhrases[rule]) {
        // An attempt that failed is judged by later attempts, not by other work's progress.
        if (const auto proof = m_lastProofs.find(phrase);
            !hit.work && proof != m_lastProofs.end() && isAfter(proof->second, hit))
            return true;
    }
    const auto area = areaOfController(m_index.controllerName(hit.controller));
    if (area == Area::Leader)
        return leaseRecovered(hit);
    const auto mendsIt = [&](SpanKind success) {
        return hit.work ? mends(success, *hit.work)
                        : success != SpanKind::NodeDelete && (!area || areaOf(success) == *area);
    };
    if (const auto *subject = m_bySubject.find(hit.subject); hit.subject != 0 && subject)
        return anyAfter(subject->success, hit, mendsIt);
    // Another object's success says nothing about this one.
    if (hit.subject != 0)
        return false;
    return area ? anyAfter(m_overall.success, hit, mendsIt) : processRecovered(hit);
}

bool RecoveryJudge::leaseRecovered(const Hit &hit) const
{
    return std::ranges::any_of(m_terms, [&](const Span *term) {
        // A failed term's last errors are what ended it, and renew deadlines go up to about two minutes.
        const auto margin = term->outcome == Outcome::Failed ? 2min : 10s;
        const bool outlivesIt = term->stream == hit.id.stream && term->end > hit.time + margin;
        return isSuccess(*term) && (outlivesIt || isAfter(proofOf(*term), hit));
    });
}

/// For an error that belongs to no one piece of work, such as a failed start or watch.
bool RecoveryJudge::processRecovered(const Hit &hit) const
{
    const auto succeededAfter = [&](const Hit &moment) { return anyAfter(m_overall.success, moment, anyKind); };
    const auto restart = std::ranges::find_if(m_timeline.restarts, [&](const Restart &next) {
        return next.record.stream == hit.id.stream && next.record.ordinal > hit.id.ordinal;
    });
    if (restart != m_timeline.restarts.end() && succeededAfter(hit))
        return true;
    // Such errors are retried within a minute, so a minute of working without one shows that they have stopped.
    const auto &times = m_index.streams[hit.id.stream].times;
    const bool hasStopped = !hit.endsProcess && times && times->to > hit.time + 1min;
    return hasStopped && (succeededAfter(hit) || leaseRecovered(hit));
}

bool RecoveryJudge::isSuperseded(const Hit &hit) const
{
    const auto *subject = m_bySubject.find(hit.subject);
    if (!hit.work || hit.subject == 0 || !subject)
        return false;
    const auto *failure = subject->failure.at(static_cast<std::size_t>(*hit.work));
    return failure && isAfter({failure->start, {failure->stream, failure->firstOrdinal}}, hit);
}

} // namespace ccm
