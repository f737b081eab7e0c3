#include "game/reports/standing/surroundings.h"

#include "game/world/queries.h"
#include "game/world/town/progress.h"
#include "game/world/town/surroundings.h"

#include <algorithm>
#include <functional>
#include <utility>

namespace steading::reports {
namespace {

/// `stacks` covers the area, and is left as empty as it was found.
void addKindToField(Grid<int>& field, Grid<Stack>& stacks, const World& world, BuildingKind kind, Sense sense,
                    Area area)
{
    const Emitted emitted = (*world.rules)[kind].emits.at(indexOf(sense));
    const Cell wind = prevailingWind(world);
    std::vector<Area> touched;
    world.derived.sources[kind.index()].anyIn(area.grown(emitted.furthest()), [&](Placed<Building> source) {
        for (const Cell cell : touched.emplace_back(Area::around(source.cell, emitted.furthest()).within(area))) {
            stacks[cell - area.min].add(feltAt(emitted, cell - source.cell, wind));
        }
        return false;
    });
    for (const Area part : touched) {
        for (const Cell cell : part) {
            field[cell - area.min] += std::exchange(stacks[cell - area.min], {}).points();
        }
    }
}

} // namespace

std::optional<protocol::SurroundingsCard> surroundingsCardOf(const World& world, BuildingId home)
{
    const Aspect* aspect = world.state.buildingParts.aspect.find(home);
    if (aspect == nullptr) {
        return std::nullopt;
    }
    std::vector<Contribution> contributions;
    const Surroundings here = surroundingsAt(world, heartOf(world.state.buildings[home]), &contributions);
    std::ranges::stable_sort(contributions, std::greater(), &Contribution::points);
    const StandingRule* standing = standingAt(*world.rules, tallyOf(world, home).level);
    protocol::SurroundingsCard card{.balance = here.balance(),
                                    .trees = here.trees,
                                    .water = here.water,
                                    .happiness = standing != nullptr ? happinessFrom(here.balance(), *standing) : 0,
                                    .style = aspect->style,
                                    .townStyle = world.state.town.houseStyle};
    for (const auto& [kind, sense, count, points] : contributions) {
        card.rows.push_back({kind, sense, count, points});
    }
    return card;
}

Grid<int> fieldOf(const World& world, Sense sense, Area area)
{
    if (area.empty()) {
        return {};
    }
    auto field = Grid<int>::filled(area.width(), area.height());
    auto stacks = Grid<Stack>::filled(area.width(), area.height());
    for (const BuildingKind kind : world.rules->surroundings.sources) {
        if ((*world.rules)[kind].emits.at(indexOf(sense)).points > 0) {
            addKindToField(field, stacks, world, kind, sense, area);
        }
    }
    if (sense == Sense::Beauty) {
        for (const Cell cell : area) {
            field[cell - area.min] += beautyOfTreesAt(world, cell) + beautyOfWaterAt(world, cell);
        }
    }
    return field;
}

} // namespace steading::reports
