#include "game/sim/tick.h"

#include "game/profile/zone_chain.h"
#include "game/sim/buckets.h"
#include "game/sim/jobs/steps.h"
#include "game/sim/systems/buildings/farms/soil.h"
#include "game/sim/systems/buildings/roads/bridges.h"
#include "game/sim/systems/buildings/upgrades.h"
#include "game/sim/systems/council/council.h"
#include "game/sim/systems/hardships/course.h"
#include "game/sim/systems/nature/weather.h"
#include "game/sim/systems/people/staffing.h"
#include "game/sim/systems/region/neighbours.h"
#include "game/sim/systems/town/hazards.h"
#include "game/sim/systems/town/merchants.h"
#include "game/sim/systems/town/newcomers.h"
#include "game/sim/systems/town/ranks.h"
#include "game/sim/systems/town/shortages.h"
#include "game/sim/systems/works/stages.h"
#include "game/world/figures/flows.h"
#include "game/world/town/levers.h"

namespace steading {
namespace {

/// The town as a whole is no row, which its generation of zero says.
void runForTown(World& world, std::string_view job, void (*step)(World&))
{
    STEADING_ENTITY_ZONE("town", job, 0, 0);
    step(world);
}

void runTown(World& world)
{
    STEADING_ZONE("town");
    runForTown(world, "builders", staffBuilders);
    runForTown(world, "upgrades", advanceUpgrades);
    runForTown(world, "bridges", watchCondemnedBridges);
    runForTown(world, "soil", restOpenLand);
    runForTown(world, "shortages", watchShortages);
    runForTown(world, "merchant", updateMerchant);
    runForTown(world, "region", updateRegion);
    runForTown(world, "newcomers", updateNewcomers);
    runForTown(world, "disasters", rollForDisasters);
    runForTown(world, "hardships", runHardships);
    runForTown(world, "effects", endLapsedEffects);
    runForTown(world, "great_works", reviewGreatWorks);
    if (world.state.tick.value % ticksPerMonth == 0)
        runForTown(world, "rank", reviewRank);
    runForTown(world, "council", updateCouncil);
    runForTown(world, "figures", keepFigures);
}

void runRows(World& world)
{
    // Timing only the buckets in which something is due would cost more, in branches that cannot be foreseen.
    profile::ZoneChain phases(STEADING_SITE("citizens"));
    wakeCitizens(world);
    phases.next(STEADING_SITE("plants"));
    runBucket(world, Bucket::Features);
    phases.next(STEADING_SITE("lives"));
    runBucket(world, Bucket::Citizens);
    phases.next(STEADING_SITE("buildings"));
    runBucket(world, Bucket::Buildings);
    phases.next(STEADING_SITE("wildlife"));
    runBucket(world, Bucket::Herds);
}

} // namespace

void runTick(World& world)
{
    if (world.state.tick >= lastTick)
        return;
    STEADING_ZONE("tick");
    const std::size_t earlierEvents = world.events.size();

    runBucket(world, Bucket::Paths);
    runRows(world);

    world.state.tick = world.state.tick + 1;

    if (world.state.tick.value % ticksPerSecond == 0) {
        updateWeather(world);
        runTown(world);
    }

    for (std::size_t i = earlierEvents; i < world.events.size(); ++i)
        world.events[i].tick = world.state.tick;
}

} // namespace steading
