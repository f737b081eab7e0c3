#include "tests/game/sim/tiny_world.h"

#include "game/rules/rule_files.h"
#include "game/sim/behaviours/registry.h"
#include "game/sim/orders/siting.h"
#include "game/sim/systems/buildings/construction.h"
#include "game/sim/systems/nature/weather.h"
#include "game/sim/systems/people/life.h"
#include "game/sim/tick.h"
#include "game/world/edit/goods.h"
#include "game/world/edit/places.h"
#include "game/world/invariants.h"
#include "game/worldgen/founding.h"

#include <map>
#include <stdexcept>

namespace steading {
namespace {

constexpr int width = 64;

char drawnAt(const TinyLand& land, Cell cell)
{
    const auto y = static_cast<std::size_t>(cell.y);
    const auto x = static_cast<std::size_t>(cell.x);
    const std::string_view row = land.map[std::min(y, land.map.size() - 1)];
    const char letter = row[std::min(x, row.size() - 1)];
    const bool runsOn = y >= land.map.size() || x >= row.size();
    return !runsOn || letter == '~' || letter == '^' ? letter : '.';
}

World bareWorld(const TinyLand& land)
{
    std::vector<RuleText> texts = builtInRuleTexts();
    texts.push_back({"mod.toml", land.mod});
    Result<Rules> rules = parseRules(std::move(texts));
    if (!rules)
        throw std::runtime_error(rules.error().english());
    Ground& ground = rules->ground;
    ground.cells = Grid<Land>::filled(width, land.height, {Terrain::Grass, 0, 100});
    ground.corners = Grid<Height>::filled(width + 1, land.height + 1, heightPerCell / 2);
    for (const Cell cell : ground.cells.area()) {
        const char letter = drawnAt(land, cell);
        if (letter == '^')
            ground.cells[cell].terrain = Terrain::Cliff;
        if (letter == '~' || letter == '=' || letter == 'f') {
            ground.cells[cell].terrain = Terrain::River;
            if (ground.river.empty() || ground.river.back().y != cell.y)
                ground.river.push_back(cell);
        }
    }
    return emptyWorld(std::make_shared<const Rules>(*std::move(rules)), {.disasters = false}, {32, 24});
}

} // namespace

TinyWorld::TinyWorld(const TinyLand& land) : world(bareWorld(land))
{
    static const std::map<char, std::string_view> features{
        {'T', "spruce"}, {'b', "berries"}, {'h', "herbs"}, {'s', "stone"}, {'i', "iron"}};
    State& state = world.state;
    state.town.workers[rules().builder] = 0;
    state.tick = Tick::of(months(land.month - 1));
    state.weather.temperature =
        static_cast<std::int16_t>(seasonalTemperature(rules()[state.weather.climate], state.tick));
    for (const Cell cell : mapArea(world)) {
        const char letter = drawnAt(land, cell);
        const WildlifeKind wild = rules().wildlife.find(letter == 'd' ? "deer" : letter == 'f' ? "fish" : "");
        if (features.contains(letter))
            addFeature(world, {.cell = cell, .growth = fullGrowth, .kind = rules().features.find(features.at(letter))});
        else if (wild)
            addHerd(world, wild, cell, rules()[wild].herdSize);
        else if (letter == '=')
            setRoad(world, cell, road("bridge"));
    }
}

int TinyWorld::count(EventKind kind) const
{
    return static_cast<int>(std::ranges::count(world.events, kind, &Event::kind));
}

BuildingId TinyWorld::site(std::string_view key, int x, int y, Angle angle)
{
    const orders::Build build{kind(key), Cell::at(x, y), angle};
    order(build);
    return occupantsOf(world, footprintOf(rules(), build).middleCell()).building;
}

BuildingId TinyWorld::built(std::string_view key, int x, int y, Angle angle)
{
    const BuildingId id = site(key, x, y, angle);
    completeSite(world, id);
    return id;
}

void TinyWorld::put(BuildingId id, std::string_view key, int amount)
{
    account(key).brought += amount;
    changeStock(world, id, good(key), amount);
}

CitizenId TinyWorld::person(int x, int y, int age, Sex sex)
{
    const CitizenId id = addPerson(world, Cell::at(x, y), sex, age, 0);
    Citizen& citizen = (*this)[id];
    citizen.hunger = 0;
    citizen.lifespan = 200;
    citizen.tool = {good("iron_tool"), 100};
    return id;
}

void TinyWorld::provide()
{
    barn = built("barn", 24, 30, Facing::North);
    stockpile = built("stockpile", 31, 30, Facing::North);
    built("lodging_house", 38, 30, Facing::North);
    for (const std::string_view food : {"bean", "turnip", "apple", "bread"})
        put(barn, food, 400);
    put(stockpile, "firewood", 300);
}

void TinyWorld::order(const Command& command)
{
    if (const Result<void, Refusal> given = giveOrder(world, command); !given)
        throw std::runtime_error(given.error().reason.english());
    audit();
}

std::string_view TinyWorld::verdict(const Command& command) const
{
    const Result<OrderPlan, Refusal> plan = check(world, command);
    return plan ? "allowed" : plan.error().reason.key();
}

void TinyWorld::run(Ticks length)
{
    runUntil([] { return false; }, length);
}

bool TinyWorld::runUntil(const std::function<bool()>& done, Ticks limit)
{
    for (; limit > 0 && !done(); --limit) {
        runTick(world);
        if (limit % seconds(30) == 0)
            audit();
    }
    audit();
    return done();
}

void TinyWorld::audit() const
{
    if (const Result<> sound = checkInvariants(world); !sound)
        throw std::runtime_error(sound.error().english());
}

} // namespace steading
