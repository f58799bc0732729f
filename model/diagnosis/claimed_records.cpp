#include "model/diagnosis/claimed_records.h"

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

void ClaimedRecords::read(const Index &index, const Batch &batch, std::vector<TimedRecord> &records)
{
    if (batch.count == 1) {
        records.push_back(batch.first);
        return;
    }
    const auto known = batch.first.record();
    const auto place = index.place(known);
    const auto rule = place.mark()->rule;
    for (const auto &mark : place.block.marks) {
        if (mark.rule == rule)
            records.emplace_back(place.block.rows[mark.row].time(),
                                 RecordId{known.stream, known.ordinal - place.position + mark.row});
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
    std::vector<TimedRecord> candidates;
    // Growing would copy them, and room that is never written to costs no memory.
    candidates.reserve(places.empty() ? 0 : m_count);
    std::vector<std::uint64_t> unreadBefore(places.size());
    for (const auto &batch : m_batches) {
        const auto overlaps = [&](const Bounds &each) { return batch.first <= each.last && each.first <= batch.last; };
        if (std::ranges::any_of(bounds, overlaps)) {
            read(index, batch, candidates);
            continue;
        }
        for (std::size_t number = 0; number < places.size(); ++number)
            unreadBefore[number] += batch.last < bounds[number].first ? batch.count : 0;
    }
    if (!std::ranges::is_sorted(candidates))
        std::ranges::sort(candidates);
    std::vector<TimedRecord> records;
    records.reserve(places.size());
    for (std::size_t number = 0; number < places.size(); ++number)
        records.push_back(candidates[places[number] - unreadBefore[number]]);
    return records;
}

Duration ClaimedRecords::distanceFrom(const Index &index, Time time) const
{
    auto nearest = Duration::max();
    std::vector<TimedRecord> candidates;
    for (const auto &batch : m_batches) {
        candidates = {batch.first, batch.last};
        if (batch.first.time() < time && time < batch.last.time())
            read(index, batch, candidates);
        for (const auto &record : candidates)
            nearest = std::min(nearest, std::chrono::abs(record.time() - time));
    }
    return nearest;
}

} // namespace ccm
