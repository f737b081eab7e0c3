#include "game/scene/scene.h"

#include "game/scene/models/model_library.h"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <algorithm>
#include <cmath>
#include <numbers>

namespace steading::scene {

glm::vec2 placeOn(const Footprint& footprint, glm::vec2 local)
{
    const glm::vec2 along = glm::vec2(cosine(footprint.angle), sine(footprint.angle)) / static_cast<float>(trigScale);
    return placeOf(footprint.middle) + along * local.x + glm::vec2(-along.y, along.x) * local.y;
}

std::array<glm::vec2, 4> cornersOf(const Footprint& footprint, float inset)
{
    const glm::vec2 half = glm::vec2(footprint.size.x, footprint.size.y) / 2.0F - inset;
    return {placeOn(footprint, -half), placeOn(footprint, {-half.x, half.y}), placeOn(footprint, half),
            placeOn(footprint, {half.x, -half.y})};
}

float yawOf(Angle angle)
{
    return static_cast<float>(-angle.degrees) * std::numbers::pi_v<float> / 180;
}

void Props::add(const Instance& instance, EntityRef owner)
{
    instances.push_back(instance);
    owners.push_back(owner);
}

void Props::measure(const ModelLibrary& models)
{
    std::vector<std::uint32_t> counts(models.all().size());
    spheres.clear();
    spheres.reserve(instances.size());
    bounds = {};
    for (const Instance& instance : instances) {
        const Sphere& own = models[instance.model].sphere;
        const glm::vec3 scaling = instance.scaling();
        const glm::vec3 midway = instance.positionAt(0.5F);
        const float radius = own.radius * std::max(scaling.x, scaling.y) + glm::distance(midway, instance.position);
        bounds.include(spheres.emplace_back(Sphere{midway + own.centre * scaling, radius}));
        ++counts[indexOf(instance.model)];
    }
    census.clear();
    for (std::size_t model = 0; model < counts.size(); ++model) {
        if (counts[model] > 0)
            census.push_back({static_cast<ModelId>(model), counts[model]});
    }
}

bool Props::sameContent(const Props& other) const
{
    return instances == other.instances && owners == other.owners && plots == other.plots && emitters == other.emitters;
}

float Scene::seconds(float blend) const
{
    // A float cannot count a long game's seconds finely enough, so the clock starts afresh each midwinter.
    const Ticks ticks = (tick.value + ticksPerYear / 8) % ticksPerYear + ticksPerMonth;
    return (static_cast<float>(ticks) - static_cast<float>(ticksSincePrevious) * (1 - blend)) / ticksPerSecond;
}

const Chunk& Scene::chunkAt(glm::vec2 place) const
{
    const int across = chunksAcross();
    const glm::vec2 inChunks = place / float{chunkSide} + float{surroundChunks};
    const glm::ivec2 index(glm::clamp(inChunks, 0.0F, static_cast<float>(across - 1)));
    return (*chunks)[offsetIn(across, index.x, index.y)];
}

float Scene::heightAt(glm::vec2 place) const
{
    if (!chunks)
        return 0;
    const Chunk& chunk = chunkAt(place);
    return chunk.built() ? chunk.shape->heightAt(place - glm::vec2(chunk.origin.x, chunk.origin.y))
                         : chunk.extent.low.y;
}

float Scene::surfaceAt(glm::vec2 place) const
{
    const Chunk* chunk = chunks ? &chunkAt(place) : nullptr;
    return chunk != nullptr && chunk->built()
               ? chunk->shape->surfaceAt(place - glm::vec2(chunk->origin.x, chunk->origin.y))
               : std::max(heightAt(place), seaLevel);
}

} // namespace steading::scene
