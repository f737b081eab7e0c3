#include "panels/profiler/view_link.h"

#include <algorithm>
#include <utility>

namespace steading {
namespace {

void keepOnlyTotals(scene::FrameStats& frame)
{
    for (scene::PassStats& pass : frame.passes) {
        pass.meshes = std::vector<scene::MeshStats>();
    }
    frame.draws = std::vector<scene::Draw>();
    frame.trace.reset();
    frame.shading = {};
}

} // namespace

void ViewLink::noteFrame(const scene::FrameStats& stats)
{
    if (!m_frames.empty()) {
        keepOnlyTotals(m_frames.back());
    }
    if (m_frames.size() == framesKept) {
        m_frames.pop_front();
    }
    m_frames.push_back(stats);
    ++m_framesDrawn;
    m_drawnAsSwitched = true;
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
        return std::ranges::all_of(frame.passes,
                                   [](const scene::PassStats& pass) { return pass.switchedOff || pass.gpuMs; });
    });
    return timed != m_frames.rend() ? *timed : m_frames.back();
}

scene::DrawSettings ViewLink::applySwitches(const scene::DrawSettings& players, EntityRef selected) const
{
    scene::DrawSettings settings = m_switches;
    settings.quality = players.quality;
    settings.renderScale = players.renderScale;
    settings.cull = players.cull && m_switches.cull;
    settings.statsByMesh = m_wanted.meshes;
    settings.listDraws = m_wanted.draws;
    settings.traced = m_wanted.trace ? selected : EntityRef();
    return settings;
}

void ViewLink::changeSwitches(const std::function<void(scene::DrawSettings&)>& change)
{
    const scene::DrawSettings before = m_switches;
    change(m_switches);
    if (m_switches != before) {
        m_drawnAsSwitched = false;
        emit switched();
        emit redrawWanted();
    }
}

void ViewLink::want(const WantedFigures& figures)
{
    if (std::exchange(m_wanted, figures) != figures) {
        m_drawnAsSwitched = false;
        emit redrawWanted();
    }
}

void ViewLink::restorePicture()
{
    changeSwitches([](scene::DrawSettings& to) { to = {}; });
    showPaths({});
}

void ViewLink::showPaths(std::vector<CellPath> paths)
{
    if (paths != m_paths) {
        m_paths = std::move(paths);
        emit switched();
        emit redrawWanted();
    }
}

} // namespace steading
