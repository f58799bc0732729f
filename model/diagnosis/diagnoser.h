#pragma once

#include "model/diagnosis/claims.h"
#include "model/diagnosis/finding.h"
#include "model/timeline/timeline.h"

namespace ccm {

/// Groups the index's rule hits into findings, links symptoms to causes and ranks them.
Diagnosis diagnose(const Index &index, const Timeline &timeline, std::vector<Claims> claims);

} // namespace ccm
