#include "game/play/map_sketch.h"

#include "game/play/game.h"
#include "game/reports/hud.h"
#include "game/reports/town/valley.h"
#include "game/world/queries.h"

#include <algorithm>

namespace steading::play {
namespace {

Cover coverOf(const World& world, Cell cell)
{
    const Occupants occupants = occupantsOf(world, cell);
    if (occupants.building)
        return Cover::Building;
    if (world.state.surface[cell].road)
        return Cover::Road;
    if (const Feature* feature = world.state.features.find(occupants.feature)) {
        const FeatureClass type = (*world.rules)[feature->kind].type;
        if (type == FeatureClass::Tree)
            return Cover::Tree;
        if (type == FeatureClass::Stone || type == FeatureClass::Iron)
            return type == FeatureClass::Stone ? Cover::Stone : Cover::Iron;
    }
    const Terrain terrain = world.rules->ground.cells[cell].terrain;
    if (isWaterfall(world.rules->ground, cell))
        return Cover::Waterfall;
    if (isWater(terrain))
        return Cover::Water;
    if (terrain == Terrain::Grass)
        return Cover::Grass;
    return terrain == Terrain::Sand ? Cover::Sand : Cover::Rock;
}

std::int64_t amountOf(const protocol::HudReport& hud, std::string_view use)
{
    const auto found = std::ranges::find(hud.stocks, use, &protocol::StockLevel::key);
    return found != hud.stocks.end() ? found->amount : 0;
}

} // namespace

Result<MapSketch> sketchMap(const protocol::StartOptions& options, const std::stop_token& stop)
{
    const auto game = Game::start(options, {}, [&stop](protocol::StartProgress) { return !stop.stop_requested(); });
    if (!game)
        return game.error();
    const World& world = game->world();
    const Ground& ground = world.rules->ground;
    const protocol::HudReport hud = reports::hudReport(world);
    const ClimateRule& climate = world.rules->climates[world.state.weather.climate];
    MapSketch sketch{.spots = Grid<Spot>::filled(ground.cells.width, ground.cells.height),
                     .centre = world.state.town.centre,
                     .people = hud.population,
                     .food = amountOf(hud, "food"),
                     .fuel = amountOf(hud, "fuel"),
                     .summer = climate.summer,
                     .winter = climate.winter,
                     .valley = reports::valleyReport(world)};
    for (const Cell cell : ground.cells.area())
        sketch.spots[cell] = {coverOf(world, cell), ground.cells[cell].woodland, ground.corners[cell],
                              static_cast<Height>(std::max(waterLevelAt(ground, cell) - ground.corners[cell], 0))};
    return sketch;
}

} // namespace steading::play
