#include "game/sim/jobs/batches.h"

#include "game/sim/jobs/searches.h"
#include "game/sim/matching/destinations.h"
#include "game/sim/matching/local_stock.h"
#include "game/sim/matching/sources.h"

namespace steading {
namespace {

/// Work in the open is spread along the building's front.
Cell inTheYard(const Seeker& seeker, const Building& workplace)
{
    if (seeker.rules[workplace.kind].pose == Pose::Indoors)
        return workplace.door;
    RandomStream& random = seeker.world.state.random.jobs;
    const Footprint& place = workplace.footprint;
    constexpr int half = Point::perCell / 2;
    const int along = 2 * random.between(0, place.size.x - 1) + 1 - place.size.x;
    const bool backwards = place.angle.degrees >= Angle::full / 2;
    const Cell cell = place.cellAt({(backwards ? -along : along) * half, (place.size.y + 1) * half});
    return seeker.canWalkTo(cell) ? cell : workplace.door;
}

/// The ticks of work that it spares a batch.
Ticks takeUpHalfMade(World& world, BuildingId id, const RecipeRule& recipe)
{
    std::uint32_t* halfMade = world.state.buildingParts.halfMade.find(id);
    const Ticks spared = halfMade ? std::clamp<Ticks>(recipe.work - ticksPerSecond, 0, *halfMade) : 0;
    if (spared > 0)
        *halfMade -= static_cast<std::uint32_t>(spared);
    return spared;
}

} // namespace

bool seekBatch(Seeker& seeker, const Building& workplace, RecipeKind kind, TaskKind task)
{
    const BuildingId id = seeker.world.state.buildings.idOf(workplace);
    const RecipeRule& recipe = seeker.rules[kind];
    const GoodKind product = recipe.outputs.front().good;
    if (targetMetAround(seeker.world, workplace.door, product))
        return seeker.stuck(Reason::TargetMet, product);
    if (!isWorthMaking(seeker, product))
        return seeker.stuck(Reason::NoStorage, product);

    std::optional<Request> toFetch;
    for (const Goods& input : recipe.inputs) {
        // Nothing is brewed of food while the town is short of it.
        if (seeker.rules[input.good].use == Use::Food && seeker.world.state.town.foodLow &&
            seeker.rules[product].storage != Storage::Food)
            return seeker.stuck(Reason::Reserved, input.good);
        if (available(seeker.world, id, input.good) >= input.amount)
            continue;
        toFetch = inputRequest(seeker.world, id, recipe, input);
        if (toFetch->goods.amount <= 0 || !hasSource(seeker, *toFetch))
            return seeker.stuck(Reason::NoMaterials, input.good);
    }
    if (toFetch) {
        const Reason failure = fetchFor(seeker, *toFetch);
        return failure == Reason::None || seeker.stuck(failure, toFetch->goods.good);
    }

    beginStint(seeker, workplace, task, inTheYard(seeker, workplace));
    for (const Goods& input : recipe.inputs)
        seeker.claimGoods(id, input);
    Job& job = seeker.citizen.job;
    job.recipe = kind;
    job.good = product;
    job.duration = static_cast<std::uint16_t>(recipe.work - takeUpHalfMade(seeker.world, id, recipe));
    return true;
}

bool seekAnyBatch(Seeker& seeker, const Building& workplace, TaskKind task)
{
    const BuildingRule& rule = seeker.rules[workplace.kind];
    if (isWorkedOut(seeker.world, workplace))
        return seeker.stuck(Reason::Exhausted);
    if (workplace.recipe)
        return seekBatch(seeker, workplace, workplace.recipe, task);

    // Tries them from the one whose product is furthest below its target.
    using Rank = std::pair<std::int64_t, std::size_t>;
    const auto rankOf = [&](std::size_t index) {
        const GoodKind product = seeker.rules[rule.recipes[index]].outputs.front().good;
        return Rank(std::int64_t{seeker.world.derived.stored[product]} * 10 / (targetOf(seeker.world, product) + 1),
                    index);
    };
    for (std::optional<Rank> tried;;) {
        std::optional<Rank> next;
        for (std::size_t index = 0; index < rule.recipes.size(); ++index)
            if (const Rank rank = rankOf(index); rank > tried && (!next || rank < *next))
                next = rank;
        if (!next || seekBatch(seeker, workplace, rule.recipes[next->second], task))
            return next.has_value();
        tried = next;
    }
}

} // namespace steading
