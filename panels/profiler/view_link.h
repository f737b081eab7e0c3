// What passes between the game view and the profiler's docks, neither of which knows the other.
#pragma once

#include "game/base/cell.h"
#include "game/scene/draw_settings.h"
#include "game/scene/frame_stats.h"
#include "game/scene/viewer/camera.h"
#include "game/scene/viewer/recorded_camera.h"

#include <QObject>

#include <deque>
#include <vector>

namespace steading {

/// Cells that are joined in order by straight lines, with a ring at the first and an arrow at the last. One cell alone
/// is only marked.
using CellPath = std::vector<Cell>;

class ViewLink : public QObject {
    Q_OBJECT

public:
    static constexpr std::size_t framesKept = 600;

    /// The view calls this after every draw.
    void noteFrame(const scene::FrameStats& stats);
    /// And this as the GPU answers.
    void noteGpuTime(const scene::GpuTime& time);
    /// The view draws with this: the player's settings under the culling dock's switches.
    [[nodiscard]] scene::DrawSettings applySwitches(const scene::DrawSettings& players) const;

    /// Oldest first. Only the last has figures by mesh.
    [[nodiscard]] const std::deque<scene::FrameStats>& frames() const { return m_frames; }

    /// The newest that the GPU has timed, or else the newest. There must be one.
    [[nodiscard]] const scene::FrameStats& lastTimedFrame() const;

    [[nodiscard]] std::int64_t framesDrawn() const { return m_framesDrawn; }

    /// Quality and render scale are the player's, and are ignored here.
    [[nodiscard]] const scene::DrawSettings& switches() const { return m_switches; }
    void setSwitches(const scene::DrawSettings& switches);

    /// Has the view mark these on the land, even behind buildings, until the next call. An empty list clears them.
    void showPaths(std::vector<CellPath> paths);
    [[nodiscard]] const std::vector<CellPath>& paths() const { return m_paths; }

signals:
    /// For the view: jump there without easing.
    void cameraWanted(const steading::scene::CameraPose& pose);
    /// For the view: draw a frame, even if nothing has changed.
    void redrawWanted();

    void frameDrawn();
    /// The view has come to rest, and has since heard from the GPU.
    void lateGpuTimesCame();

private:
    std::deque<scene::FrameStats> m_frames;
    std::int64_t m_framesDrawn = 0;
    scene::DrawSettings m_switches;
    std::vector<CellPath> m_paths;
};

} // namespace steading
