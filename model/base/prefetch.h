#pragma once

#include <algorithm>
#include <span>

namespace ccm {

/// Reads a byte that nothing waits for. A prefetch instruction would do, but processors drop those when many come.
inline void fetchSoon(const void *address) { static_cast<void>(*static_cast<const volatile char *>(address)); }

/// The same for every cache line of the object.
template <typename Object>
void fetchWholeSoon(const Object &object)
{
    const auto *bytes = reinterpret_cast<const char *>(&object);
    for (std::size_t at = 0; at < sizeof object; at += 64)
        fetchSoon(bytes + at);
    fetchSoon(bytes + sizeof object - 1);
}

/// Calls `visit` with a few items at a time: enough for their fetches to overlap, and few enough to stay in cache.
template <typename Items, typename Visit>
void forEachBatch(const Items &items, const Visit &visit)
{
    constexpr std::size_t batch = 64;
    for (std::size_t from = 0; from < items.size(); from += batch)
        visit(std::span(items).subspan(from, std::min(batch, items.size() - from)));
}

} // namespace ccm
