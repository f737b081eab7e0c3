#include "game/scene/culling/merged_mesh.h"

#include <glm/common.hpp>
#include <glm/ext/matrix_transform.hpp>

namespace steading::scene {
namespace {

constexpr glm::vec3 unripe(104, 146, 62);

/// Does to a vertex's colour what the shader would have done with its instance.
void bake(Vertex& vertex, const Instance& instance)
{
    glm::vec3 colour(vertex.colour[0], vertex.colour[1], vertex.colour[2]);
    if (vertex.material == Material::Tinted)
        colour *= glm::vec3(instance.tint[0], instance.tint[1], instance.tint[2]) / 255.0F;
    if (vertex.material == Material::Crop)
        colour = glm::mix(unripe, colour, glm::smoothstep(140.0F, 242.0F, static_cast<float>(instance.progress)));
    if ((instance.flags & flag::charred) != 0)
        colour *= 0.45F;
    const bool isPale = instance.isToCome(vertex.appears);
    if (isPale) {
        colour = (instance.flags & flag::planned) != 0 ? glm::vec3(166, 196, 230) : glm::vec3(230, 218, 188);
        vertex.material = Material::Unlit;
    }
    vertex.colour = {static_cast<std::uint8_t>(colour.r), static_cast<std::uint8_t>(colour.g),
                     static_cast<std::uint8_t>(colour.b)};
    vertex.appears = vertex.isFoliage() ? static_cast<std::uint8_t>(vertex.appears + instance.variation) : 0;
    vertex.material = vertex.isFoliage() || isPale ? vertex.material : Material::Plain;
    vertex.motion = Motion::Still;
}

} // namespace

Mesh mergedMesh(const Props& scenery, const ModelLibrary& models)
{
    Mesh merged;
    for (const Instance& instance : scenery.instances) {
        const Mesh& mesh = models[instance.model].levels.back();
        const glm::mat3 turn(glm::rotate(glm::mat4(1), instance.yawRadians(), {0, 1, 0}));
        const glm::vec3 offset = instance.position - scenery.bounds.centre();
        const auto first = static_cast<std::uint32_t>(merged.vertices.size());
        for (Vertex vertex : mesh.vertices) {
            vertex.setPlace(offset + turn * (vertex.place() * instance.scaling()));
            vertex.setFacing(turn * vertex.facing());
            bake(vertex, instance);
            merged.vertices.push_back(vertex);
        }
        for (const std::uint32_t index : mesh.indices) {
            if (const Vertex& vertex = mesh.vertices[index];
                vertex.shownAt(instance.progress) || instance.isToCome(vertex.appears))
                merged.indices.push_back(first + index);
        }
    }
    return merged;
}

} // namespace steading::scene
