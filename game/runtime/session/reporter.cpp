#include "game/runtime/session/reporter.h"

#include "game/present/reports/catalogue.h"
#include "game/present/reports/hud.h"
#include "game/present/reports/inspection/buckets.h"
#include "game/present/reports/inspection/entity_list.h"
#include "game/present/reports/inspection/inspector.h"
#include "game/present/reports/preview.h"
#include "game/present/reports/town.h"
#include "game/profile/zone.h"
#include "game/protocol/advice.h"
#include "game/reflect/query/tree.h"
#include "game/runtime/game.h"
#include "game/runtime/goals/goals_report.h"
#include "game/runtime/script/script.h"
#include "game/steward/adviser.h"

namespace steading::runtime {
namespace {

template <class Report>
std::shared_ptr<const Report> shared(Report report)
{
    return std::make_shared<const Report>(std::move(report));
}

protocol::AdviceReport adviceFor(const World& world)
{
    protocol::AdviceReport report;
    for (const Suggestion& suggestion : suggestionsFor(world))
        report.rows.push_back({suggestion, present::previewOf(world, suggestion.orders.front())});
    return report;
}

} // namespace

bool Reporter::Pace::due(bool worldChanged)
{
    const auto now = std::chrono::steady_clock::now();
    const bool isDue = worldChanged ? now >= next : stale;
    stale = worldChanged && !isDue;
    if (isDue)
        next = now + interval;
    return isDue;
}

Reporter::Reporter(std::unique_ptr<present::SceneBuilder> scenes)
    : m_scenes(std::move(scenes)), m_timeline(formatAction)
{
}

void Reporter::watch(const protocol::Watch& watch)
{
    if (std::exchange(m_watch, watch) != watch)
        m_frame.town.reset();
}

void Reporter::inspect(protocol::Inspect subject)
{
    m_subject = std::move(subject);
    m_frame.inspector.reset();
}

void Reporter::list(protocol::ListEntities request)
{
    m_listing = std::move(request);
    m_frame.entities.reset();
}

void Reporter::preview(std::optional<Command> command)
{
    m_previewed = std::move(command);
    m_frame.preview.reset();
}

void Reporter::startAfresh()
{
    m_frame = {.serial = m_frame.serial};
    m_timeline = present::TimelineReporter(formatAction);
    m_previewed.reset();
    m_shown.reset();
    m_jumpsShown.reset();
}

std::shared_ptr<const protocol::Frame> Reporter::makeFrame(const Game& game, protocol::PlayReport play,
                                                           std::uint64_t jumps)
{
    STEADING_ZONE("present");
    const history::History& history = game.history();
    if (history.seekTarget() && m_shown) {
        play.tick = m_frame.play.tick;
    } else {
        const bool worldChanged = std::exchange(m_shown, history.place()) != history.place();
        renewScene(history, jumps);
        renewReports(game, worldChanged);
    }
    m_frame.timeline = m_watch.timeline ? shared(m_timeline.report(history)) : nullptr;
    m_frame.play = std::move(play);
    m_frame.madeAt = std::chrono::steady_clock::now();
    ++m_frame.serial;
    return shared(m_frame);
}

void Reporter::renewScene(const history::History& history, std::uint64_t jumps)
{
    using present::Continuity;
    const bool jumped = std::exchange(m_jumpsShown, jumps) != jumps;
    const auto scene = m_scenes->build(history.world(), jumped ? Continuity::Restored : Continuity::Played);
    m_sceneSettled = std::exchange(m_frame.scene, scene) == scene;
}

void Reporter::renewReports(const Game& game, bool worldChanged)
{
    STEADING_ZONE("reports");
    const history::History& history = game.history();
    const World& world = history.world();
    if (!m_frame.catalogue)
        m_frame.catalogue = shared(present::catalogueOf(*world.rules));
    if (worldChanged)
        m_frame.hud = shared(present::hudReport(world));
    if (m_previewed && (worldChanged || !m_frame.preview))
        m_frame.preview = present::previewOf(world, *m_previewed);
    m_frame.statistics = m_watch.statistics ? m_timeline.statistics(history) : nullptr;
    renewInspector(world, worldChanged);
    renewLists(game, worldChanged);
    renewAdvice(history, worldChanged);
}

void Reporter::renewInspector(const World& world, bool worldChanged)
{
    if (!m_watch.buckets)
        m_frame.buckets.reset();
    else if (worldChanged || !m_frame.buckets)
        m_frame.buckets = shared(present::bucketReport(world));

    if (!m_watch.inspector) {
        m_frame.inspector.reset();
    } else if (worldChanged || !m_frame.inspector) {
        protocol::InspectorReport report = present::inspectorReport(world, m_subject);
        if (m_frame.inspector)
            reflect::markChanges(report.properties, m_frame.inspector->properties);
        m_frame.inspector = shared(std::move(report));
    }
}

void Reporter::renewLists(const Game& game, bool worldChanged)
{
    using protocol::MapOverlay;
    const World& world = game.world();
    const bool due = m_lists.due(worldChanged);
    if (due || !m_frame.goals)
        m_frame.goals = shared(goalsReport(game.goals(), game.history()));

    if (!m_watch.entities)
        m_frame.entities.reset();
    else if (due || !m_frame.entities)
        m_frame.entities = shared(present::entityListReport(world, m_listing));

    const bool dear =
        m_watch.people || m_watch.overlay == MapOverlay::WalkingTime || m_watch.overlay == MapOverlay::FireCover;
    if (!m_watch.town)
        m_frame.town.reset();
    else if (due || !m_frame.town || (worldChanged && !dear))
        m_frame.town = shared(present::townReport(world, m_watch));
}

void Reporter::renewAdvice(const history::History& history, bool worldChanged)
{
    // Advice that has just been taken must go at once, or it could be taken twice.
    const bool ordered = std::exchange(m_advisedLog, history.logRevision()) != history.logRevision();
    const bool due = m_advice.due(worldChanged);
    if (!m_watch.advice)
        m_frame.advice.reset();
    else if (due || ordered || !m_frame.advice)
        m_frame.advice = shared(adviceFor(history.world()));
}

} // namespace steading::runtime
