#include "model/match/literal_set.h"

#include "model/base/text.h"

#include <hs.h>

namespace ccm {

struct LiteralSet::Compiled {
    std::vector<std::string> literals;
    SparseGrams sparseGrams;
    LongGrams longGrams;
    ShortGrams shortGrams;
    std::shared_ptr<hs_database> database; ///< for the rest, if there are any
};

namespace {

Result<std::shared_ptr<hs_database>> databaseOf(const std::vector<std::string> &literals,
                                                const std::vector<std::uint32_t> &ids)
{
    if (ids.empty())
        return std::shared_ptr<hs_database>();
    std::vector<const char *> texts;
    std::vector<std::size_t> lengths;
    for (const auto id : ids) {
        texts.push_back(literals[id].data());
        lengths.push_back(literals[id].size());
    }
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
    return std::shared_ptr<hs_database>(database, hs_free_database);
}

} // namespace

Result<LiteralSet> LiteralSet::compile(std::vector<std::string> literals)
{
    constexpr std::size_t few = 8;
    constexpr std::size_t many = 200;
    std::vector<std::uint32_t> rest;
    for (std::uint32_t id = 0; id < literals.size(); ++id) {
        if (!literals[id].empty())
            rest.push_back(id);
    }
    const auto moveTo = [&](auto &table) {
        const auto taken =
            std::ranges::stable_partition(rest, [&](auto id) { return literals[id].size() < table.shortest; });
        table.fill(literals, {taken.begin(), taken.end()});
        rest.erase(taken.begin(), taken.end());
    };
    auto compiled = std::make_shared<Compiled>();
    if (rest.size() > many) {
        moveTo(compiled->longGrams);
        moveTo(compiled->shortGrams);
    } else if (rest.size() > few) {
        moveTo(compiled->sparseGrams);
    }
    const auto database = databaseOf(literals, rest);
    if (!database)
        return database.error();
    compiled->database = *database;
    compiled->literals = std::move(literals);
    LiteralSet set;
    set.m_compiled = std::move(compiled);
    return set;
}

LiteralScanner::LiteralScanner(LiteralSet set) : m_set(std::move(set)), m_scratch(nullptr, hs_free_scratch)
{
    hs_scratch_t *scratch = nullptr;
    const auto *database = m_set.m_compiled ? m_set.m_compiled->database.get() : nullptr;
    if (database && hs_alloc_scratch(database, &scratch) != HS_SUCCESS)
        throw std::bad_alloc();
    m_scratch.reset(scratch);
}

const std::vector<LiteralHit> &LiteralScanner::scan(std::string_view text)
{
    if (!std::ranges::is_sorted(scanInAnyOrder(text), {}, &LiteralHit::end))
        std::ranges::sort(m_hits, {}, &LiteralHit::end);
    return m_hits;
}

const std::vector<LiteralHit> &LiteralScanner::scanInAnyOrder(std::string_view text)
{
    m_hits.clear();
    if (!m_set.m_compiled || text.empty())
        return m_hits;
    const auto &set = *m_set.m_compiled;
    m_candidates.clear();
    set.sparseGrams.scan(text, m_candidates, m_grams);
    set.longGrams.scan(text, m_candidates, m_grams);
    set.shortGrams.scan(text, m_candidates, m_grams);
    for (const auto [start, id] : m_candidates) {
        const auto &literal = set.literals[id];
        if (equalsIgnoringCase(text.substr(start, literal.size()), literal))
            m_hits.push_back({static_cast<std::uint32_t>(start + literal.size()), id});
    }
    const auto onHit = [](unsigned id, unsigned long long, unsigned long long end, unsigned, void *hits) {
        static_cast<std::vector<LiteralHit> *>(hits)->push_back({static_cast<std::uint32_t>(end), id});
        return 0;
    };
    if (set.database)
        hs_scan(set.database.get(), text.data(), static_cast<unsigned>(text.size()), 0, m_scratch.get(), onHit,
                &m_hits);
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
