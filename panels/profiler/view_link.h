// What passes between the game view and the profiler's docks, neither of which knows the other.
#pragma once

#include "game/base/cell.h"
#include "game/scene/draw_settings.h"
#include "game/scene/frame_stats.h"
#include "game/scene/viewer/camera.h"
#include "game/scene/viewer/recorded_camera.h"

#include <QObject>

#include <deque>
#include <functional>
#include <vector>

namespace steading {

/// Cells that are joined in order by straight lines, with a ring at the first and an arrow at the last. One cell alone
/// is only marked.
using CellPath = std::vector<Cell>;

/// Figures that cost something, and so are gathered only while a dock shows them.
struct WantedFigures {
    bool meshes = false;
    bool draws = false;
    bool trace = false; ///< of the selection

    bool operator==(const WantedFigures&) const = default;
};

class ViewLink : public QObject {
    Q_OBJECT

public:
    static constexpr std::size_t framesKept = 600;

    /// The view calls this after every draw.
    void noteFrame(const scene::FrameStats& stats);
    /// And this as the GPU answers.
    void noteGpuTime(const scene::GpuTime& time);
    /// The view draws with this: the player's settings under the culling dock's switches.
    [[nodiscard]] scene::DrawSettings applySwitches(const scene::DrawSettings& players, EntityRef selected = {}) const;

    /// Oldest first. Only the last has the figures that were wanted.
    [[nodiscard]] const std::deque<scene::FrameStats>& frames() const { return m_frames; }

    /// The newest that the GPU has timed, or else the newest. There must be one.
    [[nodiscard]] const scene::FrameStats& lastTimedFrame() const;

    [[nodiscard]] std::int64_t framesDrawn() const { return m_framesDrawn; }

    /// Whether a frame has been drawn since the switches or the wanted figures last changed.
    [[nodiscard]] bool drawnAsSwitched() const { return m_drawnAsSwitched; }

    /// Only the developer's switches count here: the rest is the player's, or is asked for with want().
    [[nodiscard]] const scene::DrawSettings& switches() const { return m_switches; }
    void changeSwitches(const std::function<void(scene::DrawSettings&)>& change);
    void want(const WantedFigures& figures);
    /// Puts every switch back, and clears the paths.
    void restorePicture();

    /// Has the view mark these on the land, even behind buildings, until the next call. An empty list clears them.
    void showPaths(std::vector<CellPath> paths);
    [[nodiscard]] const std::vector<CellPath>& paths() const { return m_paths; }

signals:
    /// For the view: jump there without easing.
    void cameraWanted(const steading::scene::CameraPose& pose);
    /// For the view: draw a frame, even if nothing has changed.
    void redrawWanted();

    /// The switches or the paths have changed.
    void switched();
    void frameDrawn();
    /// The view has come to rest, and has since heard from the GPU.
    void lateGpuTimesCame();

private:
    std::deque<scene::FrameStats> m_frames;
    std::int64_t m_framesDrawn = 0;
    scene::DrawSettings m_switches;
    WantedFigures m_wanted;
    bool m_drawnAsSwitched = false;
    std::vector<CellPath> m_paths;
};

} // namespace steading
