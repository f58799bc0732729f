#include "model/parse/landmarks.h"

#include <algorithm>
#include <limits>

#ifdef __x86_64__
#include <immintrin.h>
#endif

namespace ccm {

namespace {

/// Each returns the end of what it wrote. `out` has room for an offset for every byte.
std::uint32_t *scanBytes(std::string_view chunk, std::size_t from, std::size_t to, std::uint32_t *out)
{
    for (auto at = from; at < to; ++at) {
        if (chunk[at] == '\n' || chunk[at] == ']' || chunk[at] == '\x1b' || chunk[at] == '\0')
            *out++ = static_cast<std::uint32_t>(at);
    }
    return out;
}

#ifdef __x86_64__
// NOLINTBEGIN(portability-simd-intrinsics): other processors get scanBytes.
[[gnu::target("avx2,bmi,popcnt")]] std::uint32_t *scanWithAvx2(std::string_view chunk, std::size_t from, std::size_t to,
                                                               std::uint32_t *out)
{
    // The four differ in their low four bits, so a byte is one of them if it is what those bits look up.
    const auto wanted =
        _mm256_broadcastsi128_si256(_mm_setr_epi8(0, 0, 0, 0, 0, 0, 0, 0, 0, 0, '\n', '\x1b', 0, ']', 0, 0));
    // This is the first reading of the bytes, and the processor's own prefetching stops at the end of each page.
    const std::size_t lookAhead = std::min<std::size_t>(4096, chunk.size() - to);
    for (; from + 64 <= to; from += 64) {
        __builtin_prefetch(&chunk[from + lookAhead], 0, 2);
        std::uint64_t found = 0;
        for (const unsigned half : {0U, 32U}) {
            const auto bytes = _mm256_loadu_si256(reinterpret_cast<const __m256i *>(&chunk[from + half]));
            const auto same = _mm256_cmpeq_epi8(_mm256_shuffle_epi8(wanted, bytes), bytes);
            found |= std::uint64_t{static_cast<std::uint32_t>(_mm256_movemask_epi8(same))} << half;
        }
        // Two are written whether or not they are there, since a branch on that would be mispredicted.
        auto *const end = out + _mm_popcnt_u64(found);
        for (int written = 0; written < 2; ++written, found &= found - 1)
            *out++ = static_cast<std::uint32_t>(from + _tzcnt_u64(found));
        for (; found != 0; found &= found - 1) [[unlikely]]
            *out++ = static_cast<std::uint32_t>(from + _tzcnt_u64(found));
        out = end;
    }
    return scanBytes(chunk, from, to, out);
}
// NOLINTEND(portability-simd-intrinsics)
#endif

auto fastestScan()
{
#ifdef __x86_64__
    if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi"))
        return scanWithAvx2;
#endif
    return scanBytes;
}

} // namespace

bool Landmarks::scan(std::string_view chunk, std::size_t from, std::size_t to)
{
    constexpr std::size_t longest = 1'000'000;
    static const auto fastest = fastestScan();
    if (to - from > longest || to > std::numeric_limits<std::uint32_t>::max())
        return false;
    m_offsets.resize(std::max(m_offsets.size(), to - from));
    m_count = static_cast<std::size_t>(fastest(chunk, from, to, m_offsets.data()) - m_offsets.data());
    return true;
}

} // namespace ccm
