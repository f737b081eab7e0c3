#include "game/runtime/session/reporter.h"

#include "game/present/reports/catalogue.h"
#include "game/present/reports/hud.h"
#include "game/present/reports/inspector.h"
#include "game/present/reports/preview.h"
#include "game/present/reports/town.h"
#include "game/profile/zone.h"
#include "game/reflect/tree.h"
#include "game/runtime/script/script.h"

namespace steading::runtime {
namespace {

/// Lists walk whole tables, and nobody reads them faster than this while the game plays.
constexpr std::chrono::milliseconds listInterval(250);

template <class Report>
std::shared_ptr<const Report> shared(Report report)
{
    return std::make_shared<const Report>(std::move(report));
}

} // namespace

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

std::shared_ptr<const protocol::Frame> Reporter::makeFrame(const history::History& history, protocol::PlayReport play,
                                                           std::uint64_t jumps)
{
    STEADING_ZONE("present");
    if (history.seekTarget() && m_shown) {
        play.tick = m_frame.play.tick;
    } else {
        const bool worldChanged = std::exchange(m_shown, history.place()) != history.place();
        renewScene(history, jumps);
        renewReports(history, worldChanged);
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

void Reporter::renewReports(const history::History& history, bool worldChanged)
{
    STEADING_ZONE("reports");
    const World& world = history.world();
    if (!m_frame.catalogue)
        m_frame.catalogue = shared(present::catalogueOf(*world.rules));
    if (worldChanged)
        m_frame.hud = shared(present::hudReport(world));
    if (m_previewed && (worldChanged || !m_frame.preview))
        m_frame.preview = present::previewOf(world, *m_previewed);
    m_frame.statistics = m_watch.statistics ? m_timeline.statistics(history) : nullptr;
    renewInspector(world, worldChanged);
    renewLists(world, worldChanged);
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

void Reporter::renewLists(const World& world, bool worldChanged)
{
    // They catch up as soon as the world stands still, so a paused game's frame is all of one tick.
    const auto now = std::chrono::steady_clock::now();
    const bool due = (worldChanged && now >= m_listsDue) || (!worldChanged && m_listsStale);
    m_listsStale = worldChanged && !due;
    if (due)
        m_listsDue = now + listInterval;

    if (!m_watch.entities)
        m_frame.entities.reset();
    else if (due || !m_frame.entities)
        m_frame.entities = shared(present::entityListReport(world, m_listing));

    if (!m_watch.town)
        m_frame.town.reset();
    else if (due || !m_frame.town || (worldChanged && !m_watch.people))
        m_frame.town = shared(present::townReport(world, m_watch));
}

} // namespace steading::runtime
