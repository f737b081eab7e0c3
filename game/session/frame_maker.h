// Makes a session's frames: the scene, what is always on screen, and the reports that are subscribed to.
#pragma once

#include "game/history/history.h"
#include "game/protocol/frame.h"
#include "game/scene_builder/scene_builder.h"
#include "game/session/reports/subscribed_reports.h"

namespace steading::play {
class Game;
}

namespace steading::session {

class FrameMaker {
public:
    explicit FrameMaker(std::unique_ptr<scene_builder::SceneBuilder> scenes) : m_scenes(std::move(scenes)) {}

    void subscribe(protocol::Subscriptions reports) { m_reports.subscribe(std::move(reports)); }
    void look(scene::Sight sight) { m_sight = std::move(sight); }
    void preview(std::shared_ptr<const protocol::Gesture> gesture);
    scene::Sight sight() const { return m_sight.value_or(scene::Sight()); }
    const protocol::Subscriptions& subscriptions() const { return m_reports.wanted(); }

    /// The history is now that of another game.
    void startAfresh();

    /// `jumps` rises with each seek. While one is under way the frame keeps showing the tick that was left, but for
    /// a camera that leaves its scene, which gets one of wherever the seek has got to.
    std::shared_ptr<const protocol::Frame> makeFrame(const play::Game& game, protocol::PlayReport play,
                                                     std::uint64_t jumps);

    /// Whether another frame of an unchanged game would show nothing new.
    bool settled() const
    {
        return m_sceneSettled && !m_goalsPacer.behind() && !m_previewPacer.behind() && !m_reports.behind();
    }

private:
    void renewScene(const World& world, std::optional<std::uint64_t> jumps);
    bool sceneServesSight() const;
    void renewReports(const play::Game& game, const protocol::PlayReport& play);

    std::unique_ptr<scene_builder::SceneBuilder> m_scenes;
    SubscribedReports m_reports;
    Pacer m_goalsPacer{protocol::expensivePace};
    std::shared_ptr<const protocol::Gesture> m_previewed;
    /// While the hand is still. A gesture is answered at once.
    Pacer m_previewPacer{{.interval = std::chrono::milliseconds(100), .afterEveryOrder = true}};
    std::optional<scene::Sight> m_sight;

    protocol::Frame m_frame; ///< The last one.
    std::optional<history::Waypoint> m_shown;
    std::optional<std::uint64_t> m_jumpsShown;
    std::uint64_t m_logRevisionShown = 0;
    bool m_sceneSettled = false;
};

} // namespace steading::session
