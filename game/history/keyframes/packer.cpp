#include "game/history/keyframes/packer.h"

#include "game/platform/this_process.h"
#include "game/profile/recorder.h"

namespace steading::history {

bool Packer::done() const
{
    return busy() && m_batch.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
}

void Packer::start(std::vector<PackingTask> tasks)
{
    m_batch = std::async(std::launch::async, [tasks = std::move(tasks), base = std::exchange(m_base, {}),
                                              recording = profile::currentRecording()]() mutable {
        const profile::BackgroundTask background(recording, "compression");
        Batch batch{.base = std::move(base)};
        for (PackingTask& task : tasks)
            batch.keyframes.push_back(carryOut(std::move(task), batch.base));
        return batch;
    });
}

std::vector<Keyframe> Packer::collect()
{
    Batch batch = m_batch.get();
    m_base = std::move(batch.base);
    return std::move(batch.keyframes);
}

Keyframe Packer::carryOut(PackingTask task, UnpackedBase& base)
{
    const Keyframe& keyframe = task.keyframe;
    Keyframe made{.place = keyframe.place};
    if (task.deltaOn) {
        STEADING_ZONE("pack keyframe");
        const std::shared_ptr<const SnapshotDelta>& wanted = *task.deltaOn;
        if (!base.snapshot || base.delta != wanted) {
            // The old one goes first, so that two are never held.
            base = {};
            base = {wanted, std::make_shared<const reflect::Snapshot>(wanted ? wanted->unpack() : reflect::Snapshot())};
        }
        made.delta = std::make_shared<const SnapshotDelta>(*keyframe.snapshot, wanted, *base.snapshot);
        if (task.expectsDependents)
            base = {made.delta, keyframe.snapshot};
    }
    if (task.packedOn)
        made.packed = keyframe.pack(*task.packedOn);
    // The scratch memory of loading, packing and side runs is freed below keyframes that live on, where the allocator
    // would keep it resident.
    if (task.expectsDependents)
        releaseFreeMemory();
    return made;
}

} // namespace steading::history
