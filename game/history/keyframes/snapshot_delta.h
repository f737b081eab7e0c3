// A snapshot compressed as its differences from another: only the pages that changed, and of each byte in them only by
// how much. Like a snapshot it is for memory alone, so unpacking it needs no checks.
#pragma once

#include "game/reflect/encoding/bytes.h"
#include "game/reflect/snapshot.h"

namespace steading::history {

class SnapshotDelta {
public:
    /// `unpackedBase` is what `base` unpacks to. With no base it is empty, and the whole snapshot is stored.
    SnapshotDelta(const reflect::Snapshot& snapshot, std::shared_ptr<const SnapshotDelta> base,
                  const reflect::Snapshot& unpackedBase);

    /// Unpacks its whole chain of bases.
    reflect::Snapshot unpack() const;

    const std::shared_ptr<const SnapshotDelta>& base() const { return m_base; }
    /// Without those of its base.
    std::size_t bytes() const;

private:
    std::shared_ptr<const SnapshotDelta> m_base;
    std::vector<reflect::Bytes> m_frames; ///< Each unpacks to about a megabyte, which bounds the memory needed.
};

} // namespace steading::history
