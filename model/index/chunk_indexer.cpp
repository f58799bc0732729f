#include "model/index/chunk_indexer.h"

#include "model/base/text.h"
#include "model/index/hit_cursor.h"

namespace ccm {

namespace {

/// More than any number of hints.
constexpr std::uint64_t declaredProviderVotes = std::uint64_t{1} << 36U;

template <typename T>
std::uint16_t positionIn(const std::vector<T> &table, const T *item)
{
    return item ? static_cast<std::uint16_t>(item - table.data()) : Mark::none;
}

} // namespace

ControllerId internController(StringTable &controllers, std::string_view name)
{
    if (name == otherController)
        return 0;
    return static_cast<ControllerId>(controllers.size() > Row::maxController ? controllers.find(name)
                                                                             : controllers.intern(name));
}

ChunkIndexer::ChunkIndexer(const Knowledge &knowledge, bool usesShortcuts)
    : m_knowledge(knowledge), m_usesShortcuts(usesShortcuts), m_splitter(usesShortcuts),
      m_prefilter(knowledge.prefilter), m_meanings(knowledge, usesShortcuts)
{
}

ChunkIndexer::FileFacts &ChunkIndexer::factsOf(StringTable::Id file)
{
    while (m_files.size() <= file) {
        const auto &name = m_splitter.files()[static_cast<StringTable::Id>(m_files.size())];
        auto &facts = m_files.emplace_back();
        facts.controller = ownerOfFile(m_knowledge.tables.controllers, name);
        facts.provider = ownerOfFile(m_knowledge.tables.providers, name);
        facts.inspected = !m_usesShortcuts || isIn(name, m_knowledge.inspectedFiles);
    }
    return m_files[file];
}

IndexedChunk ChunkIndexer::index(std::string_view chunk)
{
    m_hits.clear();
    const auto &extents = m_splitter.split(chunk, [&](std::string_view lines) {
        for (const auto hit : m_prefilter.scan(lines))
            m_hits.push_back({static_cast<std::uint32_t>(offsetIn(chunk, lines) + hit.end), hit.literal});
    });

    IndexedChunk result;
    result.size = chunk.size();
    result.lineCount = m_splitter.lineCount();
    if (extents.empty())
        return result;
    HitCursor hits(m_hits);

    std::vector<std::size_t> partOfPod(m_splitter.pods().size(), npos);
    for (const auto &extent : extents) {
        if (partOfPod[extent.pod] == npos) {
            partOfPod[extent.pod] = result.parts.size();
            auto &added = result.parts.emplace_back();
            added.pod = m_splitter.pods()[extent.pod];
            added.block.rows.reserve(result.parts.size() == 1 ? extents.size() : 0);
        }
        auto *part = &result.parts[partOfPod[extent.pod]];
        auto &block = part->block;
        if (block.rows.size() % Block::checkpointRows == 0)
            block.lineCheckpoints.push_back(extent.line);
        block.extent = std::max(block.extent, extent.offset + extent.length);
        if (auto &runs = part->stamps;
            runs.empty() || runs.back().kind != extent.stamp.kind || runs.back().zone != extent.stamp.zone)
            runs.push_back({.zone = extent.stamp.zone, .kind = extent.stamp.kind});
        ++part->stamps.back().rows;

        auto &facts = extent.file < m_files.size() ? m_files[extent.file] : factsOf(extent.file);
        if (facts.records++ == 0 && facts.controller)
            facts.controllerId = internController(result.controllers, facts.controller->name);
        block.rows
            .emplace_back(extent.offset, extent.length, extent.level, extent.wrapped, extent.rejoined, extent.cut,
                          facts.controllerId)
            .setTime(extent.stamp.time);

        const bool canMatch = extent.level == Level::Info
            ? facts.inspected || extent.rejoined || hits.hitsWithin(extent.offset, extent.length)
            : extent.level != Level::Text || extent.isOutput;
        if (canMatch && !m_knowledge.isEmpty())
            inspect(chunk.substr(extent.offset, extent.length), extent, block, result);
    }

    finish(result);
    return result;
}

void ChunkIndexer::finish(IndexedChunk &result)
{
    for (StringTable::Id file = 1; file < m_files.size(); ++file) {
        if (m_files[file].records > 0)
            result.goFiles.push_back(m_splitter.files()[file]);
    }
    for (auto &facts : m_files) {
        if (facts.provider && facts.records > 0)
            result.providerVotes[facts.provider->name] += facts.records;
        facts.records = 0;
    }
    for (auto &finished : result.parts) {
        finished.block.rows.shrink_to_fit();
        finished.block.marks.shrink_to_fit();
        finished.block.particulars.shrink_to_fit();
    }
}

void ChunkIndexer::inspect(std::string_view bytes, const Extent &extent, Block &block, IndexedChunk &result)
{
    const auto &found = m_meanings.classify(m_decoder.content(bytes, block.rows.back().isEncoded()), extent.level);
    if (!found.controller.empty())
        block.rows.back().setController(internController(result.controllers, found.controller));
    if (found.provider)
        result.providerVotes[found.provider->name] += found.providerIsDeclared ? declaredProviderVotes : 1;
    const bool isOnTimeline =
        found.type && (found.type->step != Step::None || found.type->process != ProcessStep::None);
    if (!isOnTimeline && !found.rule && found.recoveryPhrase == 0 && found.pattern.empty()
        && extent.level < Level::Warning)
        return;
    const auto row = static_cast<std::uint32_t>(block.rows.size() - 1);
    block.marks.push_back({.row = row,
                           .eventType = positionIn(m_knowledge.tables.eventTypes, found.type),
                           .rule = positionIn(m_knowledge.tables.rules, found.rule),
                           .subject = result.strings.intern(found.subject),
                           .pattern = result.strings.intern(found.pattern) & Mark::patternMask,
                           .isEvent = found.isEvent});
    if (!found.key.empty() || found.recoveryPhrase != 0 || found.duration)
        block.particulars.push_back({.row = row,
                                     .key = result.strings.intern(found.key),
                                     .recoveryPhrase = found.recoveryPhrase,
                                     .duration = found.duration.value_or(Duration(-1))});
}

} // namespace ccm
