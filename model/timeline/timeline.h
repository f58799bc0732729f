#pragma once

#include "model/index/index.h"

namespace ccm {

enum class Outcome : std::uint8_t { Ok, Failed, Interrupted, Open };
inline constexpr std::array<std::string_view, 4> outcomeNames{"ok", "failed", "interrupted", "open"};
constexpr std::string_view nameOf(Outcome outcome) { return outcomeNames.at(static_cast<std::size_t>(outcome)); }

/// One attempt or term.
struct Span {
    Time start; ///< equal to `end` when the length is unknown
    Time end;
    std::uint64_t firstOrdinal = 0;
    std::uint64_t lastOrdinal = 0; ///< of the record that ended it; the first again if none did
    std::uint32_t stream = 0;
    StringTable::Id subject = 0;
    std::uint32_t count = 1; ///< with `Detail::Totals`, also the like spans before it that were left out
    SpanKind kind = SpanKind::LeaderWait;
    Outcome outcome = Outcome::Open;
    bool hasLength = true;

    std::optional<Duration> length() const { return hasLength ? std::optional(end - start) : std::nullopt; }
    /// The record that says most about it: the error of a failure, otherwise the first.
    RecordId tellingRecord() const { return {stream, outcome == Outcome::Failed ? lastOrdinal : firstOrdinal}; }
    bool operator==(const Span &) const = default;
};

/// A process start after a stream's first.
struct Restart {
    Time time;
    RecordId record;
};

/// Ordered by time, then by id.
class TimedRecord {
public:
    TimedRecord() = default;
    TimedRecord(Time time, RecordId record) : m_time(time), m_record(record.packed()) {}

    Time time() const { return m_time; }
    RecordId record() const { return RecordId::unpacked(m_record); }

    auto operator<=>(const TimedRecord &) const = default;

private:
    Time m_time;
    std::uint64_t m_record = 0;
};

/// A stretch in which a lease had no holder although a replica wanted it, or had two.
struct LeaseFault {
    TimeRange times;
    StringTable::Id lease = 0;
    RecordId from; ///< the end of the last term, or the start of the first of the two
    RecordId to;   ///< the start of the next term or of the second, or else of the wait
    LeaseTrouble kind = LeaseTrouble::NoLeader;
    bool isOver = false;

    /// A handover takes a lease's duration, and two clocks can be a little apart.
    bool matters() const { return times.length() >= (kind == LeaseTrouble::NoLeader ? Duration(1min) : Duration(5s)); }
};

/// A storm has millions of attempts, and a report that neither draws nor lists them needs few.
enum class Detail : bool { Totals, Each };

/// Enough to tell whether there was a failure in any longer stretch.
inline constexpr Duration failurePeriod = 15s;

struct Timeline {
    std::vector<Span> spans; ///< by stream, then by first record
    std::vector<Restart> restarts;
    std::vector<LeaseFault> leaseFaults;
    std::vector<Time> failures; ///< sorted: each period's first and last failed or interrupted end
    // These two need `Detail::Each`.
    std::vector<TimedRecord> warnings; ///< by time
    std::vector<TimedRecord> errors;   ///< by time; includes fatal records

    using OutcomeCounts = std::array<std::uint64_t, outcomeNames.size()>;
    /// Only the kinds that occur.
    std::map<SpanKind, OutcomeCounts> spanCounts() const;
};

Timeline buildTimeline(const Index &index, Detail detail = Detail::Each);

/// The areas of work, which are the timeline's lanes.
enum class Area : std::uint8_t { Leader, Nodes, LoadBalancers, Routes };
inline constexpr std::size_t areaCount = 4;
Area areaOf(SpanKind kind);
std::optional<Area> areaOfController(std::string_view controller);

/// A term counts as soon as it starts: the lease was won.
bool isSuccess(const Span &span);
/// Whether a later success of one kind, for the same subject, shows that a failure of another is over.
bool mends(SpanKind success, SpanKind failure);

/// Keeps in `unmended` the work that failed and has not succeeded since. Spans must come in order.
void noteOutcome(std::optional<SpanKind> &unmended, const Span &span);

/// "Ensure load balancer"
std::string_view labelOf(SpanKind kind);
constexpr std::string_view labelOf(LeaseTrouble trouble)
{
    return trouble == LeaseTrouble::NoLeader ? "No leader" : "Two leaders";
}
/// "succeeded", "lease lost", "still running when the log ends"
std::string_view outcomeLabel(const Span &span);

} // namespace ccm
