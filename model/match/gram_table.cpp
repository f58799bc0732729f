#include "model/match/gram_table.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>
#include <ranges>
#include <span>

namespace ccm {

namespace {

/// With the bit set that tells a small letter from a capital.
template <typename Word>
Word foldedAt(const char *text)
{
    Word word = 0;
    std::memcpy(&word, text, sizeof word);
    return word | static_cast<Word>(0x2020202020202020U);
}

} // namespace

/// Reads up to eight bytes.
template <std::size_t Width, std::size_t Stride, unsigned Bits>
std::size_t GramTable<Width, Stride, Bits>::hashAt(const char *text)
{
    static_assert(std::endian::native == std::endian::little);
    using Word = std::conditional_t<Width <= 4, std::uint32_t, std::uint64_t>;
    // Its low zeros push out the bytes that follow the gram.
    constexpr auto factor = static_cast<Word>(0x9E3779B97F4A7C15U << (8 * (sizeof(Word) - Width)));
    return static_cast<Word>(foldedAt<Word>(text) * factor) >> ((8 * sizeof(Word)) - Bits);
}

template <std::size_t Width, std::size_t Stride, unsigned Bits>
void GramTable<Width, Stride, Bits>::fill(const std::vector<std::string> &literals,
                                          const std::vector<std::uint32_t> &ids)
{
    if (ids.empty())
        return;
    // What is common among the literals is common in logs, so each is entered where it is least like the others.
    std::vector<std::uint16_t> uses(std::size_t{1} << Bits);
    for (const auto &literal : literals) {
        for (std::size_t at = 0; at + Width <= literal.size(); ++at)
            ++uses[hashAt(literal.c_str() + at)];
    }
    m_isUsed.resize(uses.size());
    m_buckets.resize(uses.size() >> bitsWithinBucket);
    m_entries.resize(1);
    for (const auto id : ids) {
        const auto *literal = literals[id].c_str();
        const auto length = static_cast<std::uint32_t>(literals[id].size());
        const auto usesFrom = [&](std::uint32_t from) {
            std::size_t sum = 0;
            for (auto at = from; at < from + Stride; ++at)
                sum += uses[hashAt(literal + at)];
            return sum;
        };
        const auto rarest = std::ranges::min(std::views::iota(0U, length + 1 - unsigned{shortest}), {}, usesFrom);
        for (auto at = rarest; at < rarest + Stride; ++at) {
            const auto hash = hashAt(literal + at);
            auto &bucket = m_buckets[hash >> bitsWithinBucket];
            m_isUsed[hash] = 1;
            m_entries.push_back({id, at, length, foldedAt<std::uint32_t>(literal),
                                 foldedAt<std::uint32_t>(literal + length - 4), bucket});
            bucket = static_cast<std::uint32_t>(m_entries.size() - 1);
        }
    }
}

/// Returns how many of `grams` it wrote.
template <std::size_t Width, std::size_t Stride, unsigned Bits>
std::size_t GramTable<Width, Stride, Bits>::findGrams(std::string_view text, std::vector<GramCandidate> &grams) const
{
    constexpr auto batchBytes = batch * Stride;
    std::array<char, batchBytes + 8> last{};
    const auto *isUsed = m_isUsed.data();
    std::size_t count = 0;
    for (std::size_t from = 0; from + Width <= text.size(); from += batchBytes) {
        const auto *bytes = text.data() + from;
        if (from + last.size() > text.size()) {
            text.copy(last.data(), last.size(), from);
            bytes = last.data();
        }
        std::uint32_t hits = 0;
#pragma GCC unroll 32
        for (auto place = batch; place > 0; --place)
            hits = (hits * 2) + isUsed[hashAt(bytes + ((place - 1) * Stride))];
        if (grams.size() < count + batch)
            grams.resize(2 * (count + batch));
        for (; hits != 0; hits &= hits - 1) {
            const auto at = static_cast<std::size_t>(std::countr_zero(hits)) * Stride;
            grams[count++] = {static_cast<std::uint32_t>(from + at), m_buckets[hashAt(bytes + at) >> bitsWithinBucket]};
        }
    }
    return count;
}

template <std::size_t Width, std::size_t Stride, unsigned Bits>
void GramTable<Width, Stride, Bits>::scan(std::string_view text, std::vector<GramCandidate> &found,
                                          std::vector<GramCandidate> &scratch) const
{
    if (m_entries.empty() || text.size() < shortest)
        return;
    // Each round tries one entry for each gram that has any left. Whether an entry fits or has another behind it
    // cannot be predicted, so neither is a branch.
    auto kept = found.size();
    for (auto count = findGrams(text, scratch); count > 0;) {
        found.resize(kept + count);
        std::size_t left = 0;
        for (const auto [place, number] : std::span(scratch).first(count)) {
            const auto &entry = m_entries[number];
            const auto start = place - entry.offset;
            const bool isWithin = std::size_t{start} + entry.length <= text.size();
            const auto difference = (foldedAt<std::uint32_t>(text.data() + (isWithin ? start : 0)) ^ entry.head)
                | (foldedAt<std::uint32_t>(text.data() + (isWithin ? start + entry.length - 4 : 0)) ^ entry.tail);
            found[kept] = {start, entry.literal};
            kept += (difference | (isWithin ? 0U : 1U)) == 0 ? 1U : 0U;
            scratch[left] = {place, entry.next};
            left += entry.next != 0 ? 1U : 0U;
        }
        count = left;
    }
    found.resize(kept);
}

template class GramTable<4, 8, 14>;
template class GramTable<8, 4, 16>;
template class GramTable<3, 2, 13>;

} // namespace ccm
