#include "game/sim/jobs/choose.h"
#include "game/sim/systems/buildings/farms.h"

namespace steading {
namespace {

/// Begins a spell of the workplace's own length and pose. Always true.
bool beginStint(Seeker& seeker, const Building& workplace, Task task, Cell spot)
{
    const BuildingRule& rule = seeker.rules[workplace.kind];
    Job& job = seeker.begin(task);
    job.site = seeker.citizen.workplace;
    job.spot = spot;
    job.pose = rule.pose;
    job.duration = static_cast<std::uint16_t>(rule.stint);
    return true;
}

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
    constexpr int batchesAhead = 3;
    const BuildingId id = seeker.citizen.workplace;
    const RecipeRule& recipe = seeker.rules[kind];
    const GoodKind product = recipe.outputs.front().good;
    if (targetMet(seeker.world, product))
        return seeker.stuck(Reason::TargetMet, product);
    if (!seeker.worthMaking(product))
        return seeker.stuck(Reason::NoStorage, product);

    std::optional<Goods> toFetch;
    for (const Goods& input : recipe.inputs) {
        if (available(seeker.world, id, input.good) >= input.amount)
            continue;
        const int lacking = shortfall(seeker.world, id, {input.good, input.amount * batchesAhead});
        if (lacking <= 0 || !seeker.findGoods(input.good, workplace.door, id))
            return seeker.stuck(Reason::NoMaterials, input.good);
        toFetch = Goods{input.good, lacking};
    }
    if (toFetch)
        return seeker.fetchFor(id, *toFetch);

    beginStint(seeker, workplace, Task::Craft, inTheYard(seeker, workplace));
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
    if (isWorkedOut(seeker.rules, workplace))
        return seeker.stuck(Reason::Exhausted);
    if (workplace.recipe)
        return seekBatch(seeker, workplace, workplace.recipe);

    // Tries them from the one whose product is furthest below its target.
    using Rank = std::pair<std::int64_t, std::size_t>;
    const auto rankOf = [&](std::size_t place) {
        const GoodKind product = seeker.rules[rule.recipes[place]].outputs.front().good;
        return Rank(std::int64_t{seeker.world.derived.stored[product]} * 10 / (targetOf(seeker.world, product) + 1),
                    place);
    };
    for (std::optional<Rank> tried;;) {
        std::optional<Rank> next;
        for (std::size_t place = 0; place < rule.recipes.size(); ++place)
            if (const Rank rank = rankOf(place); rank > tried && (!next || rank < *next))
                next = rank;
        if (!next || seekBatch(seeker, workplace, rule.recipes[next->second]))
            return next.has_value();
        tried = next;
    }
}

bool seekFarming(Seeker& seeker, const Building& workplace)
{
    const BuildingId id = seeker.citizen.workplace;
    const FarmWork work = nextFarmWork(seeker.world, id);
    if (work.task == Task::None)
        return seekPile(seeker, workplace.area.centre(), workplace.area.width()) ||
               seeker.stuck(work.reason, work.good);
    if (!seeker.canWalkTo(work.cell))
        return seeker.stuck(Reason::NoRoute);
    beginStint(seeker, workplace, work.task, work.cell);
    seeker.claimSpot(id);
    return true;
}

bool seekAt(Seeker& seeker, const Building& workplace)
{
    const BuildingRule& rule = seeker.rules[workplace.kind];
    if (workplace.paused || workplace.fire > 0)
        return seeker.stuck(workplace.paused ? Reason::Paused : Reason::OnFire);
    if (seekSupplies(seeker, seeker.citizen.workplace))
        return true;
    switch (rule.work) {
    case Work::Gather:
        return seekGathering(seeker, workplace);
    case Work::Hunt:
        return seekPile(seeker, workplace.door, rule.radius) || seekHunting(seeker, workplace);
    case Work::Craft:
        return seekCraft(seeker, workplace);
    case Work::Farm:
    case Work::Herd:
        return seekFarming(seeker, workplace);
    case Work::Stock:
    case Work::Serve:
        return beginStint(seeker, workplace, Task::Serve, workplace.door);
    case Work::None:
        break;
    }
    return false;
}

} // namespace

bool seekTrade(Seeker& seeker)
{
    Building* workplace = seeker.world.state.buildings.find(seeker.citizen.workplace);
    if (!workplace)
        return false;
    if (!seeker.canWalkTo(workplace->door))
        seeker.stuck(Reason::NoRoute);
    else if (walkingDistance(seeker.citizen.cell, workplace->door) > seeker.reach * 10 &&
             seeker.reach < seeker.rules.body.longestWalk)
        seeker.stuck(Reason::TooFar);
    else if (seekAt(seeker, *workplace)) {
        workplace->stall = Reason::None;
        workplace->stallGood = {};
        return true;
    }
    workplace->stall = seeker.reason();
    workplace->stallGood = seeker.reasonGood();
    return false;
}

} // namespace steading
