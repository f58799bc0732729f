#pragma once

#include "model/match/literal_set.h"

namespace ccm {

/// Thousands of phrases, for texts as short as one record. Immutable.
///
/// A few bytes of each phrase, its gram, go into a hash table, and the whole phrase is compared only where the text
/// has its gram. Phrases share their endings, by which Vectorscan finds them; here each is found by its rarest part.
class PhraseSet {
public:
    /// The phrases are in lower case. Empty ones keep their place in the list and never match.
    explicit PhraseSet(std::vector<std::string> phrases = {});

private:
    friend class PhraseScanner;

    struct Gram {
        std::uint64_t bytes;
        std::uint32_t phrase;
        std::uint32_t offset; ///< within the phrase
    };

    /// A phrase has `Stride` neighbouring grams, so one of them starts at a multiple of `Stride` in any text.
    template <std::size_t Width, std::size_t Stride, unsigned Bits>
    class Table {
    public:
        static constexpr std::size_t shortest = Width + Stride - 1;

        /// Takes the phrases that are shorter than `limit` and long enough.
        void fill(const std::vector<std::string> &phrases, std::size_t limit);
        /// `text` is followed by `padding` readable bytes.
        void scan(std::string_view text, const std::vector<std::string> &phrases, std::vector<LiteralHit> &hits) const;

    private:
        static constexpr unsigned bitsOfBucket = 3;

        static std::uint64_t gramAt(const char *text);
        static std::size_t hashOf(std::uint64_t gram);

        std::vector<std::uint8_t> m_isUsed;   ///< by hash
        std::vector<std::uint32_t> m_buckets; ///< where the grams start that share the upper bits of a hash
        std::vector<Gram> m_grams;
    };

    static constexpr std::size_t padding = 256;

    std::vector<std::string> m_phrases;
    Table<1, 1, 8> m_tiny;
    Table<4, 1, 14> m_short;
    Table<8, 4, 17> m_long;
};

/// One thread's means to scan with a set, which must outlive it.
class PhraseScanner {
public:
    explicit PhraseScanner(const PhraseSet &set) : m_set(set) {}

    /// Every occurrence of every phrase, ignoring ASCII case, in no order. Valid until the next call.
    const std::vector<LiteralHit> &scan(std::string_view text);

private:
    const PhraseSet &m_set;
    std::string m_lowered;
    std::vector<LiteralHit> m_hits;
};

} // namespace ccm
