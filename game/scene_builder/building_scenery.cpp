#include "game/scene_builder/great_work_scenery.h"
#include "game/scene_builder/layout_scenery.h"
#include "game/scene_builder/scene_context.h"
#include "game/world/hardships/wear.h"
#include "game/world/queries.h"
#include "game/world/streets.h"
#include "game/world/town/great_works.h"

#include <glm/geometric.hpp>

#include <algorithm>
#include <cmath>

namespace steading::scene_builder {
namespace {

using scene::cornersOf;
using scene::Instance;

float shareWorked(const Building& building, Ticks whole)
{
    return std::min(static_cast<float>(building.workDone) / static_cast<float>(std::max<Ticks>(whole, 1)), 1.0F);
}

/// From 0 for a tier that is not begun to just short of 1.
float shareOfTier(const World& world, const Building& site)
{
    const StageRule* stage = presentStageOf(*world.rules, site);
    const float raising = site.stage == Stage::Raising ? shareWorked(site, workToRaise(*world.rules, site)) : 0;
    return 0.99F * (static_cast<float>(presentCourseOf(world, site)) + raising) /
           static_cast<float>(stage != nullptr ? stage->courses.size() : 1);
}

/// From 0 for bare ground to 1 for the finished building.
float shareStanding(const World& world, const Building& building)
{
    const Rules& rules = *world.rules;
    if (building.stage == Stage::Finished)
        return building.condemned ? 1 - shareWorked(building, workToDemolish(rules, building)) : 1;
    return (static_cast<float>(building.tier) + shareOfTier(world, building)) /
           static_cast<float>(rules[building.kind].tiers);
}

/// Whether its chimney smokes and its sails turn.
bool isActive(const World& world, const Building& building)
{
    const BuildingRule& rule = (*world.rules)[building.kind];
    if (!building.inUse() || building.paused)
        return false;
    const BuildingTally& tally = tallyOf(world, world.state.buildings.idOf(building));
    if (rule.beds > 0)
        return !tally.residents.empty() && building.stall != Reason::NoFuel;
    return rule.posts == 0 || (!tally.staff.empty() && building.stall == Reason::None);
}

void addSite(const SceneContext& context, const Building& building, EntityRef owner)
{
    const bool raising = building.stage == Stage::Raising && context.rules[building.kind].isRoofed() &&
                         !isShownInStages(context, building);
    float yaw = scene::yawOf(building.footprint.angle);
    for (const glm::vec2 corner : cornersOf(building.footprint, 0.2F)) {
        context.props.add(
            context.grounded(raising ? context.modelLookup.scaffold : context.modelLookup.stake, corner, yaw), owner);
        yaw += fullTurn / 4;
    }
    if (building.stage != Stage::Supplying)
        return;
    // The model fills the plot, so the heaps lie at its edge.
    const float inset = isShownInStages(context, building) ? -0.6F : 0.25F;
    int place = 0;
    for (const Goods& cost : materialsOf(context.world, building)) {
        if (stockOf(context.world, building)[cost.good] == 0)
            continue;
        const glm::vec2 spot = cornersOf(building.footprint, inset)[static_cast<std::size_t>(++place % 4)];
        Instance heap = context.grounded(context.modelLookup.heaps[cost.good.index()], spot);
        heap.progress = static_cast<std::uint8_t>(
            std::min(255, stockOf(context.world, building)[cost.good] * 255 / std::max(cost.amount, 1)));
        context.props.add(heap, owner);
    }
}

float floorOf(const SceneContext& context, const Building& building)
{
    const BuildingRule& rule = context.rules[building.kind];
    if (rule.siting == Siting::Span)
        return context.landscape.waterAt(middleOf(building.area.centre()));
    return rule.isRoofed() ? static_cast<float>(building.floor) / heightPerCell
                           : context.landscape.groundAt(scene::placeOf(building.footprint.middle)).y;
}

const std::vector<Look>& looksOf(const SceneContext& context, const Building& building)
{
    const HouseStyleKind style = styleOf(context.world.state, building);
    return (style ? context.modelLookup.styled[style.index()] : context.modelLookup.buildings)[building.kind.index()];
}

scene::ModelId modelOf(const SceneContext& context, const Building& building)
{
    const std::vector<Look>& variants = looksOf(context, building);
    return variants[(scene::hashOf(static_cast<int>(building.ordinal), 0, 5) >> 8U) % variants.size()].model;
}

/// On a road, a lamp keeps to the verge from which it faces across.
Footprint drawnFootprintOf(const SceneContext& context, const Building& building)
{
    Footprint footprint = building.footprint;
    const Cell cell = footprint.middleCell();
    if (footprint.size != Cell{1, 1} || !hasRoad(context.world, cell))
        return footprint;
    const RoadPlace road = middleOfRoad(context.world, cell);
    const Footprint along{road.on, {}, angleOf(road.along)};
    const int side = cosine(footprint.angle - along.angle) >= 0 ? -1 : 1;
    footprint.middle = along.pointAt({0, side * Point::perCell * 3 / 5});
    return footprint;
}

/// Returns the height of its top.
float addStructure(const SceneContext& context, const Building& building, EntityRef owner)
{
    const scene::ModelLibrary& models = *context.modelLookup.models;
    const std::uint64_t bits = scene::hashOf(static_cast<int>(building.ordinal), 0, 5);
    const scene::ModelId id = modelOf(context, building);
    const float floor = floorOf(context, building);
    Instance instance = standOn(models, id, drawnFootprintOf(context, building), floor);
    // Roofs weather differently, so that a street of one kind of house is not all one colour.
    const bool mossy = isWorn(context.world, context.world.state.buildings.idOf(building));
    const glm::vec3 weathering = (mossy ? glm::vec3(0.5F, 0.62F, 0.45F) : glm::vec3(1)) *
                                 glm::mix(glm::vec3(1, 1, 1), glm::vec3(0.74F, 0.78F, 0.84F), scene::shareOf(bits)) *
                                 (255 - 22 * scene::shareOf(bits + 1));
    instance.tint = {static_cast<std::uint8_t>(weathering.r), static_cast<std::uint8_t>(weathering.g),
                     static_cast<std::uint8_t>(weathering.b)};
    instance.variation = static_cast<std::uint8_t>(bits);
    instance.progress = static_cast<std::uint8_t>(shareStanding(context.world, building) * Instance::complete);
    // Leaves have no stage of building, so an ornament grows up whole instead.
    if (context.rules[building.kind].isOrnament() && instance.progress > 0) {
        instance.setStretch(std::max(shareStanding(context.world, building), 0.05F));
        instance.progress = Instance::complete;
    }
    const bool active = isActive(context.world, building);
    instance.flags =
        static_cast<std::uint8_t>((active ? scene::flag::active : 0) | (building.condemned ? scene::flag::marked : 0) |
                                  (building.fire >= 35 || building.damage >= 35 ? scene::flag::charred : 0));
    if (isShownInStages(context, building))
        return floor + addStages(context, building, instance, shareOfTier(context.world, building));
    if (building.stage != Stage::Finished && !building.condemned)
        instance.flags |= building.planned ? scene::flag::coming | scene::flag::planned : scene::flag::coming;
    context.props.add(instance, owner);

    if (active) {
        for (scene::Emitter emitter : models[id].emitters) {
            emitter.position =
                instance.position + scene::turned(emitter.position * instance.scaling(), instance.yawRadians());
            context.props.emitters.push_back(emitter);
        }
    }
    return floor + models[id].bounds.high.y * instance.scaling().y;
}

/// Round a home that is lived in while builders make it a better one.
void addScaffolding(const SceneContext& context, const Building& home, EntityRef owner)
{
    const BuildingId id = context.world.state.buildings.idOf(home);
    if (context.world.state.buildingParts.household.valueOf(id).rebuilding != Rebuilding::Raising)
        return;
    context.props.add(standOn(*context.modelLookup.models, context.modelLookup.scaffolding.model, home.footprint,
                              static_cast<float>(home.floor) / heightPerCell),
                      owner);
}

/// While a festival is held there: bunting on every side, and by the door a standard from which the music comes.
void addFestivity(const SceneContext& context, const Building& venue, EntityRef owner)
{
    const FestivalKind festival = context.world.state.town.council.festivity.kind;
    if (!festival || !venue.inUse() ||
        std::ranges::count(context.rules[festival].venues, context.rules[venue.kind].service) == 0)
        return;
    constexpr float buntingLength = 2;
    const std::array<glm::vec2, 4> corners = cornersOf(venue.footprint, 0.05F);
    for (std::size_t side = 0; side < corners.size(); ++side) {
        const glm::vec2 along = corners[(side + 1) % corners.size()] - corners[side];
        const int strings = std::max(1, static_cast<int>(glm::length(along) / buntingLength));
        const glm::vec2 step = along / static_cast<float>(strings);
        for (int string = 0; string < strings; ++string) {
            const glm::vec2 middle = corners[side] + step * (static_cast<float>(string) + 0.5F);
            Instance bunting = context.grounded(context.modelLookup.bunting, middle, std::atan2(-step.y, step.x));
            bunting.setScale(glm::length(step) / buntingLength);
            context.props.add(bunting, owner);
        }
    }
    Instance standard = context.grounded(context.modelLookup.festivalStandard, middleOf(venue.door) + 0.45F);
    standard.flags = scene::flag::active;
    context.props.add(standard, owner);
}

void addFire(const SceneContext& context, const Building& building, glm::vec3 ground, float top)
{
    const float strength = static_cast<float>(building.fire) / 100;
    const glm::vec2 reach = glm::vec2(building.footprint.size.x, building.footprint.size.y) * 0.3F;
    const float roof = std::min(top - ground.y, 3.2F);
    for (int flame = 0; flame < 3 + building.fire / 16; ++flame) {
        const glm::vec2 offset = scatterOf(scene::hashOf(building.area.min.x + flame, building.area.min.y, 6));
        const glm::vec3 place =
            scene::turned({offset.x * reach.x, roof * (0.85F - 0.3F * glm::length(offset)), offset.y * reach.y},
                          scene::yawOf(building.footprint.angle));
        context.props.emitters.push_back({ground + place, 0.7F + 0.6F * strength, scene::Emission::Fire});
        if (flame % 3 == 0) {
            context.props.emitters.push_back(
                {ground + place + glm::vec3(0, 1, 0), 1.3F + 1.2F * strength, scene::Emission::Soot});
            context.props.emitters.push_back({ground + place + glm::vec3(0, 1.5F, 0), 2, scene::Emission::Sparks});
        }
    }
}

} // namespace

void addPaleModel(const SceneContext& context, const Building& building, const Footprint& footprint, EntityRef owner)
{
    if (context.rules[building.kind].dragged())
        return;
    Instance model = standOn(*context.modelLookup.models, modelOf(context, building), footprint,
                             context.landscape.groundAt(scene::placeOf(footprint.middle)).y);
    model.progress = 0;
    model.flags = scene::flag::coming | scene::flag::planned;
    context.props.add(model, owner);
}

void addBuilding(const SceneContext& context, const Building& building)
{
    const EntityRef owner = EntityRef::of(EntityKind::Building, context.world.state.buildings.idOf(building));
    const BuildingRule& rule = context.rules[building.kind];
    const glm::vec3 ground = context.landscape.groundAt(scene::placeOf(building.footprint.middle));
    context.props.plots.push_back({owner, building.footprint});

    float top = ground.y + 1;
    if (building.planned)
        addOutline(context, building.footprint, owner);
    else if (building.stage != Stage::Finished)
        addSite(context, building, owner);
    if (rule.dragged() && building.stage == Stage::Finished)
        addGrounds(context, building, owner);
    if (!rule.dragged())
        top = addStructure(context, building, owner);
    addLinks(context, building, owner);
    addTerraceLink(context, building, owner);
    addScaffolding(context, building, owner);
    addFestivity(context, building, owner);
    if (building.fire > 0)
        addFire(context, building, ground, top);

    const Reason reason = building.paused ? Reason::Paused : building.stall;
    if (const auto& badge = context.modelLookup.badges[indexOf(reason)]; badge && !rule.joins)
        context.props.add(badge->at({ground.x, top - 0.1F, ground.z}), owner);
}

} // namespace steading::scene_builder
