#include "game/world/edit/worked_land.h"

#include <limits>

namespace steading {
namespace {

template <class ValueAt>
std::int64_t meanOver(const Footprint& footprint, const ValueAt& valueAt)
{
    std::int64_t sum = 0;
    for (const Cell cell : footprint.cells())
        sum += valueAt(cell);
    return sum / std::max(footprint.cellCount(), 1);
}

void setSoil(const Rules& rules, State& state, Cell cell, int soil)
{
    const auto change = static_cast<std::int8_t>(std::clamp(soil, 0, 100) - rules.ground.cells[cell].soil);
    state.soil.set(cell, {change, state.soil[cell].lastCrop});
}

void writeSoil(const Rules& rules, State& state, const Footprint& footprint, const Farm& farm)
{
    for (const Cell cell : footprint.cells()) {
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

Percent meanSoil(const Rules& rules, const State& state, const Footprint& footprint)
{
    return static_cast<Percent>(meanOver(footprint, [&](Cell cell) { return soilAt(rules, state, cell); }));
}

std::uint32_t meanDug(const State& state, const Footprint& footprint)
{
    return static_cast<std::uint32_t>(meanOver(footprint, [&](Cell cell) { return state.dug[cell]; }));
}

int depositLeft(const State& state, const BuildingRule& rule, const Footprint& footprint)
{
    return std::max(rule.deposit - static_cast<int>(meanDug(state, footprint)), 0);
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
    int owed = depositLeft(state, rules[building.kind], building.footprint) > 0 ? building.footprint.cellCount() : 0;
    for (int before = 0; owed > 0 && std::exchange(before, owed) != owed;) {
        for (const Cell cell : building.footprint.cells()) {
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
    const Footprint& footprint = state.buildings[id].footprint;
    if (Farm* farm = state.buildingParts.farm.find(id))
        farm->soil = meanSoil(rules, state, footprint);
    if (std::uint32_t* batches = state.buildingParts.batches.find(id))
        *batches = meanDug(state, footprint);
}

bool matchesLand(const Rules& rules, const State& state, BuildingId id)
{
    const Footprint& footprint = state.buildings[id].footprint;
    const Farm* farm = state.buildingParts.farm.find(id);
    const std::uint32_t* batches = state.buildingParts.batches.find(id);
    return (!farm || farm->soil == meanSoil(rules, state, footprint)) &&
           (!batches || *batches == meanDug(state, footprint));
}

void writeLand(const Rules& rules, State& state, BuildingId id)
{
    constexpr std::uint32_t deepest = std::numeric_limits<std::uint16_t>::max();
    const Footprint& footprint = state.buildings[id].footprint;
    if (const Farm* farm = state.buildingParts.farm.find(id); farm && farm->soil != meanSoil(rules, state, footprint))
        writeSoil(rules, state, footprint, *farm);
    if (std::uint32_t* batches = state.buildingParts.batches.find(id);
        batches && *batches != meanDug(state, footprint)) {
        *batches = std::min(*batches, deepest);
        for (const Cell cell : footprint.cells())
            state.dug.set(cell, static_cast<std::uint16_t>(*batches));
    }
}

} // namespace steading
