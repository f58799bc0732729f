#pragma once

#include "model/base/keyed_table.h"
#include "model/diagnosis/hit.h"

#include <unordered_map>

namespace ccm {

/// Judges from the timeline whether the log later shows the failed work succeeding.
class RecoveryJudge {
public:
    RecoveryJudge(const Index &index, const Timeline &timeline);

    bool hasRecovered(const Hit &hit, std::size_t rule) const;
    /// Whether a later attempt for the hit's subject failed too, so that this error is no longer what blocks it.
    bool isSuperseded(const Hit &hit) const;

private:
    /// The last success and the last failure of each kind.
    struct Latest {
        std::array<const Span *, spanKindNames.size()> success{};
        std::array<const Span *, spanKindNames.size()> failure{};
    };

    bool leaseRecovered(const Hit &hit) const;
    bool processRecovered(const Hit &hit) const;

    const Index &m_index;
    const Timeline &m_timeline;
    KeyedTable<Latest> m_bySubject;
    Latest m_overall;
    std::vector<const Span *> m_terms;
    std::unordered_map<StringTable::Id, TimedRecord> m_lastProofs; ///< by recovery phrase
};

} // namespace ccm
