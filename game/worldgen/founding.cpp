#include "game/worldgen/founding.h"

#include "game/base/fields.h"
#include "game/sim/orders/siting.h"
#include "game/sim/systems/buildings/construction.h"
#include "game/sim/systems/nature/weather.h"
#include "game/sim/systems/people/life.h"
#include "game/world/citizen_queries.h"
#include "game/world/edit/fit_to_rules.h"
#include "game/world/edit/goods.h"
#include "game/world/edit/people.h"
#include "game/world/edit/survey.h"
#include "game/world/queries.h"
#include "game/world/town/levers.h"

namespace steading {
namespace {

/// They come dressed and with their tools, some more worn than others so that all do not give out together.
void outfit(World& world, Citizen& citizen, BuildingId cart)
{
    for (const Use use : {Use::Tool, Use::Coat}) {
        Worn& worn = use == Use::Tool ? citizen.tool : citizen.coat;
        for (const GoodKind good : world.rules->goodsFor(use)) {
            if (worn.good || available(world, cart, good) == 0)
                continue;
            useStock(world, cart, {good, 1});
            worn = {good, static_cast<Percent>(world.state.random.people.between(60, 100))};
        }
    }
}

} // namespace

World emptyWorld(std::shared_ptr<const Rules> rules, const Start& start, Cell centre)
{
    State state{.seed = start.seed, .groundDigest = digestOf(rules->ground)};
    std::uint64_t stream = 0;
    boost::mp11::mp_for_each<FieldsOf<RandomStreams>>(
        [&](auto field) { state.random.*field.pointer = RandomStream::of(start.seed, ++stream); });
    state.surface = Grid<Surface>::filled(rules->ground.cells.width, rules->ground.cells.height);
    state.stripsUpdated.resize((state.surface.cells.size() + cellsPerStrip - 1) / cellsPerStrip);
    state.names = {rules->familyNames[scramble(start.seed) % rules->familyNames.size()]};

    const ClimateKind climate = rules->climates.find(start.climate);
    state.weather = {.climate = climate, .wind = 20, .spellWind = 20};
    state.weather.temperature = static_cast<std::int16_t>(seasonalTemperature((*rules)[climate], {}));

    state.valley.surveyed = true; // Not before it is known what seeds the town has.
    fitToRules(state, *rules);
    Town& town = state.town;
    town.centre = centre;
    town.disasters.fill(start.disasters);
    town.hardships.pressure = rules->pressures.find(start.disasters ? start.pressure : gentlestPressure);
    town.workers[rules->builder] = rules->town.builders;
    return makeWorld(std::move(rules), std::move(state));
}

void endowValley(World& world, StartKind start)
{
    for (const CropKind crop : (*world.rules)[start].seeds)
        world.state.town.seeds[crop] = {true};
    surveyValley(world.state, *world.rules);
    sumLevers(world);
}

void addFounders(World& world, StartKind kind)
{
    const Rules& rules = *world.rules;
    const StartRule& start = rules[kind];
    Town& town = world.state.town;
    endowValley(world, kind);
    const Placement place = placementOf(rules, {rules.cart, town.centre + Cell::at(1, -rules[rules.cart].size.y)});
    const BuildingId cart = placeSite(world, rules.cart, place);
    completeSite(world, cart);
    for (const Goods& goods : start.goods) {
        accountOf(world, goods.good).brought += goods.amount;
        changeStock(world, cart, goods.good, goods.amount);
    }
    for (const LivestockKind livestock : start.livestock)
        town.spareAnimals[livestock] = 4;

    // A mod's cart can be long enough to reach the river.
    const Cell door = nearestPassable(world, place.door, acrossTheMap(world)).value_or(place.door);
    for (const CitizenId id : addFamilies(world, door, 2 * start.families, start.children)) {
        Citizen& citizen = world.state.citizens[id];
        const int dx = world.state.random.people.between(-4, 4);
        const Cell cell = door + Cell::at(dx, world.state.random.people.between(0, 4));
        placeAt(world, id, passable(world, cell) ? cell : door);
        if (ofWorkingAge(citizen))
            outfit(world, citizen, cart);
    }
}

} // namespace steading
