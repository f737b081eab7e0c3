// Times one pass on the CPU and on the GPU.
#pragma once

#include "game/render/gpu/objects.h"
#include "game/scene/frame_stats.h"

#include <chrono>

namespace steading::render {

/// A software renderer's timer queries measure nothing, so it is waited for instead, and its "GPU" time is that wait.
enum class Device { Hardware, Software };

class PassTimer {
public:
    void start(Device device);
    void stop(Device device, scene::PassStats& stats);

private:
    /// A query is read only when its turn comes round again, by when the GPU has long finished it.
    std::array<Object<ObjectKind::Query>, 4> m_queries;
    std::size_t m_started = 0;
    double m_gpuMs = 0;
    std::chrono::steady_clock::time_point m_began;
};

} // namespace steading::render
