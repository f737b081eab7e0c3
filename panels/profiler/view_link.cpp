#include "panels/profiler/view_link.h"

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

} // namespace steading
