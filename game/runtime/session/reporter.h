// Makes a session's frames. It makes only the reports that are watched, and again only those that may have changed.
#pragma once

#include "game/present/reports/timeline.h"
#include "game/present/scene/scene_builder.h"
#include "game/protocol/frame.h"
#include "game/protocol/inspector.h"
#include "game/protocol/watch.h"

namespace steading::runtime {

class Game;

class Reporter {
public:
    explicit Reporter(std::unique_ptr<present::SceneBuilder> scenes);

    void watch(const protocol::Watch& watch);
    void inspect(protocol::Inspect subject);
    void list(protocol::ListEntities request);
    void preview(std::optional<Command> command);

    /// The history is now that of another game.
    void startAfresh();

    /// `jumps` rises with each seek. While one is under way the frame keeps showing the tick that was left.
    std::shared_ptr<const protocol::Frame> makeFrame(const Game& game, protocol::PlayReport play, std::uint64_t jumps);

    /// Whether another frame of an unchanged game would show nothing new.
    bool settled() const { return m_sceneSettled && !m_lists.stale && !m_advice.stale; }

private:
    /// For reports that are too dear to make for every frame, and that nobody reads so fast.
    struct Pace {
        std::chrono::milliseconds interval;
        std::chrono::steady_clock::time_point next;
        bool stale = false;

        /// They catch up as soon as the world stands still, so a paused game's frame is all of one tick.
        bool due(bool worldChanged);
    };

    void renewScene(const history::History& history, std::uint64_t jumps);
    void renewReports(const Game& game, bool worldChanged);
    void renewInspector(const World& world, bool worldChanged);
    void renewLists(const Game& game, bool worldChanged);
    void renewAdvice(const history::History& history, bool worldChanged);

    std::unique_ptr<present::SceneBuilder> m_scenes;
    present::TimelineReporter m_timeline;
    protocol::Watch m_watch;
    protocol::Inspect m_subject;
    protocol::ListEntities m_listing;
    std::optional<Command> m_previewed;

    protocol::Frame m_frame; ///< The last one. A report is cleared to have it made again.
    std::optional<history::Place> m_shown;
    std::optional<std::uint64_t> m_jumpsShown;
    bool m_sceneSettled = false;
    Pace m_lists{std::chrono::milliseconds(250)};
    Pace m_advice{std::chrono::seconds(2)};
    std::uint64_t m_advisedLog = 0;
};

} // namespace steading::runtime
