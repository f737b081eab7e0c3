#include "panels/profiler/view_link.h"

#include <algorithm>

namespace steading {

void ViewLink::noteFrame(const scene::FrameStats& stats)
{
    if (!m_frames.empty()) {
        for (scene::PassStats& pass : m_frames.back().passes) {
            pass.meshes = std::vector<scene::MeshStats>();
        }
    }
    if (m_frames.size() == framesKept) {
        m_frames.pop_front();
    }
    m_frames.push_back(stats);
    ++m_framesDrawn;
    emit frameDrawn();
}

void ViewLink::noteGpuTime(const scene::GpuTime& time)
{
    if (time.framesAgo < m_frames.size()) {
        m_frames[m_frames.size() - 1 - time.framesAgo][time.pass].gpuMs = time.milliseconds;
    }
}

const scene::FrameStats& ViewLink::lastTimedFrame() const
{
    const auto timed = std::find_if(m_frames.rbegin(), m_frames.rend(), [](const scene::FrameStats& frame) {
        return frame.passes.back().gpuMs.has_value();
    });
    return timed != m_frames.rend() ? *timed : m_frames.back();
}

scene::DrawSettings ViewLink::applySwitches(const scene::DrawSettings& players) const
{
    scene::DrawSettings settings = m_switches;
    settings.quality = players.quality;
    settings.renderScale = players.renderScale;
    settings.cull = players.cull && m_switches.cull;
    return settings;
}

void ViewLink::setSwitches(const scene::DrawSettings& switches)
{
    m_switches = switches;
    emit redrawWanted();
}

void ViewLink::showPaths(std::vector<CellPath> paths)
{
    if (paths != m_paths) {
        m_paths = std::move(paths);
        emit redrawWanted();
    }
}

} // namespace steading
