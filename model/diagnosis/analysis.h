#pragma once

#include "model/diagnosis/finding.h"
#include "model/timeline/lanes.h"

namespace ccm {

/// An index with all that is derived from it. Immutable; its parts point into each other, so it does not move.
struct Analysis {
    /// `libraryPath` is the user's issue library, which need not exist.
    explicit Analysis(IndexPtr source, const QString &libraryPath = {}, Detail detail = Detail::Each);
    Analysis(const Analysis &) = delete;
    Analysis &operator=(const Analysis &) = delete;

    /// The records' times, widened to take in attempts that began before the log did.
    std::optional<TimeRange> times() const { return m_times; }

    IndexPtr index;
    Timeline timeline;
    std::vector<Lane> lanes;
    Diagnosis diagnosis;
    std::optional<Error> libraryProblem;

private:
    std::optional<TimeRange> m_times;
};

using AnalysisPtr = std::shared_ptr<const Analysis>;

} // namespace ccm
