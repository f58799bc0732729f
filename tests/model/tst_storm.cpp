#include "model/base/qt_text.h"
#include "model/base/ranks.h"
#include "model/diagnosis/claims.h"
#include "model/report/json_report.h"
#include "model/report/text_report.h"
#include "tests/support/fixtures.h"
#include "tests/support/random_log.h"

#include <QRandomGenerator>

using namespace ccm;
using namespace ccm::testing;

/// What is left out to keep a storm small must not show.
class StormTest : public QObject {
    Q_OBJECT

private slots:
    void aRunOfRetriesTakesThreeSpans();
    void totalsTellWhatEachSpanDoes();
    void claimedRecordsAreAsASortedList();
    void ranksAreThoseOfASort();
};

namespace {

/// Retries from two pods whose clocks step back, with no times at first.
QByteArray randomStorm(unsigned seed)
{
    QRandomGenerator random(seed);
    const QByteArray error = seed % 2 == 0 ? "429 Too Many Requests" : "jammed";
    auto log = serviceFailure(0, "a/app-0", error).sliced(30).repeated(random.bounded(6));
    double now = 100;
    for (int line = 0; line < 400; ++line) {
        now += random.bounded(40) == 0 ? 30 : random.bounded(2.0);
        const auto at = now - (random.bounded(8) == 0 ? random.bounded(20) : 0);
        const auto service = "a/app-" + QByteArray::number(random.bounded(3));
        const QByteArrayList rare{serviceEvent(at, service, "EnsuringLoadBalancer"),
                                  serviceEvent(at, service, "EnsuredLoadBalancer"),
                                  serviceEvent(at, service, "UpdatedLoadBalancer"),
                                  serviceEvent(at, service, "UpdateLoadBalancerFailed", error),
                                  serviceEvent(at, service, "SyncLoadBalancerFailed", error),
                                  klog('W', at, "a.go", "gears are loose")};
        const auto choice = random.bounded(seed % 3 == 0 ? 7 : 20);
        log += random.bounded(2) == 0 ? "[pod/a/ccm] " : "[pod/b/ccm] ";
        log += choice < rare.size() ? rare.at(choice) : serviceFailure(at, service, error);
    }
    return log;
}

QStringList reportsOf(const Analysis &analysis)
{
    auto lines = toQt(jsonReport(analysis, false) + textReport(analysis, false)).split('\n');
    for (const auto &lane : analysis.lanes) {
        for (const auto &row : lane.subjects)
            lines += toQt(row.label)
                + QString(" %1 %2 %3").arg(row.attempts).arg(row.failures).arg(row.unmended ? "failing" : "well");
    }
    return lines;
}

std::vector<TimedRecord> recordsWithRule(const Index &index, std::size_t rule)
{
    std::vector<TimedRecord> records;
    for (std::uint32_t stream = 0; stream < index.streams.size(); ++stream) {
        index.forEachMark(stream, [&](RecordId id, const Row &row, const Mark &mark) {
            if (mark.rule == rule)
                records.emplace_back(row.time(), id);
        });
    }
    std::ranges::sort(records);
    return records;
}

void compareWithList(const ClaimedRecords &claimed, const std::vector<TimedRecord> &list, const Index &index)
{
    QCOMPARE(claimed.count(), list.size());
    for (std::uint64_t place = 0; place < list.size(); ++place) {
        const auto later = std::min<std::uint64_t>(place + 50, list.size() - 1);
        QVERIFY(claimed.at(index, std::array{place, later}) == std::vector({list[place], list[later]}));
        const auto time = list[place].time() + 700ms;
        const auto distance = [&](TimedRecord record) { return std::chrono::abs(record.time() - time); };
        QVERIFY(claimed.distanceFrom(index, time) == distance(std::ranges::min(list, {}, distance)));
    }
    QVERIFY(list.empty() || claimed.times() == TimeRange({list.front().time(), list.back().time()}));
    const auto timed = std::ranges::upper_bound(list, noTime, {}, &TimedRecord::time);
    QVERIFY(claimed.firstKnownTime() == (timed == list.end() ? noTime : timed->time()));
}

} // namespace

void StormTest::aRunOfRetriesTakesThreeSpans()
{
    QByteArray log;
    for (int retry = 0; retry < 100; ++retry)
        log += serviceFailure(retry * 60, "a/b", "no") + klog('W', (retry * 60) + 55, "a.go", "gears are loose");
    const Analysis analysis(indexText(log), {}, Detail::Totals);
    QCOMPARE(analysis.timeline.spans.size(), 3U);
    QCOMPARE(analysis.timeline.spanCounts().at(SpanKind::LbEnsure), Timeline::OutcomeCounts({0, 100, 0, 0}));
    QCOMPARE(analysis.diagnosis.unexplained.back().pattern, "gears are loose");
    QVERIFY(analysis.diagnosis.unexplained.back().isNearFailure);
}

void StormTest::totalsTellWhatEachSpanDoes()
{
    std::size_t leftOut = 0;
    for (unsigned seed = 0; seed < 60; ++seed) {
        const auto index = indexText(seed < 48 ? randomStorm(seed) : randomLog(seed, 1500));
        const Analysis each(index);
        const Analysis totals(index, {}, Detail::Totals);
        QCOMPARE(reportsOf(totals), reportsOf(each));
        QVERIFY(totals.timeline.failures == each.timeline.failures);
        QVERIFY(totals.times() == each.times());
        leftOut += each.timeline.spans.size() - totals.timeline.spans.size();
    }
    QVERIFY(leftOut > 3000);
}

void StormTest::claimedRecordsAreAsASortedList()
{
    for (unsigned seed = 0; seed < 12; seed += 2) {
        IndexOptions options;
        options.chunkBytes = std::size_t{300} << (seed / 2);
        const auto index = indexText(randomStorm(seed), options);
        const auto claims = gatherClaims(*index);
        QVERIFY(std::ranges::any_of(claims, [](const Claims &each) { return each.records().count() > 100; }));
        for (std::size_t rule = 0; rule < claims.size(); ++rule)
            compareWithList(claims[rule].records(), recordsWithRule(*index, rule), *index);
    }
}

void StormTest::ranksAreThoseOfASort()
{
    for (unsigned seed = 0; seed < 40; ++seed) {
        QRandomGenerator random(seed);
        // Few different values, so that some splits are equal, or many.
        const int limit = seed % 2 == 0 ? 5 : 100'000;
        std::vector<int> values(1 + (seed * 97));
        std::ranges::generate(values, [&] { return random.bounded(limit); });
        std::vector<std::uint64_t> ranks;
        for (std::uint64_t rank = 0; rank < values.size(); rank += 1 + (seed * 20))
            ranks.push_back(rank);
        ranks.push_back(values.size() - 1);
        const auto found = valuesAtRanks<int>([&](const auto &visit) { std::ranges::for_each(values, visit); }, ranks);
        std::ranges::sort(values);
        QCOMPARE(found.size(), ranks.size());
        for (std::size_t number = 0; number < ranks.size(); ++number)
            QCOMPARE(found[number], values[ranks[number]]);
    }
}

QTEST_GUILESS_MAIN(StormTest)
#include "tst_storm.moc"
