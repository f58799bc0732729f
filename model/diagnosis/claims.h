#pragma once

#include "model/base/keyed_table.h"
#include "model/diagnosis/claimed_records.h"
#include "model/diagnosis/hit.h"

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
    /// `block` is as for `ClaimedRecords::add`.
    void add(const Hit &hit, const Block *block = nullptr);
    const KeyedTable<Trouble> &troubles() const { return m_troubles; }
    /// Gives up the troubles, the earliest first.
    std::vector<Trouble> finish();

    const ClaimedRecords &records() const { return m_records; }
    bool endsAttempt() const { return m_endsAttempt; }
    bool endsProcess() const { return m_endsProcess; }

private:
    ClaimedRecords m_records;
    KeyedTable<Trouble> m_troubles; ///< by subject
    bool m_endsAttempt = false;
    bool m_endsProcess = false;
};

/// By rule.
std::vector<Claims> gatherClaims(const Index &index);

} // namespace ccm
