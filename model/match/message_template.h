#pragma once

#include "model/base/result.h"

#include <optional>
#include <string_view>
#include <vector>

namespace ccm {

/// A program's message with holes, such as "Created route for node {subject} {key} with hint {*} after {duration}".
/// A named hole takes one word and `{*}` takes anything. Case and the length of a run of spaces are ignored.
class MessageTemplate {
public:
    struct Holes {
        std::string_view subject;
        std::string_view key;
        std::string_view duration;
    };

    /// The places where a template can start: the text, and the rest of it from each clause of an error chain.
    using Clauses = std::vector<std::string_view>;

    static void findClauses(std::string_view text, Clauses &clauses);
    static Result<MessageTemplate> parse(std::string_view text);

    /// Matches at the start of a clause; more text may follow.
    std::optional<Holes> match(const Clauses &clauses) const;
    /// A literal that every match contains, in decoded and in raw text.
    std::string_view anchor() const;

private:
    struct Part {
        std::string literal;
        bool hasHole = false;                    ///< after the literal
        std::string_view Holes::*hole = nullptr; ///< null for `{*}`
    };

    bool matchFrom(std::size_t part, std::string_view text, Holes &holes) const;

    std::vector<Part> m_parts;
};

} // namespace ccm
