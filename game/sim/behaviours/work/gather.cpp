// Harvesting and replanting what grows in a radius. Clearing land and picking up a pile end in the same way.
#include "game/sim/jobs/finished_job.h"
#include "game/sim/jobs/searches.h"
#include "game/sim/matching/destinations.h"
#include "game/sim/matching/local_stock.h"
#include "game/sim/systems/nature/plants.h"
#include "game/world/edit/places.h"

namespace steading {
namespace {

using WantedFeatures = std::array<bool, FeatureKind::none>;

FeatureId nearestRipe(const Seeker& seeker, const Building& workplace, const WantedFeatures& wanted)
{
    const World& world = seeker.world;
    const BuildingRule& rule = seeker.rules[workplace.kind];
    const Cell here = seeker.citizen.cell;
    const auto isFree = [&](FeatureId id) {
        return wanted[world.state.features[id].kind.index()] && !world.derived.featureClaims[id.index()];
    };
    return WalkSearch(world, here, {.reach = acrossTheMap(world), .spacing = Spacing::Dense})
        .run([&](int furthest, const auto& isWanted) {
            const std::optional<Cell> cell = world.derived.ripe[indexOf(rule.gathers)].nearest(
                {workplace.area.centre(), rule.radius}, here, furthest,
                [&](Cell candidate) { return isFree(occupantsOf(world, candidate).feature) && isWanted(candidate); });
            return cell ? Placed<Feature>{occupantsOf(world, *cell).feature, *cell} : Placed<Feature>{};
        });
}

/// The ripe feature nearest to the worker, in the work radius, whose yield the town wants.
FeatureId findRipe(Seeker& seeker, const Building& workplace)
{
    const World& world = seeker.world;
    const BuildingRule& rule = seeker.rules[workplace.kind];
    WantedFeatures wanted{};
    GoodKind refused;
    for (const FeatureRule& kind : seeker.rules.features) {
        if (kind.type != rule.gathers)
            continue;
        if (!targetMetAround(world, workplace.door, kind.yield.good) && isWorthMaking(seeker, kind.yield.good))
            wanted[seeker.rules.features.kindOf(kind).index()] = true;
        else
            refused = kind.yield.good;
    }
    if (refused && std::ranges::count(wanted, true) == 0) {
        seeker.stuck(targetMetAround(world, workplace.door, refused) ? Reason::TargetMet : Reason::NoStorage, refused);
        return {};
    }

    return nearestRipe(seeker, workplace, wanted);
}

bool seekPlanting(Seeker& seeker, const Building& workplace)
{
    constexpr int tries = 6;
    const BuildingRule& rule = seeker.rules[workplace.kind];
    RandomStream& random = seeker.world.state.random.jobs;
    for (int attempt = 0; rule.plants && attempt < tries; ++attempt) {
        const int dx = random.between(-rule.radius, rule.radius);
        const Cell offset = Cell::at(dx, random.between(-rule.radius, rule.radius));
        const Cell cell = workplace.area.centre() + offset;
        if (squaredDistance(offset, {}) > rule.radius * rule.radius || !seeker.canWalkTo(cell) ||
            !canTakeRoot(seeker.world, cell, rule.gathers) || !isHandy(seeker, workplace, cell))
            continue;
        Job& job = seeker.begin(seeker.rules.task.plant);
        job.target = JobTarget::of(seeker.citizen.workplace);
        job.spot = cell;
        return true;
    }
    return false;
}

bool seekGathering(Seeker& seeker, const Building& workplace)
{
    if (seeker.world.state.random.jobs.chance(1, 2) && seekPlanting(seeker, workplace))
        return true;
    if (const FeatureId ripe = findRipe(seeker, workplace))
        return seeker.workOn(ripe, taskOf(seeker.rules, workplace));
    return seekPlanting(seeker, workplace) || seeker.stuck(Reason::NothingNear);
}

void pickUp(const FinishedJob& done)
{
    World& world = done.world;
    Feature& feature = world.state.features[done.job.target.as<Feature>()];
    const Goods pile{feature.pile.good, feature.pile.amount};
    const int taken = std::min(pile.amount, armful(*world.rules, pile.good));
    if (taken == pile.amount || feature.mark != ClearMark::None) {
        removeFeature(world, done.job.target.as<Feature>());
        receive(world, done.id, pile);
    } else {
        lighten(feature.pile, taken);
        receive(world, done.id, {pile.good, taken});
    }
}

void takeFeature(const FinishedJob& done)
{
    const Feature* feature = done.world.state.features.find(done.job.target.as<Feature>());
    if (feature && feature->pile.amount > 0)
        pickUp(done);
    else if (feature)
        done.make(harvest(done.world, done.job.target.as<Feature>()));
}

void finishPlanting(const FinishedJob& done)
{
    if (const Building* hut = done.world.state.buildings.find(done.job.site()))
        plant(done.world, done.job.spot, (*done.world.rules)[hut->kind].gathers);
}

} // namespace

void registerGather(Registry& registry)
{
    registry.work.add("gather", {.worksOn = WorksOn::Features, .find = seekGathering});
    registry.finishes.add("take_feature", takeFeature);
    registry.finishes.add("plant", finishPlanting);
}

} // namespace steading
