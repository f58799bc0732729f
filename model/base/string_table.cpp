#include "model/base/string_table.h"

#include "model/base/prefetch.h"

#include <QVarLengthArray>
#include <bit>
#include <utility>

namespace ccm {

StringTable::StringTable() : m_starts(2), m_slots(64) {}

StringTable::Id StringTable::likelyId(std::uint32_t hash) const
{
    auto slot = hash & (m_slots.size() - 1);
    while (m_slots[slot].id != 0 && m_slots[slot].hash != hash)
        slot = (slot + 1) & (m_slots.size() - 1);
    return m_slots[slot].id;
}

std::vector<StringTable::Id> StringTable::internAll(const StringTable &other)
{
    std::vector<std::uint32_t> hashes(other.size());
    for (const auto &slot : other.m_slots)
        hashes[slot.id] = slot.hash;
    std::vector<Id> ids;
    ids.reserve(other.size());
    forEachBatch(hashes, [&](auto batch) {
        // A large table is not in cache. Asking for all that will be read lets those reads overlap.
        for (const auto hash : batch)
            fetchSoon(&m_slots[hash & (m_slots.size() - 1)]);
        QVarLengthArray<Id> likely;
        for (const auto hash : batch)
            fetchSoon(&m_starts[likely.emplace_back(likelyId(hash))]);
        for (const auto id : likely) {
            fetchSoon(m_bytes.data() + m_starts[id]);
            fetchSoon(m_bytes.data() + m_starts[id + 1]);
        }
        for (const auto hash : batch)
            ids.push_back(ids.empty() ? 0 : intern(other[static_cast<Id>(ids.size())], hash));
    });
    return ids;
}

std::vector<std::string> StringTable::strings() const
{
    std::vector<std::string> all;
    all.reserve(size());
    for (Id id = 0; id < size(); ++id)
        all.emplace_back((*this)[id]);
    return all;
}

StringTable::Id StringTable::add(std::string_view text, std::size_t slot, std::uint32_t hash)
{
    const Id id = size();
    m_starts.push_back(m_bytes.append(text).size());
    m_slots[slot] = {id, hash};
    reserve(size());
    return id;
}

void StringTable::reserve(std::size_t count)
{
    if (count * 2 <= m_slots.size())
        return;
    for (const auto &known : std::exchange(m_slots, std::vector<Slot>(std::bit_ceil(count * 2)))) {
        if (known.id != 0)
            m_slots[slotOf((*this)[known.id], known.hash)] = known;
    }
}

} // namespace ccm
