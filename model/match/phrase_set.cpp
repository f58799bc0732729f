#include "model/match/phrase_set.h"

#include "model/base/text.h"

#include <bit>
#include <numeric>
#include <ranges>

namespace ccm {

template <std::size_t Width, std::size_t Stride, unsigned Bits>
std::uint64_t PhraseSet::Table<Width, Stride, Bits>::gramAt(const char *text)
{
    std::uint64_t gram = 0;
    std::memcpy(&gram, text, Width);
    return gram;
}

template <std::size_t Width, std::size_t Stride, unsigned Bits>
std::size_t PhraseSet::Table<Width, Stride, Bits>::hashOf(std::uint64_t gram)
{
    return (gram * 0x9E3779B97F4A7C15U) >> (64 - Bits);
}

template <std::size_t Width, std::size_t Stride, unsigned Bits>
void PhraseSet::Table<Width, Stride, Bits>::fill(const std::vector<std::string> &phrases, std::size_t limit)
{
    const auto belongs = [&](const std::string &phrase) { return phrase.size() >= shortest && phrase.size() < limit; };
    if (std::ranges::none_of(phrases, belongs))
        return;
    // What is common among the phrases is common in logs.
    std::vector<std::uint16_t> uses(std::size_t{1} << Bits);
    for (const auto &phrase : phrases) {
        for (std::size_t at = 0; at + Width <= phrase.size(); ++at)
            ++uses[hashOf(gramAt(&phrase[at]))];
    }
    m_isUsed.resize(uses.size());
    m_buckets.resize((uses.size() >> bitsOfBucket) + 1);
    std::vector<Gram> grams;
    for (std::uint32_t id = 0; id < phrases.size(); ++id) {
        const auto &phrase = phrases[id];
        if (!belongs(phrase))
            continue;
        const auto usesFrom = [&](std::size_t from) {
            std::size_t sum = 0;
            for (auto at = from; at < from + Stride; ++at)
                sum += uses[hashOf(gramAt(&phrase[at]))];
            return sum;
        };
        const auto rarest =
            std::ranges::min(std::views::iota(std::size_t{0}, phrase.size() - shortest + 1), {}, usesFrom);
        for (auto at = rarest; at < rarest + Stride; ++at) {
            const auto hash = hashOf(grams.emplace_back(gramAt(&phrase[at]), id, at).bytes);
            m_isUsed[hash] = 1;
            ++m_buckets[hash >> bitsOfBucket];
        }
    }
    std::partial_sum(m_buckets.begin(), m_buckets.end(), m_buckets.begin());
    m_grams.resize(grams.size());
    for (const auto &gram : grams)
        m_grams[--m_buckets[hashOf(gram.bytes) >> bitsOfBucket]] = gram;
}

template <std::size_t Width, std::size_t Stride, unsigned Bits>
void PhraseSet::Table<Width, Stride, Bits>::scan(std::string_view text, const std::vector<std::string> &phrases,
                                                 std::vector<LiteralHit> &hits) const
{
    constexpr std::size_t batch = 32;
    static_assert((batch * Stride) + Width <= padding);
    for (std::size_t from = 0; from < text.size() && !m_grams.empty(); from += batch * Stride) {
        // A branch for each place would often be mispredicted.
        std::uint32_t found = 0;
#pragma GCC unroll 32
        for (auto place = batch; place > 0; --place)
            found = (found * 2) + m_isUsed[hashOf(gramAt(text.data() + from + ((place - 1) * Stride)))];
        for (; found != 0; found &= found - 1) {
            const auto at = from + (static_cast<std::size_t>(std::countr_zero(found)) * Stride);
            const auto bytes = gramAt(text.data() + at);
            const auto bucket = hashOf(bytes) >> bitsOfBucket;
            for (auto next = m_buckets[bucket]; next < m_buckets[bucket + 1]; ++next) {
                const auto &gram = m_grams[next];
                const auto start = at - gram.offset;
                if (gram.bytes == bytes && start < text.size() && text.substr(start).starts_with(phrases[gram.phrase]))
                    hits.push_back({static_cast<std::uint32_t>(start + phrases[gram.phrase].size()), gram.phrase});
            }
        }
    }
}

PhraseSet::PhraseSet(std::vector<std::string> phrases) : m_phrases(std::move(phrases))
{
    m_tiny.fill(m_phrases, decltype(m_short)::shortest);
    m_short.fill(m_phrases, decltype(m_long)::shortest);
    m_long.fill(m_phrases, npos);
}

const std::vector<LiteralHit> &PhraseScanner::scan(std::string_view text)
{
    m_lowered.resize(text.size() + PhraseSet::padding);
    std::fill(std::ranges::transform(text, m_lowered.begin(), toLower).out, m_lowered.end(), '\0');
    text = std::string_view(m_lowered).substr(0, text.size());
    m_hits.clear();
    m_set.m_tiny.scan(text, m_set.m_phrases, m_hits);
    m_set.m_short.scan(text, m_set.m_phrases, m_hits);
    m_set.m_long.scan(text, m_set.m_phrases, m_hits);
    return m_hits;
}

} // namespace ccm
