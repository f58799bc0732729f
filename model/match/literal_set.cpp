#include "model/match/literal_set.h"

#include "model/base/text.h"

#include <hs.h>
#include <ranges>

namespace ccm {

namespace {

/// Vectorscan is fastest with literals of at most this length.
constexpr std::size_t pieceBytes = 8;

/// Vectorscan finds candidates by a literal's last few bytes, so those count most.
std::size_t rarestPieceEnd(std::string_view literal)
{
    constexpr std::string_view commonestFirst = " etaonsrilcd0123456789-.:/uhpmfgb";
    const auto rarityUpTo = [&](std::size_t end) {
        std::size_t rarity = 0;
        for (std::size_t back = 1; back <= pieceBytes; ++back)
            rarity += std::min(commonestFirst.find(toLower(literal[end - back])), commonestFirst.size() + 5)
                * (back <= 4 ? 3 : 1);
        return rarity;
    };
    return literal.size() <= pieceBytes
        ? literal.size()
        : std::ranges::max(std::views::iota(pieceBytes, literal.size() + 1), {}, rarityUpTo);
}

} // namespace

Result<LiteralSet> LiteralSet::compile(const std::vector<std::string> &literals)
{
    LiteralSet set;
    std::vector<const char *> texts;
    std::vector<std::size_t> lengths;
    std::vector<unsigned> ids;
    for (unsigned id = 0; id < literals.size(); ++id) {
        const auto end = set.m_literals.emplace_back(literals[id], rarestPieceEnd(literals[id])).pieceEnd;
        if (end == 0)
            continue;
        lengths.push_back(std::min(end, pieceBytes));
        texts.push_back(&literals[id][end - lengths.back()]);
        ids.push_back(id);
    }
    if (ids.empty())
        return set;
    const std::vector<unsigned> flags(ids.size(), HS_FLAG_CASELESS);
    hs_database_t *database = nullptr;
    hs_compile_error_t *problem = nullptr;
    if (hs_compile_lit_multi(texts.data(), flags.data(), ids.data(), lengths.data(), static_cast<unsigned>(ids.size()),
                             HS_MODE_BLOCK, nullptr, &database, &problem)
        != HS_SUCCESS) {
        Error error{std::string("cannot prepare the search: ") + problem->message};
        hs_free_compile_error(problem);
        return error;
    }
    set.m_database.reset(database, hs_free_database);
    return set;
}

LiteralScanner::LiteralScanner(LiteralSet set) : m_set(std::move(set)), m_scratch(nullptr, hs_free_scratch)
{
    hs_scratch_t *scratch = nullptr;
    if (m_set.m_database && hs_alloc_scratch(m_set.m_database.get(), &scratch) != HS_SUCCESS)
        throw std::bad_alloc();
    m_scratch.reset(scratch);
}

const std::vector<LiteralHit> &LiteralScanner::scan(std::string_view text)
{
    m_hits.clear();
    if (!m_scratch || text.empty())
        return m_hits;
    const auto onHit = [](unsigned id, unsigned long long, unsigned long long end, unsigned, void *hits) {
        static_cast<std::vector<LiteralHit> *>(hits)->push_back({static_cast<std::uint32_t>(end), id});
        return 0;
    };
    hs_scan(m_set.m_database.get(), text.data(), static_cast<unsigned>(text.size()), 0, m_scratch.get(), onHit,
            &m_hits);
    std::size_t kept = 0;
    for (const auto piece : m_hits) {
        const auto &[literal, pieceEnd] = m_set.m_literals[piece.literal];
        const auto start = piece.end - pieceEnd;
        if (piece.end >= pieceEnd && equalsIgnoringCase(text.substr(start, literal.size()), literal))
            m_hits[kept++] = {static_cast<std::uint32_t>(start + literal.size()), piece.literal};
    }
    m_hits.resize(kept);
    if (!std::ranges::is_sorted(m_hits, {}, &LiteralHit::end))
        std::ranges::sort(m_hits, {}, &LiteralHit::end);
    return m_hits;
}

std::string_view verbatimPart(std::string_view phrase)
{
    const auto isVerbatim = [](char c) { return isAlnum(c) || contains(" -_.,()[]", {&c, 1}); };
    std::string_view longest;
    while (!phrase.empty()) {
        const auto part = trimmed(takeWhile(phrase, isVerbatim));
        if (part.size() > longest.size())
            longest = part;
        takeWhile(phrase, [&](char c) { return !isVerbatim(c); });
    }
    return longest;
}

} // namespace ccm
