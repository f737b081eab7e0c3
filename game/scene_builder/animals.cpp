#include "game/rules/waterways.h"
#include "game/scene_builder/scene_context.h"
#include "game/world/queries.h"

#include <glm/geometric.hpp>

#include <algorithm>
#include <cmath>

namespace steading::scene_builder {
namespace {

using scene::Instance;

constexpr int mostInHerd = 7;
constexpr int mostInPasture = 24;

float yawOf(glm::vec2 direction)
{
    return std::atan2(direction.x, direction.y);
}

float secondsOf(Ticks ticks)
{
    return static_cast<float>(ticks) / ticksPerSecond;
}

/// One animal at one tick.
struct AnimalPlacement {
    glm::vec2 place{};
    float yaw = 0;
    std::optional<float> walked; ///< in cells since it set off, unless it stands
};

void addAnimal(const SceneContext& context, const Look& look, const AnimalPlacement& now, glm::vec2 before,
               std::uint64_t bits, EntityRef owner)
{
    Instance animal = context.grounded(look, now.place, now.yaw);
    animal.setPrevious(context.landscape.groundAt(before));
    animal.variation = static_cast<std::uint8_t>(bits);
    const float size = 0.78F + 0.3F * scene::shareOf(bits);
    animal.setScale(size);
    const bool grazing = (context.world.state.tick.value / (4 * ticksPerSecond) + animal.variation) % 3 != 0;
    animal.pose = now.walked ? scene::ModelPose::Walk : (grazing ? scene::ModelPose::Graze : scene::ModelPose::Stand);
    const float legs = std::max((*context.modelLookup.models)[look.model].pivot.x, 0.1F) * size;
    setStride(animal, now.walked.value_or(0), legs);
    context.props.add(animal, owner);
}

/// Livestock are only a count in the state. Each strolls between spots that are a function of the tick, then grazes.
AnimalPlacement strollOf(const Footprint& pasture, std::uint64_t bits, Tick tick)
{
    constexpr Ticks period = 18 * ticksPerSecond;
    constexpr float cellsPerSecond = 0.4F;
    const Ticks time = tick.value + static_cast<Ticks>(bits % period);
    const glm::vec2 room = glm::vec2(pasture.size.x, pasture.size.y) / 2.0F - 0.9F;
    const auto spot = [&](Ticks number) {
        const glm::vec2 wander = scatterOf(scramble(bits + static_cast<std::uint64_t>(number))) * 1.3F;
        return scene::placeOn(pasture, scatterOf(bits) * glm::max(room - 1.3F, 0.0F) + wander);
    };
    const glm::vec2 from = spot(time / period);
    const glm::vec2 way = spot(time / period + 1) - from;
    const float length = std::max(glm::length(way), 0.01F);
    const float seconds = secondsOf(time % period);
    const float walked = std::min(seconds * cellsPerSecond, length);
    const float facedBefore = yawOf(from - spot(time / period - 1));
    const float yaw = facedBefore + std::remainder(yawOf(way) - facedBefore, fullTurn) * std::min(seconds * 1.5F, 1.0F);
    return {from + way * (walked / length), yaw, walked < length ? std::optional(walked) : std::nullopt};
}

void addLivestock(const SceneContext& context, const Building& pasture, Tick before)
{
    const BuildingId id = context.world.state.buildings.idOf(pasture);
    const Farm farm = farmOf(context.world, pasture);
    const int shown = farm.livestock ? std::min<int>(farm.animals, mostInPasture) : 0;
    for (int number = 0; number < shown; ++number) {
        const std::uint64_t bits = scene::hashOf(number, 0, id.value);
        addAnimal(context, context.modelLookup.livestock[farm.livestock.index()],
                  strollOf(pasture.footprint, bits, context.world.state.tick),
                  strollOf(pasture.footprint, bits, before).place, bits, EntityRef::of(EntityKind::Building, id));
    }
}

void addFish(const SceneContext& context, const Herd& shoal, std::uint64_t bits, Tick before, EntityRef owner)
{
    constexpr Ticks lap = 14 * ticksPerSecond;
    const auto angleAt = [&](Tick tick) {
        return (static_cast<float>(tick.value % lap) / lap + scene::shareOf(bits)) * fullTurn;
    };
    const auto placeAt = [&](Tick tick) {
        const glm::vec2 round(std::sin(angleAt(tick)), std::cos(angleAt(tick)));
        const glm::vec2 place = placeOf(positionOf(shoal, tick)) + round * (0.3F + 0.5F * scene::shareOf(bits + 1));
        return glm::vec3(place.x, context.landscape.waterAt(placeOf(positionOf(shoal, tick))) - 0.12F, place.y);
    };
    Instance fish = context.modelLookup.wildlife[shoal.kind.index()].at(placeAt(context.world.state.tick));
    fish.setPrevious(placeAt(before));
    fish.setYawRadians(angleAt(context.world.state.tick) + fullTurn / 4);
    context.props.add(fish, owner);
}

void addHerd(const SceneContext& context, const Herd& herd, Tick before)
{
    const Tick tick = context.world.state.tick;
    const HerdId id = context.world.state.herds.idOf(herd);
    const EntityRef owner = EntityRef::of(EntityKind::Herd, id);
    const glm::vec2 place = placeOf(positionOf(herd, tick));
    const Cell heading = neighbourSteps[herd.heading % neighbourSteps.size()];
    const bool walking = herd.from != herd.cell && tick - herd.moved < herdStride;
    const float yaw =
        yawOf(herd.from != herd.cell ? middleOf(herd.cell) - middleOf(herd.from) : glm::vec2(heading.x, heading.y));
    for (int number = 0; number < std::min<int>(herd.animals, mostInHerd); ++number) {
        const std::uint64_t bits = scene::hashOf(number, 1, id.value);
        if (context.rules[herd.kind].swims) {
            addFish(context, herd, bits, before, owner);
            continue;
        }
        // A sunflower's spiral keeps them apart, however many there are.
        const float angle = static_cast<float>(number) * 2.4F;
        const glm::vec2 offset =
            glm::vec2(std::sin(angle), std::cos(angle)) * std::sqrt(static_cast<float>(number)) * 0.8F;
        AnimalPlacement placement{place + offset, yaw + (walking ? 0.1F : 0.6F) * scene::signedShare(bits)};
        if (walking)
            placement.walked = glm::distance(place, middleOf(herd.from)) + scene::shareOf(bits);
        // The herd keeps to open ground, but those at its edge would stand in water or in walls.
        if (passable(context.world, Cell::at(static_cast<int>(placement.place.x), static_cast<int>(placement.place.y))))
            addAnimal(context, context.modelLookup.wildlife[herd.kind.index()], placement,
                      placeOf(positionOf(herd, before)) + offset, bits, owner);
    }
}

/// Along its way. One that leaves as it came puts about over its first few cells.
float headingOfBoat(const World& world)
{
    constexpr int reach = 6;
    constexpr float puttingAbout = 5;
    const Merchant& merchant = world.state.town.merchant;
    const BoatWay way(world.rules->ground, merchant.berth);
    const float done = std::clamp(secondsOf(world.state.tick - merchant.since) /
                                      secondsOf(std::max<Ticks>(merchant.until - merchant.since, 1)),
                                  0.0F, 1.0F);
    const auto stepsIn = static_cast<float>(way.stepsIn());
    const float left = merchant.voyage == Voyage::Leaving ? done * static_cast<float>(way.stepsOut()) : 0;
    const float along = merchant.voyage == Voyage::Coming ? done * stepsIn : stepsIn + left;
    const auto headingOver = [&](int first, int last) {
        glm::vec2 heading(0);
        const int here = static_cast<int>(along);
        for (int step = std::max(here - reach, first); step < std::min(here + reach, last); ++step)
            heading += (middleOf(way.after(step + 1)) - middleOf(way.after(step))) *
                       std::max(reach - std::abs(static_cast<float>(step) - along), 0.0F);
        return yawOf(heading);
    };
    const int end = way.stepsIn() + way.stepsOut();
    if (!way.turnsBack())
        return headingOver(0, end);
    if (left == 0)
        return headingOver(0, way.stepsIn());
    return headingOver(way.stepsIn(), end) - fullTurn / 2 * (1 - glm::smoothstep(0.0F, puttingAbout, left));
}

/// A boat's way runs from cell to cell in eight directions, so the boat follows an average of its places.
void addBoat(const SceneContext& context, Tick before)
{
    const World& world = context.world;
    if (!boatPosition(world, world.state.tick))
        return;
    const auto placeAt = [&](Tick tick) {
        constexpr int samples = 5;
        glm::vec2 sum(0);
        for (int back = 0; back < samples; ++back)
            sum += placeOf(*boatPosition(world, Tick::of(std::max<Ticks>(tick.value - back * ticksPerSecond / 2, 0))));
        return glm::vec3(sum.x / samples, scene::seaLevel, sum.y / samples);
    };
    Instance boat = context.modelLookup.boat.at(placeAt(world.state.tick));
    boat.setPrevious(placeAt(before));

    boat.setYawRadians(headingOfBoat(world));
    context.props.add(boat, {EntityKind::Merchant, 0, 1});
}

} // namespace

void addAnimals(const SceneContext& context, const ChunksInSight& sight, Tick before)
{
    const World& world = context.world;
    for (const Herd& herd : world.state.herds) {
        if (sight.contains(herd.cell))
            addHerd(context, herd, before);
    }
    for (const BuildingRule& rule : context.rules.buildings) {
        if (rule.worksOn != WorksOn::Livestock)
            continue;
        for (const BuildingId pasture : buildingsOf(world, context.rules.buildings.kindOf(rule))) {
            if (sight.contains(world.state.buildings[pasture].footprint.middleCell()))
                addLivestock(context, world.state.buildings[pasture], before);
        }
    }
    addBoat(context, before);
}

} // namespace steading::scene_builder
