#include "model/match/nibble_filter.h"

#include "model/base/text.h"

#include <bit>
#include <limits>

#ifdef __x86_64__
#include <immintrin.h>
#endif

namespace ccm {

namespace {

/// The last of the six is told apart by its fifth bit too, or `controller=` would fit `controller-manager`.
std::size_t nibbleAt(std::string_view six, std::size_t place)
{
    const unsigned code = static_cast<unsigned char>(six[place]);
    return (place + 1 == NibbleFilter::width ? code ^ ((code >> 1U) & 8U) : code) & 0xFU;
}

/// With the bit set that tells a small letter from a capital.
std::uint64_t foldedSixAt(const char *text)
{
    std::uint32_t four = 0;
    std::uint16_t two = 0;
    static_assert(sizeof four + sizeof two == NibbleFilter::width);
    std::memcpy(&four, text, sizeof four);
    std::memcpy(&two, text + sizeof four, sizeof two);
    return (four | (std::uint64_t{two} << 32U)) | 0x202020202020U;
}

std::uint16_t hashOfSixAt(const char *text)
{
    return static_cast<std::uint16_t>((foldedSixAt(text) * 0x9E3779B97F4A7C15U) >> 48U);
}

#ifdef __x86_64__
bool hasLookUp() { return __builtin_cpu_supports("avx2"); }

// NOLINTBEGIN(portability-simd-intrinsics): on other processors the filter takes no literals.
[[gnu::target("avx2")]] std::uint32_t fitsAmong32(const NibbleFilter::Tables &tables, const char *text)
{
    auto groups = _mm256_set1_epi8(-1);
    for (std::size_t place = 0; place < tables.size(); ++place) {
        const auto table =
            _mm256_broadcastsi128_si256(_mm_loadu_si128(reinterpret_cast<const __m128i *>(tables[place].data())));
        auto bytes = _mm256_loadu_si256(reinterpret_cast<const __m256i *>(text + place));
        if (place + 1 == tables.size())
            bytes = _mm256_xor_si256(bytes, _mm256_and_si256(_mm256_srli_epi16(bytes, 1), _mm256_set1_epi8(8)));
        groups = _mm256_and_si256(groups, _mm256_shuffle_epi8(table, bytes));
    }
    return ~static_cast<std::uint32_t>(_mm256_movemask_epi8(_mm256_cmpeq_epi8(groups, _mm256_setzero_si256())));
}
// NOLINTEND(portability-simd-intrinsics)

/// Moves `at` to the next 64 places among which a group fits, and returns which. 0 once it is too near the end.
[[gnu::target("avx2")]] std::uint64_t nextFits(const NibbleFilter::Tables &tables, std::string_view text,
                                               std::size_t &at)
{
    auto from = at;
    std::uint64_t fits = 0;
    for (; from + 64 + NibbleFilter::width <= text.size(); from += 64) {
        fits = fitsAmong32(tables, &text[from]) | (std::uint64_t{fitsAmong32(tables, &text[from + 32])} << 32U);
        if (fits != 0)
            break;
    }
    at = from;
    return fits;
}
#else
bool hasLookUp() { return false; }

std::uint64_t nextFits(const NibbleFilter::Tables & /*tables*/, std::string_view /*text*/, std::size_t & /*at*/)
{
    return 0;
}
#endif

} // namespace

NibbleFilter::NibbleFilter(const std::vector<std::string> &literals, std::string_view sample)
{
    Counts counts(literals.empty() ? 0 : 0x10000);
    for (std::size_t at = 0; at + width <= sample.size() && !literals.empty(); ++at)
        ++counts[hashOfSixAt(&sample[at])];
    for (std::uint32_t id = 0; id < literals.size(); ++id) {
        if (takes(literals[id]))
            add(literals[id], id, counts, sample.size());
    }
}

bool NibbleFilter::takes(std::string_view literal)
{
    // A byte outside ASCII looks up nothing.
    return hasLookUp() && literal.size() >= width
        && std::ranges::none_of(literal, [](char c) { return (c & 0x80) != 0; });
}

double NibbleFilter::chanceOfFit(std::size_t group, std::string_view added) const
{
    // Roughly, in a hundred characters of English and of numbers. Only speed depends on it.
    constexpr std::array<double, 16> shares{14, 8, 8, 9, 10, 11, 4, 4, 4, 7, 3, 1, 4, 5, 6, 7};
    double chance = 1;
    for (std::size_t place = 0; place < width; ++place) {
        double share = 0;
        for (std::size_t nibble = 0; nibble < shares.size(); ++nibble) {
            if ((m_tables[place][nibble] & (1U << group)) != 0 || (!added.empty() && nibbleAt(added, place) == nibble))
                share += shares[nibble];
        }
        chance *= share / 100;
    }
    return chance;
}

/// Chooses the six characters, and the group, that add the fewest false fits.
void NibbleFilter::add(const std::string &literal, std::uint32_t id, const Counts &counts, std::size_t sampleSize)
{
    std::tuple<double, std::size_t, std::size_t> best{std::numeric_limits<double>::max(), 0, 0};
    for (std::size_t group = 0; group < m_groups.size(); ++group) {
        const auto before = chanceOfFit(group, {});
        for (std::size_t offset = 0; offset + width <= literal.size(); ++offset) {
            const auto byChance = chanceOfFit(group, std::string_view(literal).substr(offset)) - before;
            const auto asWord = counts[hashOfSixAt(&literal[offset])] / static_cast<double>(sampleSize + 1);
            best = std::min(best, {byChance + (asWord / 4), group, offset});
        }
    }
    const auto [added, group, offset] = best;
    for (std::size_t place = 0; place < width; ++place)
        m_tables[place][nibbleAt(std::string_view(literal).substr(offset), place)] |=
            static_cast<std::uint8_t>(1U << group);
    m_groups[group].push_back({literal, id, offset, foldedSixAt(&literal[offset])});
}

void NibbleFilter::compareAt(std::string_view text, std::size_t at, std::vector<LiteralHit> &hits) const
{
    unsigned groups = 0xFF;
    for (std::size_t place = 0; place < width; ++place)
        groups &= m_tables[place][nibbleAt({&text[at], width}, place)];
    for (; groups != 0; groups &= groups - 1) {
        for (const auto &[literal, id, offset, folded] : m_groups[static_cast<std::size_t>(std::countr_zero(groups))]) {
            if (folded == foldedSixAt(&text[at]) && at >= offset
                && equalsIgnoringCase(text.substr(at - offset, literal.size()), literal))
                hits.push_back({static_cast<std::uint32_t>(at - offset + literal.size()), id});
        }
    }
}

void NibbleFilter::scan(std::string_view text, std::vector<LiteralHit> &hits) const
{
    if (m_tables == Tables{})
        return;
    std::size_t at = 0;
    for (; auto fits = nextFits(m_tables, text, at); at += 64) {
        for (; fits != 0; fits &= fits - 1)
            compareAt(text, at + static_cast<std::size_t>(std::countr_zero(fits)), hits);
    }
    std::array<char, 128 + width> last{};
    const auto length = text.copy(last.data(), last.size(), at);
    for (std::size_t within = 0; auto fits = nextFits(m_tables, {last.data(), last.size()}, within); within += 64) {
        for (; fits != 0; fits &= fits - 1) {
            if (const auto place = within + static_cast<std::size_t>(std::countr_zero(fits)); place + width <= length)
                compareAt(text, at + place, hits);
        }
    }
}

} // namespace ccm
