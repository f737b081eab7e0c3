// What lies under the pointer, found in the scene alone. Get the ray from Viewpoint::rayThrough.
#pragma once

#include "game/scene/scene.h"

namespace steading::scene {

/// Where the ray first meets land or water, which may be past the playable edge.
[[nodiscard]] std::optional<glm::vec3> pickGround(const Scene& scene, const Ray& ray);

/// The playable cell there.
[[nodiscard]] std::optional<Cell> pickCell(const Scene& scene, const Ray& ray);

/// The nearest thing that the ray meets, or else the building or field whose ground it meets, or none. People and
/// animals are small and moving, so a near miss counts, and they are found behind trees.
[[nodiscard]] EntityRef pickEntity(const Scene& scene, const Ray& ray, float blend = 1);

/// Where an entity is drawn, for following it. Nothing if it is gone, indoors or out of sight.
[[nodiscard]] std::optional<glm::vec3> locate(const Scene& scene, EntityRef entity, float blend = 1);

} // namespace steading::scene
