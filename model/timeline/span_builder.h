#pragma once

#include "model/base/keyed_table.h"
#include "model/timeline/span_store.h"

#include <set>
#include <unordered_map>

namespace ccm {

/// Pairs one stream's marks, given in order, into spans and restarts.
///
/// An attempt can be told up to three times over: by lines, by an info copy of its error, and by Events, which
/// another goroutine logs late or never. Each span remembers which voices have told its start and its end, so a
/// second telling joins it and a repeat in the same voice is a new attempt.
class SpanBuilder {
public:
    SpanBuilder(const Index &index, std::uint32_t stream, Timeline &timeline, Detail detail);

    void add(const Block &block, std::uint64_t firstOrdinal);
    void finish();

private:
    enum Voice : std::uint8_t { Line = 1, Echo = 2, Event = 4 };

    struct Key {
        SpanKind kind;
        StringTable::Id subject;
        StringTable::Id key;

        auto operator<=>(const Key &) const = default;
        /// A billion strings would not fit in memory.
        std::uint64_t packed() const
        {
            return (std::uint64_t{key} << 34U) | (std::uint64_t{subject} << 4U) | static_cast<unsigned>(kind);
        }
    };

    /// The latest attempt for a key.
    struct Attempt {
        SpanStore::Trail trail;
        std::uint8_t startVoices = 0;
        std::uint8_t endVoices = 0;
        bool isPresumedOk = false;
    };

    struct Moment {
        Time time;
        std::uint64_t ordinal = 0;
        Voice voice = Line;
    };

    struct StatedLength {
        Time end;
        Duration length;
    };

    void expect(const Block &block, std::span<const Mark> marks) const;
    void add(std::uint64_t ordinal, const Row &row, const Mark &mark, const Particulars &particulars);
    void applyStep(const EventType &type, const Key &key, Duration statedLength, Moment now);
    void start(const Key &key, Moment now);
    void end(Key key, Outcome outcome, Moment now, Duration statedLength);
    void began(const Key &key, Moment now);
    void noteLength(const Key &key, StatedLength stated);
    void winLease(const Key &key, Moment now);
    void loseLease(const Key &key, Moment now);
    void noteProcessStart(const Mark &mark, Moment now);
    void endProcess(Time time, Outcome termOutcome);

    Attempt *latest(const Key &key) { return m_attempts.find(key.packed()); }
    Span &spanOf(const Attempt &attempt) { return m_spans.latestOf(attempt.trail); }
    Attempt &create(const Key &key, Moment now);
    void close(const Key &key, Outcome outcome, Time time);
    std::vector<Key> openKeys(SpanKind kind) const;

    const Index &m_index;
    std::uint32_t m_stream;
    Timeline &m_timeline;
    SpanStore m_spans;
    KeyedTable<Attempt> m_attempts;
    std::set<Key> m_open;
    std::unordered_map<StringTable::Id, StatedLength> m_statedLengths; ///< by subject, for an end still to come
    std::optional<Key> m_lastEnded;

    // The current process.
    std::vector<std::pair<std::uint16_t, StringTable::Id>> m_startMarkers; ///< event type and subject
    std::optional<std::uint64_t> m_lastActivity; ///< the ordinal of its last mark on the timeline
    bool m_hasExited = false;
    bool m_hasLostLease = false;
};

} // namespace ccm
