#include "game/scene_builder/roads/bridge_scenery.h"

#include "game/scene_builder/roads/bridge_span.h"
#include "game/world/queries.h"
#include "game/world/streets.h"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <algorithm>
#include <cmath>
#include <utility>

namespace steading::scene_builder {
namespace {

// As resources/models/roads.model has them, over the water.
constexpr float archedDeck = 1.0F;
constexpr float rampFoot = 0.1F;
constexpr float rampOverWater = 1.0F;
constexpr float rampLength = 2.6F;

/// The models of a kind of bridge. With a pier and a ramp it is arched, and stands higher.
struct BridgeLook {
    Look tile;
    Look rail;
    std::optional<Look> deck;
    std::optional<Look> pier;
    std::optional<Look> ramp;
};

BridgeLook bridgeLookOf(const SceneContext& context, RoadKind kind)
{
    const ModelLookup& lookup = context.modelLookup;
    const auto part = [&](const char* name) { return lookup.models->look(context.rules[kind].key + name); };
    return {part("").value_or(lookup.bridge), part("_rail").value_or(lookup.bridgeRail), part("_deck"), part("_pier"),
            part("_ramp")};
}

/// None under a great work, which has a deck of its own.
RoadKind bridgeAt(const World& world, Cell cell)
{
    const RoadKind road = onMap(world, cell) ? world.state.surface[cell].road : RoadKind{};
    return road && (*world.rules)[road].bridge && !occupantsOf(world, cell).building ? road : RoadKind{};
}

/// The deck hides a roadwork's stake, so it stands for the work itself: it is what the player sees and clicks.
void addPiece(const SceneContext& context, Cell cell, scene::Instance piece, float height)
{
    const World& world = context.world;
    const RoadworkId work = occupantsOf(world, cell).roadwork;
    piece.position.y = waterUnder(world, cell) + height;
    if (work && !world.state.roadworks[work].kind)
        piece.flags = scene::flag::marked;
    context.props.add(piece, work ? EntityRef::of(EntityKind::Roadwork, work) : EntityRef{});
}

void addBridgeCell(const SceneContext& context, Cell cell, const BridgeLook& look)
{
    const World& world = context.world;
    const auto leadsOn = [&](Cell to) {
        return hasRoad(world, to) || (onMap(world, to) && !isOverWater(world, middleOf(to)));
    };
    const auto place = [&](const Look& part, float yaw) {
        addPiece(context, cell, context.grounded(part, middleOf(cell), yaw), bridgeDeck);
    };
    place(look.tile, leadsOn(cell + Cell{1, 0}) && leadsOn(cell - Cell{1, 0}) ? fullTurn / 4 : 0);
    for (std::size_t side = 0; side < neighbourSteps.size(); side += 2) {
        if (const Cell step = neighbourSteps[side]; !leadsOn(cell + step))
            place(look.rail, std::atan2(static_cast<float>(step.x), static_cast<float>(step.y)));
    }
}

/// Sets out one kind of bridge along a span. Each piece appears with the cell under it, and in that cell's chunk.
struct SpanBuilder {
    const SceneContext& context;
    Area chunk;
    RoadKind kind;
    const BridgeSpan& span;

    void add(const Look& look, float distance, float height, float turn = 0, float scale = 1) const
    {
        const Cell cell = span.cellAt(distance);
        if (!chunk.contains(cell) || bridgeAt(context.world, cell) != kind)
            return;
        scene::Instance piece = context.grounded(look, span.placeAt(distance), span.yawAt(distance) + turn);
        piece.setScale(scale);
        addPiece(context, cell, piece, height);
    }

    /// `place(middle, lift)` for pieces up to `longest` apart. They overlap on a bend, so every other one is lifted.
    template <class Place>
    void fill(float from, float to, float longest, const Place& place) const
    {
        const int count = std::max(static_cast<int>(std::ceil((to - from) / longest)), 1);
        for (int index = 0; index < count; ++index) {
            const float share = (static_cast<float>(index) + 0.5F) / static_cast<float>(count);
            place(glm::mix(from, to, share), index % 2 == 0 ? 0 : 0.004F);
        }
    }

    void addFlat(const BridgeLook& look) const
    {
        constexpr float size = 1.15F;
        constexpr float ontoBank = 0.6F;
        fill(-ontoBank, span.length() + ontoBank, 1.1F, [&](float distance, float lift) {
            add(look.tile, distance, bridgeDeck + lift, 0, size);
            for (const float turn : {fullTurn / 4, -fullTurn / 4})
                add(look.rail, distance, bridgeDeck + lift, turn, size);
        });
    }

