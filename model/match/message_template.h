#pragma once

#include "model/base/result.h"

#include <string_view>
#include <vector>

namespace ccm {

/// The places where a template can start: a text, and the rest of it from each clause of an error chain.
class Clauses {
public:
    void reset(std::string_view text);
    /// Whether there is a clause at that position. Positions are asked for in order, and found only then.
    bool has(std::size_t position);
    std::string_view operator[](std::size_t position) const { return m_found[position]; }

private:
    std::vector<std::string_view> m_found;
};

/// A program's message with holes, such as "Created route for node {subject} {key} with hint {*} after {duration}".
/// A named hole takes one word and `{*}` takes anything. Case and the length of a run of spaces are ignored.
class MessageTemplate {
public:
    struct Holes {
        std::string_view subject;
        std::string_view key;
        std::string_view duration;
    };

    static Result<MessageTemplate> parse(std::string_view text);

    /// Matches at the start of a clause; more text may follow. `holes` means something only after a match.
    bool match(Clauses &clauses, Holes &holes) const;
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
