#pragma once

#include "model/timeline/timeline.h"

#include <span>

namespace ccm {

/// The records that one rule claimed, ordered by time. A storm has millions, so it keeps only how many each block
/// has and when, and reads a block's marks again if it must.
class ClaimedRecords {
public:
    /// `block` is the record's if it has the rule's mark, and then the block's other such records must follow.
    void add(TimedRecord record, const Block *block);

    std::uint64_t count() const { return m_count; }
    /// Of the first record and the last, which there must be.
    TimeRange times() const;
    /// `noTime` if no record has a time.
    Time firstKnownTime() const { return m_firstKnownTime; }

    /// The records at those places in the order. The places ascend.
    std::vector<TimedRecord> at(const Index &index, std::span<const std::uint64_t> places) const;
    /// To the nearest record, before or after.
    Duration distanceFrom(const Index &index, Time time) const;

private:
    struct Bounds {
        TimedRecord first;
        TimedRecord last;
    };
    struct Batch : Bounds {
        const Block *block = nullptr;
        std::uint64_t count = 0;

        void forEachRecord(const Index &index, const auto &visit) const;
    };

    /// Between which two records the one at each place must lie.
    std::vector<Bounds> boundsAt(std::span<const std::uint64_t> places) const;

    std::vector<Batch> m_batches;
    Time m_firstKnownTime = noTime;
    std::uint64_t m_count = 0;
};

} // namespace ccm
