// Workshops, quarries and mines: fetching inputs, and making a batch of a recipe.
#include "game/sim/events.h"
#include "game/sim/jobs/finished_job.h"
#include "game/sim/jobs/searches.h"
#include "game/sim/matching/destinations.h"
#include "game/sim/matching/sources.h"
#include "game/world/edit/worked_land.h"

namespace steading {
namespace {

/// Work in the open is spread along the building's front.
Cell inTheYard(const Seeker& seeker, const Building& workplace)
{
    if (seeker.rules[workplace.kind].pose == Pose::Indoors)
        return workplace.door;
    RandomStream& random = seeker.world.state.random.jobs;
    const Area& area = workplace.area;
    const bool alongX = workplace.facing == Facing::South || workplace.facing == Facing::North;
    const Cell cell = alongX ? Cell::at(random.between(area.min.x, area.max.x), workplace.door.y)
                             : Cell::at(workplace.door.x, random.between(area.min.y, area.max.y));
    return seeker.canWalkTo(cell) ? cell : workplace.door;
}

/// Makes a batch, or fetches what it lacks.
bool seekBatch(Seeker& seeker, const Building& workplace, RecipeKind kind)
{
    const BuildingId id = seeker.citizen.workplace;
    const RecipeRule& recipe = seeker.rules[kind];
    const GoodKind product = recipe.outputs.front().good;
    if (targetMet(seeker.world, product))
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

    beginStint(seeker, workplace, taskOf(seeker.rules, workplace), inTheYard(seeker, workplace));
    for (const Goods& input : recipe.inputs)
        seeker.claimGoods(id, input);
    Job& job = seeker.citizen.job;
    job.recipe = kind;
    job.good = product;
    job.duration = static_cast<std::uint16_t>(recipe.work);
    return true;
}

bool seekCraft(Seeker& seeker, const Building& workplace)
{
    const BuildingRule& rule = seeker.rules[workplace.kind];
    if (isWorkedOut(seeker.world, workplace))
        return seeker.stuck(Reason::Exhausted);
    if (workplace.recipe)
        return seekBatch(seeker, workplace, workplace.recipe);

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
        if (!next || seekBatch(seeker, workplace, rule.recipes[next->second]))
            return next.has_value();
        tried = next;
    }
}

void finishBatch(const FinishedJob& done)
{
    World& world = done.world;
    const BuildingId id = done.job.site();
    if (!id || !done.job.recipe)
        return;
    done.useClaimed();
    done.make((*world.rules)[done.job.recipe].outputs);
    Building& site = world.state.buildings[id];
    if ((*world.rules)[site.kind].deposit == 0 || isWorkedOut(world, site))
        return;
    digBatch(*world.rules, world.state, id);
    if (isWorkedOut(world, site)) {
        site.posts = 0;
        announce(world, EventKind::Exhausted, id);
    }
}

} // namespace

void registerCraft(Registry& registry)
{
    registry.work.add("craft", {.worksOn = WorksOn::Recipes, .find = seekCraft});
    registry.finishes.add("craft", finishBatch);
}

} // namespace steading
