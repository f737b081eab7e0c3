#include "game/scene_builder/scene_context.h"
#include "game/world/queries.h"

#include <algorithm>

namespace steading::scene_builder {
namespace {

using scene::Instance;

std::uint8_t flagsOf(const Building& building)
{
    return building.condemned ? scene::flag::marked : (building.sickness > 0 ? scene::flag::charred : 0);
}

/// Along all four sides, with a gap for the gate.
void addFence(const SceneContext& context, const Building& building, EntityRef owner)
{
    for (const Cell cell : building.area) {
        for (std::size_t side = 0; side < neighbourSteps.size(); side += 2) {
            const Cell step = neighbourSteps[side];
            if (building.area.contains(cell + step) || cell + step == building.door)
                continue;
            const glm::vec2 outwards(step.x, step.y);
            Instance rail = context.grounded(context.modelLookup.fence, middleOf(cell) + outwards * 0.46F,
                                             std::atan2(outwards.x, outwards.y));
            rail.flags = building.condemned ? scene::flag::marked : 0;
            context.props.add(rail, owner);
        }
    }
}

void addCrop(const SceneContext& context, const Building& field, EntityRef owner)
{
    const Farm farm = farmOf(context.world, field);
    if (!farm.crop)
        return;
    // In steps, so that a growing field is uploaded a few dozen times in a summer.
    constexpr int steps = 40;
    const int step = farm.growth * steps / fullGrowth;
    const float grown = std::min(static_cast<float>(step) / steps, 1.0F);
    int index = 0;
    for (const Cell cell : field.area) {
        const bool reaped = index < farm.reaped;
        if (index++ >= farm.sown)
            break;
        const std::uint64_t bits = scene::hashOf(cell.x, cell.y, 7);
        Instance plants =
            context.grounded(reaped ? context.modelLookup.stubble : context.modelLookup.crops[farm.crop.index()],
                             middleOf(cell), bits % 2 == 0 ? 0 : fullTurn / 2);
        if (!reaped) {
            plants.setStretch((0.15F + 0.85F * std::min(grown * 1.3F, 1.0F)) * (0.9F + 0.2F * scene::shareOf(bits)));
            plants.progress = static_cast<std::uint8_t>(grown * Instance::complete);
            plants.flags = flagsOf(field);
        }
        context.props.add(plants, owner);
    }
}

void addOrchard(const SceneContext& context, const Building& orchard, EntityRef owner)
{
    const Farm farm = farmOf(context.world, orchard);
    if (!farm.crop)
        return;
    const auto monthsToBear = static_cast<float>(std::max(context.rules[farm.crop].bearsAfterYears, 1) * monthsPerYear);
    const float grown = std::min(static_cast<float>(farm.treeMonths) / monthsToBear, 1.0F);
    const glm::vec2 size(orchard.area.width(), orchard.area.height());
    const glm::ivec2 rows(size / 2.2F);
    for (const Cell tree : Area{{0, 0}, Cell::at(rows.x - 1, rows.y - 1)}) {
        const glm::vec2 within = middleOf(tree) / glm::vec2(rows) * size;
        if (farm.treeMonths == 0 &&
            static_cast<int>(within.y) * orchard.area.width() + static_cast<int>(within.x) >= farm.sown)
            break;
        const std::uint64_t bits = scene::hashOf(orchard.area.min.x + tree.x, orchard.area.min.y + tree.y, 8);
        Instance instance = context.grounded(context.modelLookup.crops[farm.crop.index()],
                                             glm::vec2(orchard.area.min.x, orchard.area.min.y) + within,
                                             scene::shareOf(bits) * fullTurn);
        instance.setScale((0.3F + 0.7F * grown) * (0.9F + 0.2F * scene::shareOf(bits + 1)));
        instance.flags = flagsOf(orchard);
        context.props.add(instance, owner);
    }
}

/// A heap to a cell, each as high as it is full. Goods fill the yard from alternate ends, so that they seldom shift.
void addStock(const SceneContext& context, const Building& yard, EntityRef owner)
{
    const BuildingRule& rule = context.rules[yard.kind];
    const int width = yard.area.width();
    std::array<int, 2> ends{0, yard.area.cellCount() - 1};
    const auto spotOf = [&](int index) { return middleOf(yard.area.min + Cell::at(index % width, index / width)); };
    for (const auto& [kind, amount] : stockOf(context.world, yard)) {
        const bool fromStart = kind.index() % 2 == 0;
        for (int left = amount * context.rules[kind].weight; left > 0 && ends[0] <= ends[1]; left -= rule.capacity) {
            Instance heap =
                context.grounded(context.modelLookup.heaps[kind.index()], spotOf(fromStart ? ends[0]++ : ends[1]--));
            constexpr int layers = 4;
            heap.progress = static_cast<std::uint8_t>(std::min(left * layers / rule.capacity, layers) *
                                                      Instance::complete / layers);
            context.props.add(heap, owner);
        }
    }
    for (int index = ends[0]; index <= ends[1]; ++index) {
        Instance pallet = context.grounded(context.modelLookup.pallet, spotOf(index));
        pallet.flags = flagsOf(yard);
        context.props.add(pallet, owner);
    }
}

void addGraves(const SceneContext& context, const Building& graveyard, EntityRef owner)
{
    int left = context.world.state.buildingParts.graves.valueOf(context.world.state.buildings.idOf(graveyard));
    for (const Cell cell : graveyard.area) {
        if (left-- <= 0)
            break;
        const std::uint64_t bits = scene::hashOf(cell.x, cell.y, 9);
        Instance grave = context.grounded(context.modelLookup.grave, middleOf(cell), 0.15F * scene::signedShare(bits));
        grave.setStretch(0.8F + 0.4F * scene::shareOf(bits + 1));
        context.props.add(grave, owner);
    }
}

} // namespace

void addGrounds(const SceneContext& context, const Building& building, EntityRef owner)
{
    const BuildingRule& rule = context.rules[building.kind];
    if (rule.isStore())
        addStock(context, building, owner);
    else if (rule.worksOn == WorksOn::Crops && !rule.orchard)
        addCrop(context, building, owner);
    else
        addFence(context, building, owner);
    if (rule.orchard)
        addOrchard(context, building, owner);
    if (rule.provides == Facility::Burial)
        addGraves(context, building, owner);
}

} // namespace steading::scene_builder
