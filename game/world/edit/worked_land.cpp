#include "game/world/edit/worked_land.h"

#include <limits>

namespace steading {
namespace {

template <class ValueAt>
std::int64_t meanOver(Area area, const ValueAt& valueAt)
{
    std::int64_t sum = 0;
    for (const Cell cell : area)
        sum += valueAt(cell);
    return sum / std::max(area.cellCount(), 1);
}

void setSoil(const Rules& rules, State& state, Cell cell, int soil)
{
    const auto change = static_cast<std::int8_t>(std::clamp(soil, 0, 100) - rules.ground.cells[cell].soil);
    state.soil.set(cell, {change, state.soil[cell].lastCrop});
}

void writeSoil(const Rules& rules, State& state, Area area, const Farm& farm)
{
    for (const Cell cell : area) {
        if (const FarmedCell farmed = state.soil[cell]; !farmed.lastCrop && farm.phase == FarmPhase::Fallow)
            state.soil.set(cell, {farmed.change, farm.crop});
        setSoil(rules, state, cell, farm.soil);
    }
}

} // namespace

Percent soilAt(const Rules& rules, const State& state, Cell cell)
{
    return static_cast<Percent>(std::clamp(rules.ground.cells[cell].soil + state.soil[cell].change, 0, 100));
}

Percent meanSoil(const Rules& rules, const State& state, Area area)
{
    return static_cast<Percent>(meanOver(area, [&](Cell cell) { return soilAt(rules, state, cell); }));
}

std::uint32_t meanDug(const State& state, Area area)
{
    return static_cast<std::uint32_t>(meanOver(area, [&](Cell cell) { return state.dug[cell]; }));
}

int depositLeft(const State& state, const BuildingRule& rule, Area area)
{
    return std::max(rule.deposit - static_cast<int>(meanDug(state, area)), 0);
}

void changeSoil(const Rules& rules, State& state, Cell cell, int by)
{
    setSoil(rules, state, cell, soilAt(rules, state, cell) + by);
}

void digBatch(const Rules& rules, State& state, BuildingId id)
{
    const Building& building = state.buildings[id];
    const int deposit = rules[building.kind].deposit;
    // A batch deepens every cell by one. The share of those that are worked out falls to the others.
    int owed = depositLeft(state, rules[building.kind], building.area) > 0 ? building.area.cellCount() : 0;
    for (int before = 0; owed > 0 && std::exchange(before, owed) != owed;) {
        for (const Cell cell : building.area) {
            if (const int depth = state.dug[cell]; owed > 0 && depth < deposit) {
                state.dug.set(cell, static_cast<std::uint16_t>(depth + 1));
                --owed;
            }
        }
    }
    readLand(rules, state, id);
}

void readLand(const Rules& rules, State& state, BuildingId id)
{
    const Area area = state.buildings[id].area;
    if (Farm* farm = state.buildingParts.farm.find(id))
        farm->soil = meanSoil(rules, state, area);
    if (std::uint32_t* batches = state.buildingParts.batches.find(id))
        *batches = meanDug(state, area);
}

bool matchesLand(const Rules& rules, const State& state, BuildingId id)
{
    const Area area = state.buildings[id].area;
    const Farm* farm = state.buildingParts.farm.find(id);
    const std::uint32_t* batches = state.buildingParts.batches.find(id);
    return (!farm || farm->soil == meanSoil(rules, state, area)) && (!batches || *batches == meanDug(state, area));
}

void writeLand(const Rules& rules, State& state, BuildingId id)
{
    constexpr std::uint32_t deepest = std::numeric_limits<std::uint16_t>::max();
    const Area area = state.buildings[id].area;
    if (const Farm* farm = state.buildingParts.farm.find(id); farm && farm->soil != meanSoil(rules, state, area))
        writeSoil(rules, state, area, *farm);
    if (std::uint32_t* batches = state.buildingParts.batches.find(id); batches && *batches != meanDug(state, area)) {
        *batches = std::min(*batches, deepest);
        for (const Cell cell : area)
            state.dug.set(cell, static_cast<std::uint16_t>(*batches));
    }
}

} // namespace steading
