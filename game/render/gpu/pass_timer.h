// Times the passes on the CPU and on the GPU. A GPU answers some frames later, so each answer says what it is about.
#pragma once

#include "game/profile/zone.h"
#include "game/render/gpu/objects.h"
#include "game/scene/frame_stats.h"

#include <chrono>
#include <deque>
#include <optional>
#include <vector>

namespace steading::render {

/// A software renderer's timer queries measure nothing, so it is waited for instead, and its "GPU" time is that wait.
enum class Device { Hardware, Software };

class PassTimer {
public:
    explicit PassTimer(Device device) : m_device(device) {}

    void beginFrame();
    /// Before the first pass. A software renderer would otherwise finish earlier work on that pass's time.
    void settle() const;
    /// `site` names the pass in the profiler.
    void start(scene::Pass pass, profile::Site& site);
    /// Gives the pass's milliseconds on the CPU.
    double stop();

    /// The times that have come in, oldest first. Each also goes to the profiler, under the frame that drew the pass.
    std::vector<scene::GpuTime> takeGpuTimes();
    [[nodiscard]] bool awaitsGpu() const { return !m_awaited.empty(); }

private:
    using Query = Object<ObjectKind::Query>;
    struct TimedPass {
        scene::Pass pass{};
        profile::Site* site = nullptr;
        std::uint64_t frame = 0;
        std::uint64_t profiledFrame = 0;
        Query query;
        std::optional<double> milliseconds;
    };

    Device m_device;
    std::uint64_t m_frame = 0;
    std::uint64_t m_profiledFrame = 0;
    std::chrono::steady_clock::time_point m_began;
    std::deque<TimedPass> m_awaited;
};

} // namespace steading::render
