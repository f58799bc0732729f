#include "model/diagnosis/unexplained.h"

#include "model/base/text.h"
#include "model/diagnosis/hit.h"
#include "model/diagnosis/related_issues.h"
#include "model/index/record_reader.h"
#include "model/knowledge/statement.h"

#include <ranges>
#include <unordered_map>

namespace ccm {

namespace {

bool precedesFailure(Time time, const std::vector<Time> &failures)
{
    constexpr auto lead = 15s;
    static_assert(lead >= failurePeriod);
    const auto next = std::ranges::lower_bound(failures, time - 1s);
    return next != failures.end() && *next <= time + lead;
}

void addToGroup(Unexplained &group, const Hit &hit, std::string_view subject)
{
    if (hit.time != noTime)
        group.times = {group.times.from == noTime ? hit.time : std::min(group.times.from, hit.time),
                       std::max(group.times.to, hit.time)};
    ++group.count;
    group.level = std::max({group.level, weightOf(hit), Level::Warning});
    group.endedAttempt = group.endedAttempt || hit.work || hit.endsProcess;
    if (group.examples.size() < maxEvidence)
        group.examples.push_back(hit.id);
    if (!subject.empty() && group.subjects.size() < maxEvidence && !isIn(subject, group.subjects))
        group.subjects.emplace_back(subject);
}

} // namespace

std::vector<Unexplained> groupUnexplained(const Index &index, const Timeline &timeline)
{
    std::vector<Unexplained> groups;
    std::vector<std::uint64_t> nearFailure;
    std::unordered_map<StringTable::Id, std::size_t> positions;
    for (std::uint32_t stream = 0; stream < index.streams.size(); ++stream) {
        index.forEachMark(stream, [&](RecordId id, const Row &row, const Mark &mark) {
            if (mark.pattern == 0)
                return;
            const auto [known, isNew] = positions.try_emplace(mark.pattern, groups.size());
            if (isNew) {
                groups.emplace_back().pattern = index.strings[mark.pattern];
                nearFailure.push_back(0);
            }
            addToGroup(groups[known->second], hitOf(index, id, row, mark), index.strings[mark.subject]);
            nearFailure[known->second] += precedesFailure(row.time(), timeline.failures) ? 1U : 0U;
        });
    }
    // A message that is logged all day is near some failure by chance.
    for (std::size_t position = 0; position < groups.size(); ++position)
        groups[position].isNearFailure = nearFailure[position] * 2 >= groups[position].count;
    std::ranges::stable_sort(groups, std::greater(), [](const Unexplained &group) {
        return std::tuple(group.endedAttempt, group.isNearFailure, group.level, group.count);
    });

    constexpr std::size_t groupsWithIssues = 200;
    RecordReader reader;
    for (auto &group : groups | std::views::take(groupsWithIssues)) {
        const auto statement = statementOf(reader.entry(index, group.examples.front()));
        group.related = relatedTo(index, nullptr, {statement}, group.subjects.empty() ? "" : group.subjects.front());
    }
    return groups;
}

} // namespace ccm
