#include "model/timeline/span_builder.h"

#include "model/base/text.h"

#include <QVarLengthArray>

namespace ccm {

namespace {

/// How late a second telling of the same step can be.
constexpr auto eventLag = 10s;

bool isNear(Time a, Time b) { return std::chrono::abs(a - b) <= eventLag; }

void setLength(Span &span, Time end, Duration length)
{
    span.end = end;
    span.start = end == noTime ? end : std::max(end - length, noTime + 1us);
    span.hasLength = true;
}

} // namespace

SpanBuilder::SpanBuilder(const Index &index, std::uint32_t stream, Timeline &timeline, Detail detail)
    : m_index(index), m_stream(stream), m_timeline(timeline), m_spans(timeline, detail)
{
}

void SpanBuilder::add(const Block &block, std::uint64_t firstOrdinal)
{
    auto next = block.particulars.begin();
    forEachBatch(block.marks, [&](std::span<const Mark> marks) {
        expect(block, marks);
        for (const auto &mark : marks)
            add(firstOrdinal + mark.row, block.rows[mark.row], mark,
                next != block.particulars.end() && next->row == mark.row ? *next++ : Particulars());
    });
}

/// Marked rows lie far apart, and so do the attempts for many subjects.
void SpanBuilder::expect(const Block &block, std::span<const Mark> marks) const
{
    QVarLengthArray<std::uint64_t> keys;
    for (const auto &mark : marks) {
        fetchWholeSoon(block.rows[mark.row]);
        if (mark.eventType != Mark::none)
            keys.push_back(Key{m_index.knowledge->tables.eventTypes[mark.eventType].span, mark.subject, 0}.packed());
    }
    for (const auto key : keys)
        m_attempts.expectKey(key);
    for (const auto key : keys)
        m_attempts.expectValue(key);
    for (const auto key : keys) {
        if (const auto *attempt = m_attempts.find(key))
            m_spans.expect(attempt->trail);
    }
}

void SpanBuilder::add(std::uint64_t ordinal, const Row &row, const Mark &mark, const Particulars &particulars)
{
    const auto *type = mark.eventType == Mark::none ? nullptr : &m_index.knowledge->tables.eventTypes[mark.eventType];
    auto process = type ? type->process : ProcessStep::None;
    if (row.level() == Level::Fatal)
        process = ProcessStep::Exit;
    if (process == ProcessStep::None && (!type || type->step == Step::None))
        return;

    Moment now{row.time(), ordinal, mark.isEvent ? Event : Line};
    if (process == ProcessStep::Start)
        noteProcessStart(mark, now);
    if (type) {
        if (type->step == Step::Failed && row.level() == Level::Info && !mark.isEvent)
            now.voice = Echo;
        applyStep(*type, {type->span, mark.subject, particulars.key}, particulars.duration, now);
    }
    if (process == ProcessStep::Stop || process == ProcessStep::Exit)
        endProcess(now.time, process == ProcessStep::Stop ? Outcome::Ok : Outcome::Interrupted);
    m_lastActivity = ordinal;
}

void SpanBuilder::applyStep(const EventType &type, const Key &key, Duration statedLength, Moment now)
{
    if (type.unlessOpen && m_open.contains({*type.unlessOpen, key.subject, key.key}))
        return;
    const bool isTerm = type.span == SpanKind::LeaderTerm;
    switch (type.step) {
    case Step::Start:
        isTerm ? winLease(key, now) : start(key, now);
        break;
    case Step::Waiting:
        if (!m_open.contains(key))
            start(key, now);
        break;
    case Step::Ok:
        end(key, Outcome::Ok, now, statedLength);
        break;
    case Step::Failed:
        isTerm ? loseLease(key, now) : end(key, Outcome::Failed, now, statedLength);
        break;
    case Step::Began:
        began(key, now);
        break;
    case Step::Length:
        if (statedLength >= 0s)
            noteLength(key, {now.time, statedLength});
        break;
    case Step::None:
        break;
    }
}

SpanBuilder::Attempt &SpanBuilder::create(const Key &key, Moment now)
{
    auto &attempt = m_attempts[key.packed()];
    attempt = {.trail = attempt.trail};
    m_spans.add(attempt.trail,
                {.start = now.time,
                 .end = now.time,
                 .firstOrdinal = now.ordinal,
                 .lastOrdinal = now.ordinal,
                 .stream = m_stream,
                 .subject = key.subject,
                 .kind = key.kind});
    return attempt;
}

void SpanBuilder::close(const Key &key, Outcome outcome, Time time)
{
    auto &span = spanOf(*latest(key));
    span.outcome = outcome;
    span.hasLength = span.hasLength && span.start != noTime;
    span.end = span.hasLength ? std::max(span.start, time) : span.start;
    m_open.erase(key);
}

std::vector<SpanBuilder::Key> SpanBuilder::openKeys(SpanKind kind) const
{
    std::vector<Key> keys;
    for (auto key = m_open.lower_bound({kind, 0, 0}); key != m_open.end() && key->kind == kind; ++key)
        keys.push_back(*key);
    return keys;
}

void SpanBuilder::start(const Key &key, Moment now)
{
    if (auto *attempt = latest(key); attempt && !(attempt->startVoices & now.voice)) {
        const auto &span = spanOf(*attempt);
        const bool trailsItsEnd = now.voice == Event && !(attempt->endVoices & Event) && isNear(span.end, now.time);
        if (span.outcome == Outcome::Open || trailsItsEnd) {
            attempt->startVoices |= now.voice;
            return;
        }
    }
    if (m_open.contains(key))
        close(key, Outcome::Interrupted, now.time);
    create(key, now).startVoices = now.voice;
    m_open.insert(key);
}

void SpanBuilder::end(Key key, Outcome outcome, Moment now, Duration statedLength)
{
    // Old releases name no subject in the error, but then they work on one thing at a time.
    if (key.subject == 0) {
        if (const auto open = openKeys(key.kind); open.size() == 1)
            key = open.front();
        else if (m_lastEnded && m_lastEnded->kind == key.kind && !(latest(*m_lastEnded)->endVoices & now.voice))
            key = *m_lastEnded;
    }
    m_lastEnded = key;
    auto *attempt = latest(key);
    if (attempt && (attempt->endVoices & now.voice))
        attempt = nullptr;
    if (attempt && spanOf(*attempt).outcome != Outcome::Open) {
        auto &span = spanOf(*attempt);
        const bool isRetold = (span.outcome == outcome || attempt->isPresumedOk) && isNear(span.end, now.time);
        if (isRetold) {
            attempt->endVoices |= now.voice;
            attempt->isPresumedOk = false;
            span.outcome = outcome;
            if (now.voice == Line)
                span.lastOrdinal = now.ordinal;
            return;
        }
        attempt = nullptr;
    }
    if (!attempt) {
        attempt = &create(key, now);
        spanOf(*attempt).hasLength = false;
    }
    close(key, outcome, now.time);
    attempt->endVoices = now.voice;
    auto &span = spanOf(*attempt);
    span.lastOrdinal = now.ordinal;

    const auto stated = m_statedLengths.extract(key.subject);
    if (!span.hasLength && statedLength >= 0s)
        setLength(span, now.time, statedLength);
    else if (!span.hasLength && stated && isNear(stated.mapped().end, now.time))
        setLength(span, stated.mapped().end, stated.mapped().length);
}

void SpanBuilder::began(const Key &key, Moment now)
{
    auto *attempt = latest(key);
    if (!attempt || (attempt->startVoices & now.voice) || !isNear(spanOf(*attempt).start, now.time)) {
        attempt = &create(key, now);
        attempt->isPresumedOk = true;
        spanOf(*attempt).outcome = Outcome::Ok;
        spanOf(*attempt).hasLength = false;
    }
    attempt->startVoices |= now.voice;
}

void SpanBuilder::noteLength(const Key &key, StatedLength stated)
{
    const auto *attempt = latest(key);
    // Within a second, so that it cannot belong to the retry.
    if (attempt && !spanOf(*attempt).hasLength && std::chrono::abs(stated.end - spanOf(*attempt).end) < 1s)
        setLength(spanOf(*attempt), stated.end, stated.length);
    else
        m_statedLengths.insert_or_assign(key.subject, stated);
}

void SpanBuilder::winLease(const Key &key, Moment now)
{
    for (const auto &wait : openKeys(SpanKind::LeaderWait)) {
        if (wait.subject == key.subject || wait.subject == 0)
            end(wait, Outcome::Ok, now, Duration(-1));
    }
    m_hasLostLease = false;
    start(key, now);
}

void SpanBuilder::loseLease(const Key &key, Moment now)
{
    // The exit that follows a loss tells it again, without the lease's name.
    const auto terms = key.subject == 0 ? openKeys(SpanKind::LeaderTerm) : std::vector{key};
    for (const auto &term : terms)
        end(term, Outcome::Failed, now, Duration(-1));
    if (terms.empty() && !m_hasLostLease)
        end(key, Outcome::Failed, now, Duration(-1));
    m_hasLostLease = true;
    for (const auto &open : std::set(m_open)) {
        if (areaOf(open.kind) != Area::Leader)
            close(open, Outcome::Interrupted, now.time);
    }
}

void SpanBuilder::noteProcessStart(const Mark &mark, Moment now)
{
    // A process prints several markers, and one with embedded components can print a later marker twice.
    const std::pair marker(mark.eventType, mark.subject);
    const bool isRepeat = m_startMarkers.empty()
        ? m_lastActivity.has_value()
        : marker == m_startMarkers.front() || (mark.subject != 0 && isIn(marker, m_startMarkers));
    if (m_lastActivity && (isRepeat || m_hasExited)) {
        // The new process has logged for a moment already: it began after the last pause.
        constexpr std::uint64_t longestPreamble = 300;
        const auto timeAt = [&](std::uint64_t ordinal) { return m_index.row({m_stream, ordinal}).time(); };
        const auto earliest = std::max(*m_lastActivity + 1, now.ordinal - std::min(now.ordinal, longestPreamble));
        auto first = now.ordinal;
        while (first > earliest && timeAt(first) - timeAt(first - 1) < 2s)
            --first;
        if (timeAt(first) - timeAt(first - 1) < 2s)
            first = now.ordinal;
        endProcess(timeAt(first - 1), Outcome::Interrupted);
        m_timeline.restarts.push_back({timeAt(first), {m_stream, first}});
        m_startMarkers.clear();
        m_attempts = {};
        m_lastEnded.reset();
        m_hasExited = m_hasLostLease = false;
    }
    if (!isIn(marker, m_startMarkers))
        m_startMarkers.push_back(marker);
}

void SpanBuilder::endProcess(Time time, Outcome termOutcome)
{
    while (!m_open.empty()) {
        const auto key = *m_open.begin();
        close(key, key.kind == SpanKind::LeaderTerm ? termOutcome : Outcome::Interrupted, time);
    }
    m_hasExited = true;
}

void SpanBuilder::finish()
{
    const auto &times = m_index.streams[m_stream].times;
    for (const auto &key : std::set(m_open))
        close(key, Outcome::Open, times ? times->to : noTime);
    m_spans.finish();
}

} // namespace ccm
