#include "model/base/string_table.h"

#include <utility>

namespace ccm {

StringTable::StringTable() : m_strings(1), m_slots(64) {}

std::vector<StringTable::Id> StringTable::internAll(const StringTable &other)
{
    // A large table is not in cache. Asking for all that will be read lets those reads overlap.
    for (const auto &slot : other.m_slots)
        __builtin_prefetch(&m_slots[slot.hash & (m_slots.size() - 1)]);
    for (const auto &slot : other.m_slots)
        __builtin_prefetch(m_strings[m_slots[slot.hash & (m_slots.size() - 1)].id].data());
    std::vector<Id> ids;
    ids.reserve(other.size());
    for (const auto &text : other.m_strings)
        ids.push_back(intern(text));
    return ids;
}

StringTable::Id StringTable::add(std::string_view text, std::size_t slot, std::uint32_t hash)
{
    const Id id = size();
    m_strings.emplace_back(text);
    m_slots[slot] = {id, hash};
    if (m_strings.size() * 2 > m_slots.size()) {
        for (const auto &known : std::exchange(m_slots, std::vector<Slot>(m_slots.size() * 2))) {
            if (known.id != 0)
                m_slots[slotOf(m_strings[known.id], known.hash)] = known;
        }
    }
    return id;
}

} // namespace ccm
