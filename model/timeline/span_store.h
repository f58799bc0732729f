#pragma once

#include "model/base/keyed_table.h"
#include "model/timeline/timeline.h"

namespace ccm {

/// Holds one stream's spans while they are built. With `Detail::Totals` it keeps only the ends of a run of attempts
/// that went alike, and the last of them counts for those between.
class SpanStore {
public:
    /// Where the last spans of one piece of work are.
    class Trail {
        friend class SpanStore;
        static constexpr std::uint32_t none = UINT32_MAX;

        std::uint32_t m_latest = none;
        std::uint32_t m_previous = none;
        bool m_previousIsRepeat = false;
    };

    SpanStore(Timeline &timeline, Detail detail);

    /// The trail's earlier spans must not change any more.
    void add(Trail &trail, const Span &span);
    Span &latestOf(const Trail &trail) { return m_timeline.spans[trail.m_latest]; }
    /// Starts to fetch what the next step of that work will read.
    void expect(const Trail &trail) const;
    /// Puts the spans in order, after which the trails are void.
    void finish();

private:
    void noteFailure(const Span &span);

    Timeline &m_timeline;
    Detail m_detail;
    std::size_t m_first;
    KeyedTable<TimeRange> m_failures; ///< by period
};

} // namespace ccm
