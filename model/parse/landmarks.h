#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

namespace ccm {

/// Where the line ends, closing brackets, escape characters and NULs are in a part of a chunk, found in one pass.
class Landmarks {
public:
    using Iterator = std::span<const std::uint32_t>::iterator;

    /// False if the part is very long.
    bool scan(std::string_view chunk, std::size_t from, std::size_t to);
    /// Ascending.
    std::span<const std::uint32_t> offsets() const { return {m_offsets.data(), m_count}; }

private:
    std::vector<std::uint32_t> m_offsets;
    std::size_t m_count = 0;
};

} // namespace ccm
