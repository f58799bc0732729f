#include "model/match/message_template.h"

#include "model/base/text.h"
#include "model/match/literal_set.h"

namespace ccm {

namespace {

bool takeLiteral(std::string_view &text, std::string_view literal)
{
    // Mostly the spaces are as in the template, and all but a last one can be compared at once.
    if (const auto most = literal.substr(0, literal.find_last_not_of(' ') + 1);
        equalsIgnoringCase(text.substr(0, most.size()), most)) {
        text.remove_prefix(most.size());
        literal.remove_prefix(most.size());
    }
    for (const char wanted : literal) {
        if (text.empty() || toLower(text.front()) != wanted)
            return false;
        text.remove_prefix(1);
        if (wanted == ' ')
            takeWhile(text, [](char c) { return c == ' '; });
    }
    return true;
}

} // namespace

void Clauses::reset(std::string_view text)
{
    // Templates describe how a message opens. The bound keeps `{*}` cheap on a huge record.
    constexpr std::size_t opening = 2048;
    m_found.assign(1, text.substr(0, opening));
}

bool Clauses::has(std::size_t position)
{
    if (const auto end = position < m_found.size() ? npos : m_found.back().find(": "); end != npos)
        m_found.push_back(m_found.back().substr(end + 2));
    return position < m_found.size();
}

Result<MessageTemplate> MessageTemplate::parse(std::string_view text)
{
    MessageTemplate result;
    for (auto rest = text; !rest.empty();) {
        auto &part = result.m_parts.emplace_back();
        part.literal = lowered(takeWhile(rest, [](char c) { return c != '{'; }));
        part.hasHole = !rest.empty();
        if (consume(rest, "{subject}"))
            part.hole = &Holes::subject;
        else if (consume(rest, "{key}"))
            part.hole = &Holes::key;
        else if (consume(rest, "{duration}"))
            part.hole = &Holes::duration;
        else if (part.hasHole && !consume(rest, "{*}"))
            return Error{"unknown hole in \"" + std::string(text) + "\""};
    }
    if (result.anchor().size() < 4)
        return Error{"too little fixed text in \"" + std::string(text) + "\""};
    return result;
}

bool MessageTemplate::match(Clauses &clauses, Holes &holes) const
{
    const std::string_view opening = m_parts.front().literal;
    for (std::size_t position = 0; clauses.has(position); ++position) {
        const auto clause = clauses[position];
        if (!opening.empty() && (clause.empty() || toLower(clause.front()) != opening.front()))
            continue;
        if (matchFrom(0, clause, holes))
            return true;
    }
    return false;
}

bool MessageTemplate::matchFrom(std::size_t part, std::string_view text, Holes &holes) const
{
    const auto &current = m_parts[part];
    if (!takeLiteral(text, current.literal))
        return false;
    if (!current.hasHole)
        return true;
    auto afterWord = text;
    const auto room =
        current.hole ? takeWhile(afterWord, [](char c) { return c > ' ' || !isSpace(c); }).size() : text.size();
    const bool isLast = part + 1 == m_parts.size();
    const auto next = isLast ? std::string_view() : m_parts[part + 1].literal;
    const bool takesAll = isLast || (current.hole && next.starts_with(' '));
    for (auto length = takesAll ? std::max<std::size_t>(room, 1) : 1; length <= room; ++length) {
        if (length < room && !next.empty() && toLower(text[length]) != next.front())
            continue;
        if (isLast || matchFrom(part + 1, text.substr(length), holes)) {
            if (current.hole)
                holes.*current.hole = text.substr(0, length);
            return true;
        }
    }
    return false;
}

std::string_view MessageTemplate::anchor() const
{
    std::string_view longest;
    for (const auto &part : m_parts) {
        if (const auto candidate = verbatimPart(part.literal); candidate.size() > longest.size())
            longest = candidate;
    }
    return longest;
}

} // namespace ccm
