#pragma once

#include "model/base/result.h"
#include "model/match/gram_table.h"

#include <memory>

struct hs_scratch;

namespace ccm {

struct LiteralHit {
    std::uint32_t end;     ///< one past its last byte
    std::uint32_t literal; ///< its place in the compiled list
};

/// Literals compiled for a search of a text, ignoring ASCII case. Immutable and cheap to copy.
///
/// Vectorscan is the fastest way to find a few literals, or very short ones. With many it spends its time on those
/// that end alike, and takes long to compile them, so they go into gram tables.
class LiteralSet {
public:
    /// Empty strings keep their place in the list and never match.
    static Result<LiteralSet> compile(std::vector<std::string> literals);

private:
    friend class LiteralScanner;
    struct Compiled;
    std::shared_ptr<const Compiled> m_compiled;
};

/// One thread's means to scan with a set. What it returns is valid until the next call.
class LiteralScanner {
public:
    explicit LiteralScanner(LiteralSet set);

    /// The hits in order of their ends.
    const std::vector<LiteralHit> &scan(std::string_view text);
    const std::vector<LiteralHit> &scanInAnyOrder(std::string_view text);

private:
    LiteralSet m_set;
    std::unique_ptr<hs_scratch, int (*)(hs_scratch *)> m_scratch;
    std::vector<GramCandidate> m_grams;
    std::vector<GramCandidate> m_candidates;
    std::vector<LiteralHit> m_hits;
};

/// The longest part of a phrase that every log format writes as it is, with no escape in it and no seam between
/// a message and its fields. If decoded text holds the phrase, the raw bytes hold this part.
std::string_view verbatimPart(std::string_view phrase);

} // namespace ccm
