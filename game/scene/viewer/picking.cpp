#include "game/scene/viewer/picking.h"

#include "game/scene/models/model_library.h"

#include <glm/geometric.hpp>

#include <algorithm>
#include <cmath>

namespace steading::scene {
namespace {

constexpr float longestRay = 2000;
/// The pointer may miss a mover by this angle, in radians: some seven pixels.
constexpr float forgiveness = 0.005F;

struct Hit {
    EntityRef entity;
    float distance = longestRay;
};

float clearance(const Scene& scene, glm::vec3 point)
{
    return point.y - scene.surfaceAt({point.x, point.z});
}

float missedBy(const Ray& ray, glm::vec3 point)
{
    return glm::length(glm::cross(point - ray.origin, ray.direction));
}

std::optional<float> hitMesh(const Ray& ray, const Instance& instance, const Mesh& mesh)
{
    const float back = -instance.yawRadians();
    const Ray local{turned(ray.origin - instance.position, back) / instance.scaling(),
                    turned(ray.direction, back) / instance.scaling()};
    std::optional<float> nearest;
    for (std::size_t first = 0; first < mesh.indices.size(); first += 3) {
        const auto corner = [&](std::size_t n) -> const Vertex& { return mesh.vertices[mesh.indices[first + n]]; };
        if (!corner(0).shownAt(instance.progress) && !instance.isToCome(corner(0).appears))
            continue;
        const auto distance = hit(local, {corner(0).place(), corner(1).place(), corner(2).place()});
        if (distance && (!nearest || *distance < *nearest))
            nearest = distance;
    }
    return nearest;
}

/// Brings `nearest` closer with any scenery in front of it, and `wall` with any that is not foliage.
void pickScenery(const Scene& scene, const Props& props, const Ray& ray, Hit& nearest, float& wall)
{
    for (std::size_t i = 0; i < props.instances.size(); ++i) {
        if (!props.owners[i] || missedBy(ray, props.spheres[i].centre) > props.spheres[i].radius)
            continue;
        const Model& model = (*scene.models)[props.instances[i].model];
        const auto distance = hitMesh(ray, props.instances[i], model.levels[0]);
        if (distance && *distance < nearest.distance)
            nearest = {props.owners[i], *distance};
        if (distance && !model.foliage)
            wall = std::min(wall, *distance);
    }
}

EntityRef pickMover(const Scene& scene, const Ray& ray, float blend, float wall)
{
    EntityRef best;
    float bestMiss = 1;
    for (std::size_t i = 0; i < scene.movers.instances.size(); ++i) {
        const Instance& instance = scene.movers.instances[i];
        const Box& box = (*scene.models)[instance.model].bounds;
        const glm::vec3 middle = instance.positionAt(blend) + glm::vec3(0, box.centre().y, 0) * instance.scaling();
        const float distance = glm::dot(middle - ray.origin, ray.direction);
        const float reach = glm::distance(box.low, box.high) * instance.scaling().x / 2 + distance * forgiveness;
        const float miss = missedBy(ray, middle) / reach;
        if (scene.movers.owners[i] && distance > 0 && distance < wall + 1 && miss < bestMiss) {
            best = scene.movers.owners[i];
            bestMiss = miss;
        }
    }
    return best;
}

EntityRef pickPlot(const Scene& scene, Cell cell)
{
    for (const Chunk& chunk : scene.chunksInSight()) {
        for (const Plot& plot : chunk.scenery->plots) {
            if (plot.footprint.covers(cell))
                return plot.owner;
        }
    }
    return {};
}

} // namespace

std::optional<glm::vec3> pickGround(const Scene& scene, const Ray& ray)
{
    float above = 0;
    float below = 0;
    // No slope rises faster than this, so a step of a share of the clearance cannot pass through a hill.
    constexpr float safeShare = 0.3F;
    float gap = clearance(scene, ray.origin);
    while (gap > 0) {
        above = below;
        below += std::max(0.25F, gap * safeShare);
        if (below > longestRay)
            return std::nullopt;
        gap = clearance(scene, ray.at(below));
    }
    for (int halving = 0; halving < 12; ++halving) {
        const float middle = (above + below) / 2;
        (clearance(scene, ray.at(middle)) > 0 ? above : below) = middle;
    }
    return ray.at(below);
}

std::optional<Cell> pickCell(const Scene& scene, const Ray& ray)
{
    const auto point = pickGround(scene, ray);
    if (!point || std::min(point->x, point->z) < 0 || std::max(point->x, point->z) >= static_cast<float>(scene.mapSide))
        return std::nullopt;
    return Cell::at(static_cast<int>(point->x), static_cast<int>(point->z));
}

EntityRef pickEntity(const Scene& scene, const Ray& ray, float blend)
{
    if (!scene.chunks)
        return {};
    const auto ground = pickGround(scene, ray);
    Hit nearest{{}, ground ? glm::distance(ray.origin, *ground) : longestRay};
    float wall = nearest.distance + 1;
    for (const Chunk& chunk : scene.chunksInSight()) {
        if (hit(ray, chunk.scenery->bounds))
            pickScenery(scene, *chunk.scenery, ray, nearest, wall);
    }
    if (const EntityRef mover = pickMover(scene, ray, blend, wall))
        return mover;
    if (nearest.entity)
        return nearest.entity;
    const auto cell = pickCell(scene, ray);
    return cell ? pickPlot(scene, *cell) : EntityRef{};
}

std::optional<glm::vec3> locate(const Scene& scene, EntityRef entity, float blend)
{
    const auto within = [&](const Props& props) -> std::optional<glm::vec3> {
        if (const auto plot = std::ranges::find(props.plots, entity, &Plot::owner); plot != props.plots.end()) {
            const glm::vec2 middle = placeOf(plot->footprint.middle);
            return glm::vec3(middle.x, scene.surfaceAt(middle), middle.y);
        }
        const auto owner = std::ranges::find(props.owners, entity);
        if (owner == props.owners.end())
            return std::nullopt;
        return props.instances[static_cast<std::size_t>(owner - props.owners.begin())].positionAt(blend);
    };
    if (!entity || !scene.chunks)
        return std::nullopt;
    if (const auto place = within(scene.movers))
        return place;
    for (const Chunk& chunk : scene.chunksInSight()) {
        if (const auto place = within(*chunk.scenery))
            return place;
    }
    return std::nullopt;
}

} // namespace steading::scene
