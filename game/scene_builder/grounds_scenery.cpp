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

/// The squares of a plot in its own rows, which are the map's cells only at a right angle.
Area squaresOf(const Footprint& plot)
{
    return {{0, 0}, plot.size - Cell{1, 1}};
}

glm::vec2 placeOfSquare(const Footprint& plot, glm::vec2 fromCorner)
{
    return scene::placeOn(plot, fromCorner - glm::vec2(plot.size.x, plot.size.y) / 2.0F);
}

/// How many of the plot's cells are worked before the one under a place.
class SowingOrder {
public:
    explicit SowingOrder(const Footprint& plot) : m_plot(plot), m_top(plot.bounds().min.y), m_last(plot.cellCount() - 1)
    {
        for (int y = m_top, before = 0; y <= plot.bounds().max.y; before += plot.row(y++).cellCount())
            m_before.push_back(before);
    }

    int indexAt(glm::vec2 place) const
    {
        const int y = std::clamp(static_cast<int>(place.y), m_top, m_top + static_cast<int>(m_before.size()) - 1);
        const Area row = m_plot.row(y);
        const int along = row.empty() ? 0 : std::clamp(static_cast<int>(place.x) - row.min.x, 0, row.width() - 1);
        return std::min(m_before[static_cast<std::size_t>(y - m_top)] + along, m_last);
    }

private:
    Footprint m_plot;
    int m_top;
    int m_last;
    std::vector<int> m_before;
};

/// Along all four sides, with a gap for the gate.
void addFence(const SceneContext& context, const Building& building, EntityRef owner)
{
    const Footprint& plot = building.footprint;
    const Cell gate = Cell::at(plot.size.x / 2, plot.size.y);
    for (const Cell square : squaresOf(plot)) {
        for (const Cell step : sideSteps) {
            if (squaresOf(plot).contains(square + step) || square + step == gate)
                continue;
            const glm::vec2 outwards(step.x, step.y);
            Instance rail =
                context.grounded(context.modelLookup.fence, placeOfSquare(plot, middleOf(square) + outwards * 0.46F),
                                 std::atan2(outwards.x, outwards.y) + scene::yawOf(plot.angle));
            rail.flags = building.condemned ? scene::flag::marked : 0;
            context.props.add(rail, owner);
        }
    }
}

void addCrop(const SceneContext& context, const Building& field, EntityRef owner)
{
    const Farm farm = farmOf(context.world, field);
    const bool turned = !field.footprint.angle.isRight();
    if (!farm.crop && !turned)
        return;
    // In steps, so that a growing field is uploaded a few dozen times in a summer.
    constexpr int steps = 40;
    const int step = farm.growth * steps / fullGrowth;
    const float grown = std::min(static_cast<float>(step) / steps, 1.0F);
    const SowingOrder order(field.footprint);
    for (const Cell square : squaresOf(field.footprint)) {
        const glm::vec2 place = placeOfSquare(field.footprint, middleOf(square));
        const int index = order.indexAt(place);
        const bool reaped = index < farm.reaped;
        if (index >= farm.sown && turned)
            context.props.add(context.grounded(context.modelLookup.furrows, place, scene::yawOf(field.footprint.angle)),
                              owner);
        if (index >= farm.sown)
            continue;
        const std::uint64_t bits = scene::hashOf(field.area.min.x + square.x, field.area.min.y + square.y, 7);
        Instance plants =
            context.grounded(reaped ? context.modelLookup.stubble : context.modelLookup.crops[farm.crop.index()], place,
                             scene::yawOf(field.footprint.angle) + (bits % 2 == 0 ? 0 : fullTurn / 2));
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
    const glm::vec2 size(orchard.footprint.size.x, orchard.footprint.size.y);
    const SowingOrder order(orchard.footprint);
    const glm::ivec2 rows(size / 2.2F);
    for (const Cell tree : Area{{0, 0}, Cell::at(rows.x - 1, rows.y - 1)}) {
        const glm::vec2 place = placeOfSquare(orchard.footprint, middleOf(tree) / glm::vec2(rows) * size);
        if (farm.treeMonths == 0 && order.indexAt(place) >= farm.sown)
            continue;
        const std::uint64_t bits = scene::hashOf(orchard.area.min.x + tree.x, orchard.area.min.y + tree.y, 8);
        Instance instance =
            context.grounded(context.modelLookup.crops[farm.crop.index()], place, scene::shareOf(bits) * fullTurn);
        instance.setScale((0.3F + 0.7F * grown) * (0.9F + 0.2F * scene::shareOf(bits + 1)));
        instance.flags = flagsOf(orchard);
        context.props.add(instance, owner);
    }
}

/// A heap to a cell, each as high as it is full. Goods fill the yard from alternate ends, so that they seldom shift.
void addStock(const SceneContext& context, const Building& yard, EntityRef owner)
{
    const BuildingRule& rule = context.rules[yard.kind];
    const int width = yard.footprint.size.x;
    const float yaw = scene::yawOf(yard.footprint.angle);
    std::array<int, 2> ends{0, width * yard.footprint.size.y - 1};
    const auto spotOf = [&](int index) {
        return placeOfSquare(yard.footprint, middleOf(Cell::at(index % width, index / width)));
    };
    for (const auto& [kind, amount] : stockOf(context.world, yard)) {
        const bool fromStart = kind.index() % 2 == 0;
        for (int left = amount * context.rules[kind].weight; left > 0 && ends[0] <= ends[1]; left -= rule.capacity) {
            Instance heap = context.grounded(context.modelLookup.heaps[kind.index()],
                                             spotOf(fromStart ? ends[0]++ : ends[1]--), yaw);
            constexpr int layers = 4;
            heap.progress = static_cast<std::uint8_t>(std::min(left * layers / rule.capacity, layers) *
                                                      Instance::complete / layers);
            context.props.add(heap, owner);
        }
    }
    for (int index = ends[0]; index <= ends[1]; ++index) {
        Instance pallet = context.grounded(context.modelLookup.pallet, spotOf(index), yaw);
        pallet.flags = flagsOf(yard);
        context.props.add(pallet, owner);
    }
}

void addGraves(const SceneContext& context, const Building& graveyard, EntityRef owner)
{
    int left = context.world.state.buildingParts.graves.valueOf(context.world.state.buildings.idOf(graveyard));
    for (const Cell square : squaresOf(graveyard.footprint)) {
        if (left-- <= 0)
            break;
        const std::uint64_t bits = scene::hashOf(graveyard.area.min.x + square.x, graveyard.area.min.y + square.y, 9);
        Instance grave =
            context.grounded(context.modelLookup.grave, placeOfSquare(graveyard.footprint, middleOf(square)),
                             scene::yawOf(graveyard.footprint.angle) + 0.15F * scene::signedShare(bits));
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
