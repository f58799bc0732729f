#pragma once

#include "model/base/parallel.h"
#include "model/index/stitcher.h"

#include <functional>

namespace ccm {

/// Picks rows of a block while its bytes are in cache. The rows do not have their times yet.
using RowChooser = std::function<std::vector<std::uint32_t>(const Block &, std::string_view bytes)>;

struct IndexOptions {
    // None of these three changes the result.
    std::size_t chunkBytes = std::size_t{1} << 20U;
    unsigned threads = coreCount();
    bool usesShortcuts = true;

    /// If set, it is called once on each thread.
    std::function<RowChooser()> makeChooser;
    /// Without them the index has only its sources, and all that comes of a log is what the chooser notes.
    bool keepsRows = true;
    ClockSettings clocks;
    /// Keeps plain files ready for `Indexer::follow`.
    bool mayFollow = false;
    /// Stopping yields the rows so far, in an index that is not complete.
    std::stop_token stop;
    /// Gets a snapshot after the first chunk and then about ten times a second, on a worker thread.
    std::function<void(IndexPtr)> onProgress;
};

/// Indexes sources, and later only what they have gained. One thread uses it at a time.
class Indexer {
public:
    Indexer(const Sources &sources, const std::shared_ptr<const Knowledge> &knowledge, const ClockSettings &clocks,
            IndexZone zone = IndexZone::Utc);

    /// Takes in all that has arrived, and waits for what is being unpacked. Fails if a source was refused.
    Result<IndexPtr> catchUp(const IndexOptions &options);
    bool hasNews() const;
    /// Makes each stream's newest plain file a live source.
    std::optional<Error> follow(const std::stop_token &stop);

private:
    std::optional<Error> refreshSources();
    bool isNewestOfStream(std::size_t source) const;
    /// Chunks that later bytes cannot change.
    Stitcher m_settled;
};

Result<IndexPtr> buildIndex(const Sources &sources, const std::shared_ptr<const Knowledge> &knowledge,
                            const IndexOptions &options = {});

} // namespace ccm
