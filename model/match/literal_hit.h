#pragma once

#include <cstdint>

namespace ccm {

struct LiteralHit {
    std::uint32_t end;     ///< one past its last byte
    std::uint32_t literal; ///< its place in the compiled list
};

} // namespace ccm
