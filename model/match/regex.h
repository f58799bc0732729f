#pragma once

#include "model/base/result.h"

#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

namespace re2 {
class RE2;
}

namespace ccm {

/// An RE2 expression, which runs in linear time whatever the text. Immutable and cheap to copy.
class Regex {
public:
    static Result<Regex> compile(const std::string &pattern);
    /// Compiled when it is first used. For the built-in rules, whose expressions a test compiles.
    static Regex trusted(std::string pattern) { return Regex(std::move(pattern)); }
    /// Matches the text itself, in any case.
    static Result<Regex> forText(std::string_view text);

    /// Why it cannot be compiled, if so. It then matches nothing.
    std::optional<Error> fault() const;
    bool foundIn(std::string_view text) const;
    int groupCount() const;
    /// The first group that took part in the first match, or nothing.
    std::string_view capture(std::string_view text) const;
    /// The whole match, then each group. A group that took no part has no data.
    using Groups = std::span<const std::string_view>;
    /// Visits each match that is not empty, from the left.
    void forEachMatch(std::string_view text, const std::function<void(Groups)> &visit) const;

    /// Lists of lower-case literals. Every match holds at least one of each list.
    std::vector<std::vector<std::string>> requiredLiterals() const;
    /// A copy with its own cache, so that threads do not wait for each other.
    Regex unshared() const;

private:
    struct State;

    explicit Regex(std::string pattern);
    const re2::RE2 &compiled() const;

    std::shared_ptr<State> m_state;
};

} // namespace ccm
