#include "game/scene/models/mesher.h"

#include "game/scene/models/occlusion.h"
#include "game/scene/models/shapes.h"
#include "game/scene/noise.h"

#include <glm/geometric.hpp>
#include <glm/matrix.hpp>
#include <meshoptimizer.h>

#include <algorithm>

namespace steading::scene {
namespace {

constexpr float progressPerStage = 60;

/// Within a stage a house rises from the ground. The last stage, its furnishings, comes only with completion.
std::uint8_t appearanceOf(const Design& design, const Part& part, float height, std::uint64_t partSeed)
{
    const Paint& paint = part.paint;
    if (paint.material >= Material::Needles)
        return static_cast<std::uint8_t>(shareOf(partSeed) * 40);
    // For a creature, `progress` holds the stride, so its parts must be visible at any progress.
    if (paint.stage == 0 || (part.motion >= Motion::Torso && part.motion <= Motion::Head))
        return 0;
    if (paint.stage == lastStage)
        return Instance::complete;
    if (const std::optional<glm::vec2>& rises = design.rises) {
        const float share = std::clamp((height - rises->x) / std::max(rises->y - rises->x, 0.01F), 0.0F, 1.0F);
        return static_cast<std::uint8_t>(1 + share * (lastStage - 1) * progressPerStage);
    }
    const float risen = std::clamp(height / (height + 2), 0.0F, 1.0F);
    return static_cast<std::uint8_t>(1 + (static_cast<float>(paint.stage - 1) + risen) * progressPerStage);
}

glm::vec3 normalOf(const std::vector<glm::vec3>& corners)
{
    glm::vec3 area(0);
    for (std::size_t i = 2; i < corners.size(); ++i)
        area += glm::cross(corners[i - 1] - corners[0], corners[i] - corners[0]);
    return glm::length(area) > 0 ? glm::normalize(area) : glm::vec3(0, 1, 0);
}

void meshFace(Mesh& mesh, const Design& design, const Part& part, Face face, std::uint64_t partSeed,
              std::uint64_t faceSeed)
{
    float height = 0;
    for (glm::vec3& corner : face.corners) {
        corner = part.placement * glm::vec4(corner, 1);
        height = std::max(height, corner.y);
    }
    if (glm::determinant(part.placement) < 0)
        std::ranges::reverse(face.corners);

    const Paint& paint = face.isEnd && part.ends ? *part.ends : part.paint;
    const float shade =
        face.shade * (1 + part.variety * (0.85F * signedShare(faceSeed) + 0.6F * signedShare(partSeed)));
    const auto shaded = [&](std::uint8_t channel) {
        return static_cast<std::uint8_t>(std::clamp(static_cast<float>(channel) * shade, 0.0F, 255.0F));
    };
    Vertex vertex{.material = paint.material,
                  .motion = part.motion,
                  .appears =
                      appearanceOf(design, part, part.shape == Shape::Roof ? height : part.placement[3].y, partSeed),
                  .colour = {shaded(paint.colour.red), shaded(paint.colour.green), shaded(paint.colour.blue)}};
    vertex.setFacing(normalOf(face.corners));

    const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
    for (const glm::vec3& corner : face.corners) {
        vertex.setPlace(corner);
        mesh.vertices.push_back(vertex);
    }
    for (std::uint32_t i = 2; i < face.corners.size(); ++i)
        mesh.indices.insert(mesh.indices.end(), {first, first + i - 1, first + i});
}

Mesh meshOf(const Design& design, std::size_t level)
{
    const std::vector<Part>& parts = design.parts;
    Mesh mesh;
    for (std::size_t index = 0; index < parts.size(); ++index) {
        if ((parts[index].levels >> level & 1U) == 0)
            continue;
        const std::uint64_t seed = scramble(index + 1);
        std::uint64_t faceSeed = seed;
        for (Face& face : facesOf(parts[index], level, seed))
            meshFace(mesh, design, parts[index], std::move(face), seed, ++faceSeed);
    }
    bakeOcclusion(mesh);
    // Outer faces first, so that the depth test spares the shading of what they hide.
    std::vector<glm::vec3> places(mesh.vertices.size());
    std::ranges::transform(mesh.vertices, places.begin(), &Vertex::place);
    if (!places.empty()) {
        meshopt_optimizeOverdraw(mesh.indices.data(), mesh.indices.data(), mesh.indices.size(), &places[0].x,
                                 places.size(), sizeof(glm::vec3), 1.05F);
    }
    mesh.vertices.shrink_to_fit();
    mesh.indices.shrink_to_fit();
    return mesh;
}

/// The furthest from `centre` that the shader can carry a vertex.
float reachOf(const Vertex& vertex, glm::vec3 centre, glm::vec3 pivot)
{
    const glm::vec3 place = vertex.place();
    switch (vertex.motion) {
    case Motion::Still:
        return glm::distance(place, centre);
    case Motion::Sway:
    case Motion::Bob:
        return glm::distance(place, centre) + 0.2F * glm::length(place) + 0.1F;
    case Motion::Spin:
        return glm::distance(pivot, centre) + glm::distance(place, pivot);
    case Motion::Billboard:
        return glm::length(centre) + 4 * glm::length(place); // icons grow with distance
    default:
        return glm::distance(place, centre) + 1; // a limb, or a tool at the end of one
    }
}

void measure(Model& model)
{
    for (const Mesh& mesh : model.levels) {
        for (const Vertex& vertex : mesh.vertices) {
            model.bounds.include(vertex.place());
            model.jointed = model.jointed || vertex.motion > Motion::Sway;
            model.foliage = model.foliage || (vertex.isFoliage() && model.footprint.x == 0);
        }
    }
    model.sphere.centre.y = model.bounds.empty() ? 0 : model.bounds.centre().y;
    for (const Mesh& mesh : model.levels) {
        for (const Vertex& vertex : mesh.vertices)
            model.sphere.radius = std::max(model.sphere.radius, reachOf(vertex, model.sphere.centre, model.pivot));
    }
    model.sphere.radius += 0.05F; // for rounding, and for the merged meshes of far chunks
}

} // namespace

Model meshed(const Design& design)
{
    Model model = design.model;
    for (std::size_t level = 0; level < detailLevels; ++level)
        model.levels[level] = meshOf(design, level);
    measure(model);
    return model;
}

} // namespace steading::scene
