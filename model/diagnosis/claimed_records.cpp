#include "model/diagnosis/claimed_records.h"

#include "model/base/ranks.h"

#include <algorithm>

namespace ccm {

void ClaimedRecords::add(TimedRecord record, const Block *block)
{
    if (!block || m_batches.empty() || m_batches.back().block != block)
        m_batches.push_back({{record, record}, block, 0});
    auto &batch = m_batches.back();
    batch.first = std::min(batch.first, record);
    batch.last = std::max(batch.last, record);
    ++batch.count;
    ++m_count;
    if (record.time() != noTime)
        m_firstKnownTime = m_firstKnownTime == noTime ? record.time() : std::min(m_firstKnownTime, record.time());
}

TimeRange ClaimedRecords::times() const
{
    return {std::ranges::min(m_batches, {}, &Batch::first).first.time(),
            std::ranges::max(m_batches, {}, &Batch::last).last.time()};
}

void ClaimedRecords::Batch::forEachRecord(const Index &index, const auto &visit) const
{
    if (count == 1) {
        visit(first);
        return;
    }
    const auto known = first.record();
    const auto place = index.place(known);
    const auto rule = place.mark()->rule;
    for (const auto &mark : place.block.marks) {
        if (mark.rule == rule)
            visit(TimedRecord(place.block.rows[mark.row].time(),
                              {known.stream, known.ordinal - place.position + mark.row}));
    }
}

std::vector<ClaimedRecords::Bounds> ClaimedRecords::boundsAt(std::span<const std::uint64_t> places) const
{
    std::vector<Bounds> bounds(places.size());
    auto batches = m_batches;
    // If every record were its batch's first, none would come later than it does; if its last, none earlier.
    for (const auto end : {&Bounds::first, &Bounds::last}) {
        std::ranges::sort(batches, {}, end);
        auto batch = batches.begin();
        std::uint64_t before = 0;
        for (std::size_t number = 0; number < places.size(); ++number) {
            for (; before + batch->count <= places[number]; ++batch)
                before += batch->count;
            bounds[number].*end = (*batch).*end;
        }
    }
    return bounds;
}

std::vector<TimedRecord> ClaimedRecords::at(const Index &index, std::span<const std::uint64_t> places) const
{
    const auto bounds = boundsAt(places);
    std::vector<const Batch *> candidates;
    std::vector ranks(places.begin(), places.end());
    for (const auto &batch : m_batches) {
        const auto overlaps = [&](const Bounds &each) { return batch.first <= each.last && each.first <= batch.last; };
        if (std::ranges::any_of(bounds, overlaps)) {
            candidates.push_back(&batch);
            continue;
        }
        for (std::size_t number = 0; number < places.size(); ++number)
            ranks[number] -= batch.last < bounds[number].first ? batch.count : 0;
    }
    const auto forEachCandidate = [&](const auto &visit) {
        for (const auto *batch : candidates)
            batch->forEachRecord(index, visit);
    };
    return valuesAtRanks<TimedRecord>(forEachCandidate, ranks);
}

Duration ClaimedRecords::distanceFrom(const Index &index, Time time) const
{
    auto nearest = Duration::max();
    const auto consider = [&](TimedRecord record) {
        nearest = std::min(nearest, std::chrono::abs(record.time() - time));
    };
    for (const auto &batch : m_batches) {
        consider(batch.first);
        consider(batch.last);
        if (batch.first.time() < time && time < batch.last.time())
            batch.forEachRecord(index, consider);
    }
    return nearest;
}

} // namespace ccm
