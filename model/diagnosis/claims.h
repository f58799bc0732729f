#pragma once

#include "model/diagnosis/hit.h"

#include <QHash>
#include <QVarLengthArray>

namespace ccm {

/// One subject's share of what a rule claimed.
struct Trouble {
    StringTable::Id subject = 0;
    Level weight = Level::Text;
    bool recovered = false;
    TimedRecord first;
    TimedRecord worst;                      ///< the first of that weight
    QVarLengthArray<Hit, 1> lastOfEachKind; ///< of work; each must be mended

    const Hit &last() const;
};

/// What one rule claimed. It keeps little of each hit, since a storm has millions.
class Claims {
public:
    void reserve(std::size_t hits) { m_records.reserve(hits); }
    /// In any order.
    void add(const Hit &hit);
    /// Puts the records in order, and gives up the troubles, the earliest first.
    std::vector<Trouble> finish();

    /// By time, once finished.
    const std::vector<TimedRecord> &records() const { return m_records; }
    bool endsAttempt() const { return m_endsAttempt; }
    bool endsProcess() const { return m_endsProcess; }

private:
    std::vector<TimedRecord> m_records;
    std::vector<Trouble> m_troubles;
    QHash<StringTable::Id, std::uint32_t> m_troubleOfSubject;
    bool m_endsAttempt = false;
    bool m_endsProcess = false;
};

/// By rule.
std::vector<Claims> gatherClaims(const Index &index);

} // namespace ccm
