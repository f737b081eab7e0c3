// The views from which one frame is drawn: the sun's cascades, the mirrored eye and the eye itself.
#pragma once

#include "game/scene/culling/quality_plan.h"
#include "game/scene/frame_stats.h"
#include "game/scene/planes.h"
#include "game/scene/viewer/camera.h"

namespace steading::scene {

/// A shadow, as the bounds of its caster swept along a line.
template <class Bounds>
struct Shade {
    Bounds bounds;
    glm::vec3 sweep{};
};

/// Tells which casters matter to a cascade. Most of those in its box shade nothing that is in the picture.
struct ShadowReach {
    glm::mat4 toPictureClip{1};
    Frustum picture{toPictureClip};
    glm::vec3 fall{};                     ///< how far a shadow travels for each cell that it drops
    float lowestGround = 0;               ///< in the picture
    float margin = 0;                     ///< for filtering and for the offset along the normal
    std::optional<glm::mat4> toFinerClip; ///< the cascade before this one, which serves wherever it reaches

    [[nodiscard]] Shade<Sphere> shadeOf(const Sphere& caster) const;
    [[nodiscard]] Shade<Box> shadeOf(const Box& caster) const;
    /// How far from the middle of the finer cascade a caster reaches, in its clip space, if there is one.
    [[nodiscard]] std::optional<float> extentInFiner(const Sphere& caster) const;
};

struct PassView {
    Pass pass = Pass::Scene;
    glm::mat4 toClip{1};
    glm::mat4 toCulledClip{1}; ///< maps the part of the view that can reach the picture
    glm::vec3 eye{};           ///< distances for detail are measured from here
    bool needed = true;        ///< false when nothing that it draws could be seen

    std::optional<ShadowReach> reach;

    [[nodiscard]] Frustum frustum() const;
    /// Those of the frustum.
    [[nodiscard]] Planes planes() const;
};

[[nodiscard]] PassView sceneView(const Viewpoint& viewpoint);

/// A shadow cascade is used out to this distance from its middle, in its clip space.
constexpr float cascadeEdge = 0.98F;

/// Ripples bend the reflection by at most this share of the picture.
constexpr float greatestRipple = 0.03F;

/// The view from under the water, narrowed to the part of the picture that has water in it.
[[nodiscard]] PassView reflectionView(const Viewpoint& viewpoint, const Scene& scene);

/// Nearest first. A cascade keeps its size while the camera pans and turns, and moves by whole texels, so that shadows
/// do not shimmer. All share one direction and one range of depth.
[[nodiscard]] std::vector<PassView> shadowViews(const Viewpoint& viewpoint, const Scene& scene, glm::vec3 toSun,
                                                const QualityPlan& plan);

} // namespace steading::scene
