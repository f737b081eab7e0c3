#include "game/scene_builder/crowd.h"

#include "game/profile/zone.h"
#include "game/scene_builder/carts.h"
#include "game/scene_builder/great_work_scenery.h"
#include "game/scene_builder/roads/bridge_scenery.h"
#include "game/world/citizen_queries.h"
#include "game/world/queries.h"
#include "game/world/roads/tunnels.h"
#include "game/world/town/progress.h"

#include <glm/geometric.hpp>

#include <algorithm>
#include <cmath>

namespace steading::scene_builder {
namespace {

using scene::Colour;
using scene::Instance;

constexpr float legLength = 0.37F;

scene::ModelPose drawnPose(Pose pose, bool laden)
{
    switch (pose) {
    case Pose::Walk:
        return laden ? scene::ModelPose::Carry : scene::ModelPose::Walk;
    case Pose::Chop:
    case Pose::Dig:
        return scene::ModelPose::Chop;
    case Pose::Pick:
        return scene::ModelPose::Gather;
    case Pose::Hoe:
    case Pose::Douse:
        return scene::ModelPose::Hoe;
    case Pose::Hammer:
        return scene::ModelPose::Hammer;
    case Pose::Fish:
    case Pose::Shoot:
        return scene::ModelPose::Fish;
    case Pose::Stand:
    case Pose::Indoors:
        break;
    }
    return laden ? scene::ModelPose::Carry : scene::ModelPose::Stand;
}

Colour hairOf(const Citizen& citizen)
{
    constexpr std::array shades{0x4A3222U, 0x2B2320U, 0xC9A25EU, 0x8A4A26U, 0x6B4B2EU};
    return Colour::of(citizen.stage == LifeStage::Elder ? 0xD8D5CE : shades[citizen.name.family % shades.size()]);
}

Colour clothesOf(const SceneContext& context, const Citizen& citizen, std::uint64_t bits)
{
    constexpr std::array playClothes{0xC8553DU, 0x5B8FB9U, 0xD9A441U, 0x7FA36BU, 0xB9779AU};
    const Colour dye = citizen.profession ? context.modelLookup.clothes[citizen.profession.index()]
                                          : Colour::of(playClothes[bits % playClothes.size()]);
    const auto faded = [&](std::uint8_t channel, std::uint64_t lot) {
        return static_cast<std::uint8_t>(static_cast<float>(channel) *
                                         (1 - 0.1F * scene::shareOf(bits) - 0.1F * scene::shareOf(bits + lot)));
    };
    return {faded(dye.red, 1), faded(dye.green, 2), faded(dye.blue, 3)};
}

Reason troubleOf(const Citizen& citizen)
{
    if (citizen.hunger >= direNeed)
        return Reason::NoFood;
    if (citizen.chill >= direNeed)
        return Reason::NoWarmth;
    return citizen.illness > 0 ? Reason::Ill : Reason::None;
}

void addWorkParticles(const SceneContext& context, const Instance& body, Pose pose)
{
    const glm::vec3 ahead = body.position + scene::turned({0, 0.2F, 0.5F}, body.yawRadians());
    if (pose == Pose::Chop)
        context.props.emitters.push_back({ahead, 0.7F, scene::Emission::Chips});
    else if (pose == Pose::Dig || pose == Pose::Hoe || pose == Pose::Hammer)
        context.props.emitters.push_back({ahead, pose == Pose::Hammer ? 0.7F : 0.45F, scene::Emission::Dust});
}

/// Body, hair or hat, finery, and tool or load are separate instances that move as one.
void addInstances(const SceneContext& context, const Citizen& citizen, Instance body, Pose pose, std::uint64_t bits)
{
    const ModelLookup& modelLookup = context.modelLookup;
    const EntityRef owner = EntityRef::of(EntityKind::Citizen, context.world.state.citizens.idOf(citizen));
    const auto wear = [&](scene::ModelId model, Colour tint) {
        body.model = model;
        body.tint = {tint.red, tint.green, tint.blue};
        context.props.add(body, owner);
    };
    const std::size_t sex = indexOf(citizen.name.sex);
    wear(modelLookup.bodies[sex].model, clothesOf(context, citizen, bits));
    const Look bare{modelLookup.hair[sex].model, hairOf(citizen)};
    const Look head = citizen.profession ? modelLookup.hats[citizen.profession.index()].value_or(bare) : bare;
    wear(head.model, head.tint);
    if (const StandingRule* standing = standingAt(context.rules, standingLevelOf(context.world, citizen))) {
        if (const auto& finery = modelLookup.finery[context.rules.standings.kindOf(*standing).index()])
            wear(finery->model, finery->tint);
    }

    const bool carrying = body.pose == scene::ModelPose::Carry;
    if (const auto held = carrying ? modelLookup.loads[citizen.load.good.index()] : modelLookup.tools[indexOf(pose)])
        wear(held->model, held->tint);
    if (const auto& badge = modelLookup.badges[indexOf(troubleOf(citizen))]) {
        body.position.y += body.scaling().y;
        body.setScale(0.8F);
        wear(badge->model, badge->tint);
    }
}

/// In the order of their slots, so that the order of drawing does not depend on what else is in sight.
std::vector<const Citizen*> outdoorsInSight(const World& world, const ChunksInSight& sight)
{
    static_assert(longestLeg <= chunkSide, "a walker is listed where the leg began, at most one chunk away");
    std::vector<const Citizen*> found;
    std::int64_t examined = 0;
    for (const Cell chunk : sight.withNeighbours()) {
        world.derived.citizens.forEachInChunksOf({chunk, chunk}, [&](CitizenId id) {
            const Citizen& citizen = world.state.citizens[id];
            ++examined;
            if (poseOf(*world.rules, citizen) != Pose::Indoors && !isUnderground(world, citizen) &&
                sight.contains(positionOf(world, citizen, world.state.tick).cell()))
                found.push_back(&citizen);
        });
    }
    STEADING_COUNT("citizens examined", examined);
    std::ranges::sort(found);
    return found;
}

} // namespace

Crowd::DrawnCitizen Crowd::settled(const SceneContext& context, const Citizen& citizen, float yaw)
{
    const World& world = context.world;
    const CitizenId id = world.state.citizens.idOf(citizen);
    const Point point = positionOf(world, citizen, world.state.tick);
    const glm::vec2 place = placeOf(point);
    // Everyone keeps to a side of their own, so that two in one cell do not stand in each other.
    glm::vec2 aside = scatterOf(scramble(id.value)) * 0.24F;
    glm::vec2 gaze = middleOf(gazeOf(world, citizen)) - middleOf(citizen.cell);
    const Feature* feature = isWalking(citizen) ? nullptr : world.state.features.find(citizen.job.target.as<Feature>());
    if (feature != nullptr && squaredDistance(feature->cell, citizen.cell) <= 2) {
        gaze = rootOf(feature->cell) - (place + aside);
        aside += gaze * (1 - 0.55F / std::max(glm::length(gaze), 0.01F)); // an axe's length from it
    }
    const std::optional<glm::vec3> deck = placeOnBridge(context, place + aside);
    aside = deck ? glm::vec2(deck->x, deck->z) - place : aside;
    const float ground = context.landscape.groundAt(place + aside).y;
    const float overWater = context.landscape.waterAt(place) + spanDeckAt(world, place).value_or(0);
    const float raised = std::max(deck ? deck->y : overWater, ground);
    return {id,
            {place.x, ground, place.y},
            {aside.x, raised - ground, aside.y},
            gaze == glm::vec2(0) ? yaw : std::atan2(gaze.x, gaze.y),
            static_cast<float>(world.state.tick.value % 600) / 40};
}

void Crowd::addTo(const SceneContext& context, const ChunksInSight& sight, std::optional<Ticks> elapsed)
{
    const auto eased = elapsed ? std::optional(1 - std::exp(static_cast<float>(-*elapsed) / 7)) : std::nullopt;
    m_figures.resize(context.world.state.citizens.slotCount());
    ++m_scenes;
    const std::vector<const Citizen*> citizens = outdoorsInSight(context.world, sight);
    for (const Citizen* citizen : citizens)
        add(context, *citizen, eased);
    STEADING_COUNT("citizens built", citizens.size());
}

/// `eased` is the share of the way that they go from how they were last drawn to how they would settle.
void Crowd::add(const SceneContext& context, const Citizen& citizen, std::optional<float> eased)
{
    const CitizenId id = context.world.state.citizens.idOf(citizen);
    const std::uint64_t bits = scramble(id.value);
    const Pose pose = poseOf(context.rules, citizen);
    DrawnCitizen& figure = m_figures[id.index()];
    const bool known = eased && figure.id == id && figure.scene + 1 == m_scenes;
    const DrawnCitizen was = figure;
    figure = settled(context, citizen, known ? was.yaw : scene::shareOf(bits) * fullTurn);
    figure.scene = m_scenes;
    if (known) {
        figure.aside = glm::mix(was.aside, figure.aside, *eased);
        figure.yaw = std::remainder(was.yaw + std::remainder(figure.yaw - was.yaw, fullTurn) * *eased, fullTurn);
        figure.walked = std::fmod(was.walked + glm::distance(was.position, figure.position), 8.0F);
    }

    const TaskKind cart = cartWith(context.world, citizen);
    Instance body{.position = figure.position + figure.aside,
                  .variation = static_cast<std::uint8_t>(bits),
                  .pose = drawnPose(pose, citizen.load.amount > 0 && !cart),
                  .flags = citizen.stage == LifeStage::Elder ? scene::flag::stooped : std::uint8_t{0}};
    const float grown = std::min(0.48F + static_cast<float>(citizen.ageMonths) / (30 * monthsPerYear), 1.0F);
    const float size = grown * (1.02F + 0.1F * scene::shareOf(bits));
    body.setPrevious(known ? was.position + was.aside : body.position);
    body.setYawRadians(figure.yaw);
    body.setScale(size);
    setStride(body, pose == Pose::Walk ? figure.walked : 0, legLength * size);
    addInstances(context, citizen, body, pose, bits);
    if (cart)
        addCart(context, citizen, cart, body);
    addWorkParticles(context, body, pose);
}

} // namespace steading::scene_builder
