#include "model/diagnosis/diagnoser.h"

#include "model/base/text.h"
#include "model/diagnosis/advice.h"
#include "model/diagnosis/recovery.h"
#include "model/diagnosis/related_issues.h"
#include "model/diagnosis/unexplained.h"
#include "model/index/record_reader.h"
#include "model/knowledge/statement.h"

#include <ranges>

namespace ccm {

namespace {

/// A finding while it is being judged.
struct Case {
    Claims claims;
    std::size_t rule = 0;
    Finding finding;
    const Case *cause = nullptr;

    bool stopsWork = false; ///< it ended an attempt, a term or the process
    bool stopsProcess = false;
    std::optional<bool> isOver; ///< where the timeline says so itself
};

/// Those that have not recovered come first.
std::vector<Trouble> judgedTroubles(Case &item, const RecoveryJudge &judge)
{
    auto troubles = item.claims.finish();
    for (auto &trouble : troubles)
        trouble.recovered = std::ranges::all_of(trouble.lastOfEachKind,
                                                [&](const Hit &hit) { return judge.hasRecovered(hit, item.rule); });
    std::ranges::stable_sort(troubles, {},
                             [](const Trouble &trouble) { return std::pair(trouble.recovered, trouble.subject == 0); });
    for (auto &trouble : troubles)
        trouble.recovered = item.isOver.value_or(trouble.recovered);
    return troubles;
}

std::vector<RecordId> evidenceOf(const Index &index, const ClaimedRecords &records,
                                 const std::vector<Trouble> &troubles)
{
    std::vector<RecordId> evidence;
    const auto offer = [&](RecordId id) {
        if (evidence.size() < maxEvidence && !isIn(id, evidence))
            evidence.push_back(id);
    };
    for (const auto &trouble : troubles | std::views::take(maxEvidence / 2))
        offer(trouble.worst.record());
    for (const auto &trouble : troubles | std::views::take(maxEvidence / 2))
        offer(trouble.last().id);
    // The rest are spread over the whole case.
    const auto stride = std::max<std::uint64_t>(1, records.count() / maxEvidence);
    std::vector<std::uint64_t> places;
    for (std::uint64_t place = 0; place < records.count() && evidence.size() < maxEvidence; place += stride)
        places.push_back(place);
    for (const auto &record : records.at(index, places))
        offer(record.record());
    return evidence;
}

void judgeCase(Case &item, const Index &index, const RecoveryJudge &judge)
{
    const auto troubles = judgedTroubles(item, judge);
    const auto &records = item.claims.records();
    auto &finding = item.finding;
    finding.count = records.count();
    const auto isWithinGrace = [&](const Trouble &trouble) {
        return trouble.last().time != noTime && trouble.last().time - trouble.first.time() < finding.rule->grace;
    };
    finding.role = std::ranges::all_of(troubles, isWithinGrace) ? Role::Noise : finding.rule->role;
    if (records.firstKnownTime() != noTime && !item.isOver)
        finding.times = {records.firstKnownTime(), records.times().to};

    finding.recovered = troubles.front().recovered;
    finding.superseded = !finding.recovered && !item.isOver;
    finding.evidence = evidenceOf(index, records, troubles);
    for (const auto &trouble : troubles) {
        if (trouble.subject != 0) {
            finding.subjects.emplace_back(index.strings[trouble.subject]);
            finding.failingSubjects += trouble.recovered ? 0 : 1;
        }
        finding.superseded = finding.superseded && (trouble.recovered || judge.isSuperseded(trouble.last()));
    }
    item.stopsProcess = item.claims.endsProcess();
    item.stopsWork = item.stopsProcess || item.claims.endsAttempt();
}

void addLeaseFault(Case &item, const LeaseFault &fault, const Index &index)
{
    auto times = item.isOver ? std::optional(item.finding.times) : std::nullopt;
    widen(times, fault.times);
    item.finding.times = *times;
    item.isOver = item.isOver.value_or(true) && fault.isOver;
    for (const auto id : {fault.from, fault.to}) {
        Mark mark;
        mark.subject = fault.lease;
        item.claims.add(hitOf(index, id, index.row(id), mark));
    }
}

void explainCase(Finding &finding, const Index &index)
{
    RecordReader reader;
    const std::string subject = finding.subjects.empty() ? "" : finding.subjects.front();
    std::vector<Statement> statements;
    for (const auto id : finding.evidence | std::views::take(5))
        statements.push_back(statementOf(reader.entry(index, id)));
    finding.advice = adviceFor(*finding.rule, statements, subject);
    finding.related = relatedTo(index, finding.rule, statements, subject);
}

void linkSymptom(Case &symptom, std::vector<Case> &cases, const Index &index)
{
    const auto times = symptom.claims.records().times();
    Duration nearest = 5min;
    Case *chosen = nullptr;
    for (auto &candidate : cases) {
        const auto &allowed = symptom.finding.rule->causedBy;
        const auto &rule = *candidate.finding.rule;
        if (candidate.finding.role != Role::Cause || (!allowed.empty() && !isIn(rule.category, allowed)))
            continue;
        // A cause can be printed after its symptom.
        const auto &records = candidate.claims.records();
        const auto distance = std::min(records.distanceFrom(index, times.from), records.distanceFrom(index, times.to));
        // A doubtful cause is chosen only if no surer one is nearly as close.
        const auto handicap = rule.confidence == Confidence::Low ? 1min : 0min;
        if (distance + handicap < nearest) {
            nearest = distance + handicap;
            chosen = &candidate;
        }
    }
    if (!chosen)
        return;
    symptom.cause = chosen;
    chosen->stopsWork = chosen->stopsWork || symptom.stopsWork;
    chosen->stopsProcess = chosen->stopsProcess || symptom.stopsProcess;
    // A symptom with no work of its own to judge by is over when its cause is.
    symptom.finding.recovered = symptom.isOver.value_or(symptom.finding.recovered || chosen->finding.recovered);
}

auto rankOf(const Case *item)
{
    const auto &finding = item->finding;
    return std::tuple(-static_cast<int>(finding.role), finding.isOpenCause(), finding.rule->tier != Tier::Fallback,
                      !finding.superseded, item->stopsProcess, finding.rule->confidence != Confidence::Low,
                      item->stopsWork, finding.failingSubjects, finding.rule->tier, finding.count, finding.times.to);
}

std::vector<Finding> ranked(std::vector<Case> &cases)
{
    std::vector<Case *> order;
    order.reserve(cases.size());
    for (auto &item : cases)
        order.push_back(&item);
    std::ranges::stable_sort(order, std::greater(), rankOf);
    std::vector<Finding> findings;
    for (auto *item : order) {
        if (item->cause)
            item->finding.cause = static_cast<std::size_t>(std::ranges::find(order, item->cause) - order.begin());
        findings.push_back(std::move(item->finding));
    }
    return findings;
}

} // namespace

Diagnosis diagnose(const Index &index, const Timeline &timeline, std::vector<Claims> claims)
{
    const auto &rules = index.knowledge->tables.rules;
    std::vector<Case> cases(rules.size());
    Diagnosis diagnosis;
    for (std::size_t rule = 0; rule < rules.size(); ++rule) {
        cases[rule].claims = std::move(claims[rule]);
        cases[rule].rule = rule;
        cases[rule].finding.rule = &rules[rule];
        for (const auto &fault : timeline.leaseFaults) {
            if (fault.matters() && fault.kind == rules[rule].leaseTrouble)
                addLeaseFault(cases[rule], fault, index);
        }
    }
    std::erase_if(cases, [](const Case &item) { return item.claims.records().count() == 0; });

    const RecoveryJudge judge(index, timeline);
    for (auto &item : cases) {
        judgeCase(item, index, judge);
        explainCase(item.finding, index);
    }
    for (auto &item : cases) {
        if (item.finding.role == Role::Symptom)
            linkSymptom(item, cases, index);
    }
    diagnosis.findings = ranked(cases);
    diagnosis.unexplained = groupUnexplained(index, timeline);
    return diagnosis;
}

} // namespace ccm
