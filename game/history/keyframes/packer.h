// Gives keyframes their compressed forms, a batch at a time, on another thread.
#pragma once

#include "game/history/keyframes/keyframe.h"

#include <future>

namespace steading::history {

struct PackingTask {
    Keyframe keyframe;
    /// The forms to make, each with what it is to rest on, which may be null.
    std::optional<std::shared_ptr<const SnapshotDelta>> deltaOn;
    std::optional<std::shared_ptr<const PackedState>> packedOn;
    bool expectsDependents = false; ///< The deltas that follow will rest on this one.
};

class Packer {
public:
    /// From `start` until `collect`.
    bool busy() const { return m_batch.valid(); }
    /// Whether `collect` would return at once.
    bool done() const;

    void start(std::vector<PackingTask> tasks);
    /// The keyframes of the batch, each with the forms that were made and no other.
    std::vector<Keyframe> collect();

private:
    /// The base of the last delta is that of the next dozen too, so it is kept unpacked.
    struct UnpackedBase {
        std::shared_ptr<const SnapshotDelta> delta;
        std::shared_ptr<const reflect::Snapshot> snapshot;
    };
    struct Batch {
        std::vector<Keyframe> keyframes;
        UnpackedBase base;
    };

    static Keyframe carryOut(PackingTask task, UnpackedBase& base);

    UnpackedBase m_base; ///< The batch has it meanwhile.
    std::future<Batch> m_batch;
};

} // namespace steading::history
