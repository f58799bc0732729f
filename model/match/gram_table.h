#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace ccm {

/// A literal that may stand at a place in the text.
struct GramCandidate {
    std::uint32_t place;
    std::uint32_t entry;
};

/// Finds where literals may be by hashing grams: `Width` bytes of the text at every `Stride`th place. A literal is
/// entered under `Stride` neighbouring grams, so wherever it stands, exactly one of those is hashed.
template <std::size_t Width, std::size_t Stride, unsigned Bits>
class GramTable {
public:
    static constexpr std::size_t shortest = Width + Stride - 1;
    static_assert(shortest >= sizeof(std::uint32_t));

    /// Takes those of the literals that `ids` names.
    void fill(const std::vector<std::string> &literals, const std::vector<std::uint32_t> &ids);

    /// Adds the start and the id of every occurrence, whatever its case, and of a few near misses.
    /// `scratch` only saves allocations.
    void scan(std::string_view text, std::vector<GramCandidate> &found, std::vector<GramCandidate> &scratch) const;

private:
    struct Entry {
        std::uint32_t literal = 0;
        std::uint32_t offset = 0; ///< of the gram, in the literal
        std::uint32_t length = 0;
        std::uint32_t head = 0; ///< the literal's first four bytes
        std::uint32_t tail = 0; ///< and its last
        std::uint32_t next = 0; ///< another entry of the bucket
    };

    static constexpr std::size_t batch = 32;
    /// The table that every gram is looked up in has smaller items, and more of them.
    static constexpr unsigned bitsWithinBucket = 1;

    static std::size_t hashAt(const char *text);
    std::size_t findGrams(std::string_view text, std::vector<GramCandidate> &grams) const;

    std::vector<std::uint8_t> m_isUsed;   ///< by hash
    std::vector<std::uint32_t> m_buckets; ///< the first entry, or 0
    std::vector<Entry> m_entries;
};

/// For a few dozen literals in gigabytes. Few grams are used, so short ones are telling enough.
using SparseGrams = GramTable<4, 8, 14>;
/// For thousands of literals.
using LongGrams = GramTable<8, 4, 16>;
using ShortGrams = GramTable<3, 2, 13>;

} // namespace ccm
