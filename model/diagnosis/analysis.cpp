#include "model/diagnosis/analysis.h"

#include "model/diagnosis/diagnoser.h"
#include "model/diagnosis/related_issues.h"

#include <future>
#include <thread>

namespace ccm {

Analysis::Analysis(IndexPtr source, const QString &libraryPath, Detail detail)
    : index(std::move(source)), m_times(index->times())
{
    auto claims = std::async(std::launch::async, [&] { return gatherClaims(*index); });
    timeline = buildTimeline(*index, detail);
    const std::jthread arranger([&] { lanes = buildLanes(*index, timeline, detail); });
    diagnosis = diagnose(*index, timeline, claims.get());
    libraryProblem = addLibraryThreads(diagnosis, *index->knowledge, libraryPath);
    for (const auto &span : timeline.spans) {
        if (span.start != noTime)
            widen(m_times, {span.start, span.end});
    }
}

} // namespace ccm
