#include "model/index/meaning_memo.h"

namespace ccm {

namespace {

/// All of a klog, logrus or component-base record after its time, or nothing.
std::string_view sayingOf(std::string_view content)
{
    if (consume(content, R"({"ts":)"))
        return content.substr(std::min(content.find(','), content.size()));
    if (consume(content, "time=\""))
        return content.substr(std::min(content.find('"'), content.size()));
    return content.size() > 6 && isUpper(content[0]) && content[5] == ' '
        ? content.substr(std::min(content.find(' ', 6), content.size()))
        : std::string_view();
}

} // namespace

bool MeaningMemo::cameBefore(std::uint32_t hash)
{
    m_recentHashes.resize(std::size_t{1} << 16U);
    const auto upper = static_cast<std::uint16_t>(hash >> 16U);
    return std::exchange(m_recentHashes[hash & 0xFFFFU], upper) == upper;
}

const Classification &MeaningMemo::classify(std::string_view content, Level level, std::size_t klogBracket)
{
    constexpr std::size_t mostBytes = 4'000'000;
    constexpr std::size_t bytesOfEntry = 200;
    if (m_keptBytes > mostBytes) {
        m_sayings = {};
        m_meanings.clear();
        m_keptBytes = 0;
    }
    // While nothing repeats, looking is a waste; now and then is enough to notice when that changes.
    ++m_missesInARow;
    const bool isWorthALook = m_missesInARow < 20'000 || m_missesInARow % 31 == 0;
    const auto saying = m_isOn && isWorthALook && level != Level::Text ? sayingOf(content) : std::string_view();
    const auto hash = StringTable::hashOf(saying);
    const auto known = m_sayings.find(saying, hash);
    if (known != 0 && m_meanings[known].first == level) {
        m_missesInARow = 0;
        return m_meanings[known].second;
    }
    m_decoder.decode(content, m_entry, klogBracket);
    const auto &meaning = m_classifier.classify(m_entry, level);
    if (!saying.empty() && cameBefore(hash)) {
        const auto id = m_sayings.intern(saying);
        m_meanings.resize(m_sayings.size());
        m_meanings[id] = {level, meaning};
        m_keptBytes += content.size() + bytesOfEntry;
    }
    return meaning;
}

} // namespace ccm
