#pragma once

#include "model/parse/entry.h"

namespace ccm {

/// What a record says, with any Event envelope removed. This is the text that templates and rules see.
struct Statement {
    std::string text; ///< the headline, then the other fields; "Reason: message" for an Event
    std::size_t headlineLength = 0;
    bool isEvent = false;
    bool isWarningEvent = false;
    std::string eventKind;
    std::string eventObject; ///< "namespace/name", or a bare name

    std::string_view headline() const { return std::string_view(text).substr(0, headlineLength); }
};

Statement statementOf(const Entry &entry);
/// The same, in the memory of an earlier statement.
void readStatement(const Entry &entry, Statement &statement);

/// The headline with its variable parts replaced by "<*>", so that repeats of one error group together.
std::string patternOf(std::string_view headline, std::string_view subject, std::size_t longestPattern = 240);

} // namespace ccm