    void addArched(const Look& deck, const Look& pier, const Look& ramp) const
    {
        constexpr float widestArch = 2.9F;
        const float from = std::min(rampOverWater, span.length() / 2);
        const float to = span.length() - from;
        add(ramp, from, 0, fullTurn / 2);
        add(ramp, to, 0);
        fill(from, to, 1, [&](float distance, float lift) { add(deck, distance, lift); });
        const int arches = std::max(static_cast<int>(std::ceil((to - from) / widestArch)), 1);
        for (int index = 0; index <= arches; ++index) {
            const float distance = glm::mix(from, to, static_cast<float>(index) / static_cast<float>(arches));
            // The half of an end pier that faces the land would stand out of the ramp.
            if (index > 0)
                add(pier, distance, 0, fullTurn / 2);
            if (index < arches)
                add(pier, distance, 0);
        }
    }
};

bool isArched(const BridgeLook& look)
{
    return look.deck && look.pier && look.ramp;
}

/// How far a place on a line is from the nearest shore along it, up to the length of a ramp; negative on land.
float distanceOverWater(const World& world, glm::vec2 place, glm::vec2 along)
{
    constexpr int steps = 16;
    const bool isWet = isOverWater(world, place);
    float distance = 0;
    for (int step = 1; step <= steps; ++step) {
        distance = rampLength * static_cast<float>(step) / steps;
        if (isOverWater(world, place + along * distance) != isWet ||
            isOverWater(world, place - along * distance) != isWet)
            break;
    }
    return isWet ? distance : -distance;
}

} // namespace

void addBridges(const SceneContext& context, Area chunk)
{
    std::vector<std::pair<const Curve*, RoadKind>> curves;
    for (const Cell cell : chunk) {
        const RoadKind kind = bridgeAt(context.world, cell);
        if (!kind)
            continue;
        if (const std::pair bridge(curveAt(context.world, cell), kind); bridge.first == nullptr)
            addBridgeCell(context, cell, bridgeLookOf(context, kind));
        else if (std::ranges::count(curves, bridge) == 0)
            curves.push_back(bridge);
    }
    for (const auto& [curve, kind] : curves) {
        const BridgeLook look = bridgeLookOf(context, kind);
        for (const BridgeSpan& span : spansOf(context.world, *curve)) {
            const SpanBuilder builder{context, chunk, kind, span};
            if (look.deck && look.pier && look.ramp)
                builder.addArched(*look.deck, *look.pier, *look.ramp);
            else
                builder.addFlat(look);
        }
    }
}

float waterUnder(const World& world, Cell cell)
{
    return static_cast<float>(waterLevelAt(world.rules->ground, cell)) / heightPerCell;
}

std::optional<glm::vec3> placeOnBridge(const SceneContext& context, glm::vec2 place)
{
    constexpr float halfWidth = 0.8F;
    constexpr float asideShare = 0.3F;
    const World& world = context.world;
    const Point point{static_cast<int>(place.x * Point::perCell), static_cast<int>(place.y * Point::perCell)};
    if (context.landscape.groundAt(place).y > waterUnder(world, point.cell()) + archedDeck)
        return std::nullopt;
    const auto cell = searchOutwards(world, point.cell(), 2, [&](Cell near) { return bool{bridgeAt(world, near)}; });
    const Curve* curve = cell ? curveAt(world, *cell) : nullptr;
    const bool isOnIt = cell == point.cell();
    if (!cell || curve == nullptr)
        return isOnIt ? std::optional(glm::vec3(place.x, waterUnder(world, point.cell()) + bridgeDeck, place.y))
                      : std::nullopt;

    const RoadPlace line = nearestOn(*curve, point);
    const glm::vec2 along = placeOf(line.along);
    const glm::vec2 middle = placeOf(line.on) + along * glm::dot(place - placeOf(line.on), along);
    if (!isOnIt && glm::distance(place, middle) > halfWidth)
        return std::nullopt;
    const float out = distanceOverWater(world, middle, along);
    const float climbed = 1 + (out - rampOverWater) / rampLength;
    const bool arched = isArched(bridgeLookOf(context, bridgeAt(world, *cell)));
    if (!isOnIt && (arched ? climbed < 0 : out < -0.6F))
        return std::nullopt;
    const float height = arched ? glm::mix(rampFoot, archedDeck, std::clamp(climbed, 0.0F, 1.0F)) : bridgeDeck;
    const glm::vec2 kept = glm::mix(middle, place, asideShare);
    return glm::vec3(kept.x, waterUnder(world, *cell) + height, kept.y);
}

} // namespace steading::scene_builder
