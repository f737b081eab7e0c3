#include "game/analysis/death_story.h"

#include "game/reports/timeline.h"
#include "game/sim/systems/buildings/upkeep.h"
#include "game/steward/diagnosis.h"
#include "game/world/citizen_queries.h"
#include "game/world/hardships/defences.h"
#include "game/world/hardships/pressure.h"
#include "game/world/people/wellbeing.h"
#include "game/world/queries.h"
#include "game/world/town/progress.h"

#include <algorithm>

namespace steading::analysis {
namespace {

using protocol::Lack;
using protocol::Means;
using Findings = std::vector<protocol::Finding>;

/// What happened to the town longer before a death's trouble than this is no part of its story.
constexpr Ticks memorySpan = ticksPerYear;

bool isWarningOf(const Event& event, DeathCause cause)
{
    switch (cause) {
    case DeathCause::Starvation:
        return event.kind == EventKind::FoodLow;
    case DeathCause::Cold:
        return event.kind == EventKind::FuelLow;
    case DeathCause::Illness:
        return event.kind == EventKind::DisasterStruck && event.disaster == Disaster::Disease;
    case DeathCause::Drowning:
    case DeathCause::OldAge:
        break;
    }
    return false;
}

bool isBlowTowards(const Event& event, DeathCause cause)
{
    const bool onTheFarms = event.disaster == Disaster::Blight || event.disaster == Disaster::Murrain;
    const bool foodLost =
        event.kind == EventKind::CropFrozen || (event.kind == EventKind::DisasterStruck && onTheFarms);
    return (cause == DeathCause::Starvation && foodLost) ||
           (cause == DeathCause::Cold && (event.kind == EventKind::Destroyed || event.kind == EventKind::Collapsed));
}

/// The last such event in the year before the trouble, or null.
const Event* lastBefore(const Event& death, const history::Chronicle& chronicle,
                        bool (*matters)(const Event&, DeathCause))
{
    const Event* last = nullptr;
    for (const auto& [at, event] : chronicle.events)
        if (event.tick <= death.since + 1 && death.since - event.tick <= memorySpan && matters(event, death.cause))
            last = &event;
    return last;
}

/// The omen or the beginning of the hardship that a death is put down to, or null.
const Event* ofItsHardship(const Event& death, const history::Chronicle& chronicle, EventKind kind)
{
    const Event* found = nullptr;
    for (const auto& [at, event] : chronicle.events) {
        if (!death.hardship || event.tick > death.tick)
            continue;
        // One that was staged has no omen, and must not take that of an earlier one.
        if (event.kind == kind && event.hardship == death.hardship)
            found = &event;
        else if (event.kind == EventKind::HardshipPassed && death.tick - event.tick > ticksPerYear / 2)
            found = nullptr;
    }
    return found;
}

/// In the year before a death.
int collapsesBefore(const Event& death, const history::Chronicle& chronicle)
{
    int count = 0;
    for (const auto& [at, event] : chronicle.events)
        count += event.kind == EventKind::Collapsed && event.tick <= death.tick && death.tick - event.tick <= memorySpan
                     ? 1
                     : 0;
    return count;
}

protocol::Life lifeOf(const World& world, CitizenId id)
{
    const Pool<Citizen>& citizens = world.state.citizens;
    const Citizen& citizen = citizens[id];
    const auto nameOfLiving = [&](CitizenId other) {
        const Citizen* living = citizens.find(other);
        return living != nullptr ? nameOf(world, *living) : std::string();
    };
    const Building* home = world.state.buildings.find(citizen.home);
    protocol::Life life{citizen.profession, home != nullptr ? home->kind : BuildingKind{},
                        nameOfLiving(citizen.partner), nameOfLiving(citizen.mother)};
    const CitizenId mother = citizen.name.sex == Sex::Female ? id : citizen.partner;
    for (const Citizen& other : citizens)
        life.children += mother && other.mother == mother ? 1 : 0;
    return life;
}

/// Adds a lack, after whatever held up the buildings that should have met it.
Means addLack(Findings& findings, const World& world, protocol::Finding lack, const advice::Sources& sources)
{
    constexpr std::size_t mostCauses = 4;
    std::vector<Hindrance> causes = advice::hindrancesTo(world, sources);
    const bool hindered = !std::ranges::all_of(causes, advice::isOfThePlace);
    causes.resize(std::min(causes.size(), mostCauses));
    for (const Hindrance& cause : causes)
        findings.push_back({.lack = Lack::Hindered, .cause = cause});
    lack.means = hindered ? Means::Hindered : advice::anyStands(world, sources) ? Means::TooFew : Means::Missing;
    findings.push_back(lack);
    return lack.means;
}

Findings findingsOnHunger(const World& world)
{
    constexpr int fedByEach = 5;
    const int stored = storedFor(world, Use::Food);
    if (stored >= population(world) && !world.state.town.foodLow)
        return {{Lack::FoodInReach, stored}};
    int workers = 0;
    for (const Building& building : world.state.buildings)
        if (advice::producesFoodFromLand(*world.rules, (*world.rules)[building.kind]))
            workers += static_cast<int>(tallyOf(world, world.state.buildings.idOf(building)).staff.size());
    Findings findings;
    const Means means = addLack(findings, world, {Lack::Food, stored}, advice::sourcesOf(*world.rules, Use::Food));
    if (workers * fedByEach < population(world))
        findings.push_back({Lack::FoodWorkers, workers, means});
    return findings;
}

Findings findingsOnCold(const World& world, const Citizen& citizen)
{
    const Building* home = world.state.buildings.find(citizen.home);
    const bool warmHome = home != nullptr && isHeated(world, *home);
    Findings findings;
    if (home == nullptr)
        addLack(findings, world, {Lack::Home}, advice::sourcesOfBeds(*world.rules));
    if (!warmHome && (storedFor(world, Use::Fuel) == 0 || world.state.town.fuelLow))
        addLack(findings, world, {Lack::Fuel}, advice::sourcesOf(*world.rules, Use::Fuel));
    if (findings.empty())
        findings.push_back({Lack::FireInReach});
    // Small children wear none.
    if (!citizen.coat.good && citizen.stage != LifeStage::Child && storedFor(world, Use::Coat) == 0)
        addLack(findings, world, {Lack::Coat}, advice::sourcesOf(*world.rules, Use::Coat));
    return findings;
}

Findings findingsOnIllness(const World& world, const Citizen& citizen)
{
    constexpr Percent robust = 70;
    const Building* bed =
        citizen.job.task == world.rules->task.recover ? world.state.buildings.find(citizen.job.site()) : nullptr;
    Findings findings;
    const advice::Sources healing = advice::sourcesOf(*world.rules, Facility::Healing);
    if (citizen.contagious)
        findings.push_back({Lack::Isolation, 0, advice::anyStands(world, healing) ? Means::Hindered : Means::Missing});
    if (bed == nullptr || (*world.rules)[bed->kind].provides != Facility::Healing)
        addLack(findings, world, {Lack::Care}, healing);
    if (citizen.health < robust)
        findings.push_back({Lack::Health, citizen.health});
    if (recoveryFromNeeds(world, world.state.citizens.idOf(citizen)) == 0)
        addLack(findings, world, {Lack::Herbs}, advice::sourcesOf(*world.rules, Use::Remedy));
    return findings;
}

Findings findingsOn(DeathCause cause, const World& world, const Citizen& citizen)
{
    switch (cause) {
    case DeathCause::Starvation:
        return findingsOnHunger(world);
    case DeathCause::Cold:
        return findingsOnCold(world, citizen);
    case DeathCause::Illness:
        return findingsOnIllness(world, citizen);
    case DeathCause::Drowning:
        return {{Lack::HighGround}};
    case DeathCause::OldAge:
        break;
    }
    return {};
}

/// What the town had left undone. A defence that it had not earned is no fault.
Findings findingsOnHardship(const World& world, const Event& death)
{
    const Hardship hardship = latestHardship(world);
    if (!death.hardship || hardship.kind != death.hardship)
        return {};
    Findings findings;
    if (hardship.readiness < 100)
        findings.push_back({.lack = Lack::Readiness, .figure = hardship.readiness, .hardship = hardship.kind});
    for (const Defence& defence : (*world.rules)[hardship.kind].defences) {
        const int atWork = countAtWork(world, defence.kind);
        const bool enough =
            defence.isLocal() ? isGuarded(world, defence, death.cell) : atWork >= countNeeded(world, defence);
        if (!enough && isOpen(world, defence.kind))
            findings.push_back({.lack = Lack::Defence, .figure = atWork, .building = defence.kind});
    }
    return findings;
}

} // namespace

Tick beginningOf(const Event& death, const history::Chronicle& chronicle)
{
    const Event* warning = lastBefore(death, chronicle, isWarningOf);
    Tick began = death.since;
    for (const Event* sign : {warning, ofItsHardship(death, chronicle, EventKind::HardshipBegan)})
        began = sign != nullptr ? std::min(sign->tick, began) : began;
    return began;
}

protocol::DeathStory outlineOfDeath(const history::History& history, const Event& death)
{
    using enum EventKind;
    const history::Chronicle& chronicle = history.branch().chronicle;
    protocol::DeathStory story{.death = reports::eventRow(history, death),
                               .began = beginningOf(death, chronicle),
                               .earliest = history.record().first};
    const std::array causes{lastBefore(death, chronicle, isWarningOf), lastBefore(death, chronicle, isBlowTowards),
                            ofItsHardship(death, chronicle, Omen), ofItsHardship(death, chronicle, HardshipBegan)};
    for (const auto& [at, event] : chronicle.events) {
        const EventKind kind = event.kind;
        const bool own = event.citizen == death.citizen;
        if (own && (kind == Born || kind == Arrived))
            story.origin = event;
        const bool fell = kind == Fell && event.building == death.building && event.tick <= death.tick &&
                          death.since - event.tick <= memorySpan;
        const bool suffered =
            fell || (own && event.tick >= death.since && (kind == WentHungry || kind == Froze || kind == FellIll));
        const auto told = [kind](const protocol::EventRow& step) { return step.event.kind == kind; };
        if (std::ranges::count(causes, &event) > 0 || (suffered && std::ranges::none_of(story.steps, told)))
            story.steps.push_back(reports::eventRow(history, event));
    }
    const bool ofWant = death.cause == DeathCause::Starvation || death.cause == DeathCause::Cold;
    if (const int collapses = collapsesBefore(death, chronicle); ofWant && collapses > 0)
        story.findings.push_back({Lack::Upkeep, collapses});
    return story;
}

Tick lastMomentOf(const Event& death)
{
    return death.tick - std::min<Ticks>(1, death.tick.value);
}

void completeStory(protocol::DeathStory& story, history::Excerpt excerpt, const std::stop_token& stop)
{
    const Event& death = story.death.event;
    if (death.tick > excerpt.end || lastMomentOf(death) < excerpt.start.place.position.tick)
        return;
    auto playback = history::Playback::open(std::move(excerpt));
    if (!playback || !playback->runTo(lastMomentOf(death), stop))
        return;
    const World& world = playback->world();
    if (const Citizen* citizen = world.state.citizens.find(death.citizen)) {
        story.life = lifeOf(world, death.citizen);
        for (const Findings& more : {findingsOn(death.cause, world, *citizen), findingsOnHardship(world, death)})
            story.findings.insert(story.findings.begin(), more.begin(), more.end());
    }
}

} // namespace steading::analysis
