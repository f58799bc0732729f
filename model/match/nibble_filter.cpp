#include "model/match/nibble_filter.h"

#include "model/base/text.h"

#include <bit>

#ifdef __x86_64__
#include <immintrin.h>
#endif

namespace ccm {

namespace {

std::size_t nibbleOf(char c) { return static_cast<unsigned char>(c) & 0xFU; }

#ifdef __x86_64__
bool hasLookUp() { return __builtin_cpu_supports("avx2"); }

// NOLINTBEGIN(portability-simd-intrinsics): on other processors the filter takes no literals.
[[gnu::target("avx2")]] std::uint32_t fitsAmong32(const NibbleFilter::Tables &tables, const char *text)
{
    auto groups = _mm256_set1_epi8(-1);
    for (std::size_t place = 0; place < tables.size(); ++place) {
        const auto table =
            _mm256_broadcastsi128_si256(_mm_loadu_si128(reinterpret_cast<const __m128i *>(tables[place].data())));
        groups = _mm256_and_si256(
            groups, _mm256_shuffle_epi8(table, _mm256_loadu_si256(reinterpret_cast<const __m256i *>(text + place))));
    }
    return ~static_cast<std::uint32_t>(_mm256_movemask_epi8(_mm256_cmpeq_epi8(groups, _mm256_setzero_si256())));
}
// NOLINTEND(portability-simd-intrinsics)

/// The first place from `at` where some group fits, or one too near the end to tell.
[[gnu::target("avx2")]] std::size_t nextFit(const NibbleFilter::Tables &tables, std::string_view text, std::size_t at)
{
    for (; at + 64 + NibbleFilter::width <= text.size(); at += 64) {
        if (const auto fits =
                fitsAmong32(tables, &text[at]) | (std::uint64_t{fitsAmong32(tables, &text[at + 32])} << 32U))
            return at + static_cast<std::size_t>(std::countr_zero(fits));
    }
    return at;
}
#else
bool hasLookUp() { return false; }

std::size_t nextFit(const NibbleFilter::Tables & /*tables*/, std::string_view /*text*/, std::size_t at) { return at; }
#endif

} // namespace

double NibbleFilter::chanceOfFit(std::size_t group, std::string_view added) const
{
    // Roughly, in a hundred characters of English and of numbers. Only speed depends on it.
    constexpr std::array<double, 16> shares{14, 8, 8, 9, 10, 11, 4, 4, 4, 7, 3, 1, 4, 5, 6, 7};
    double chance = 1;
    for (std::size_t place = 0; place < width; ++place) {
        double share = 0;
        for (std::size_t nibble = 0; nibble < shares.size(); ++nibble) {
            if ((m_tables[place][nibble] & (1U << group)) != 0 || (!added.empty() && nibbleOf(added[place]) == nibble))
                share += shares[nibble];
        }
        chance *= share / 100;
    }
    return chance;
}

bool NibbleFilter::add(const std::string &literal, std::uint32_t id)
{
    // A byte outside ASCII looks up nothing.
    if (!hasLookUp() || literal.size() < width || std::ranges::any_of(literal, [](char c) { return (c & 0x80) != 0; }))
        return false;
    std::tuple<double, std::size_t, std::size_t> best{2, 0, 0};
    for (std::size_t group = 0; group < m_groups.size(); ++group) {
        const auto before = chanceOfFit(group, {});
        for (std::size_t offset = 0; offset + width <= literal.size(); ++offset)
            best =
                std::min(best, {chanceOfFit(group, std::string_view(literal).substr(offset)) - before, group, offset});
    }
    const auto [added, group, offset] = best;
    for (std::size_t place = 0; place < width; ++place)
        m_tables[place][nibbleOf(literal[offset + place])] |= static_cast<std::uint8_t>(1U << group);
    m_groups[group].push_back({literal, id, offset});
    return true;
}

void NibbleFilter::compareAt(std::string_view text, std::size_t at, std::vector<LiteralHit> &hits) const
{
    unsigned groups = 0xFF;
    for (std::size_t place = 0; place < width && groups != 0; ++place)
        groups &= m_tables[place][nibbleOf(text[at + place])];
    for (; groups != 0; groups &= groups - 1) {
        for (const auto &[literal, id, offset] : m_groups[static_cast<std::size_t>(std::countr_zero(groups))]) {
            if (at >= offset && equalsIgnoringCase(text.substr(at - offset, literal.size()), literal))
                hits.push_back({static_cast<std::uint32_t>(at - offset + literal.size()), id});
        }
    }
}

void NibbleFilter::scan(std::string_view text, std::vector<LiteralHit> &hits) const
{
    if (m_groups.front().empty())
        return;
    for (auto at = nextFit(m_tables, text, 0); at + width <= text.size(); at = nextFit(m_tables, text, at + 1))
        compareAt(text, at, hits);
}

} // namespace ccm
