// Lays flat shapes over the land, as plain coloured triangles. What is out of view is left out.
#pragma once

#include "game/scene/scene.h"
#include "game/scene/viewer/camera.h"
#include "game/scene/viewer/overlay.h"
#include "game/scene/viewer/overlay_mesh.h"

#include <array>

namespace steading::scene {

class Draper {
public:
    /// `pixel` is the width of one pixel at a distance of one cell.
    Draper(const Scene& scene, const Viewpoint& viewpoint, float pixel);

    std::vector<OverlayVertex> take() { return std::move(m_triangles); }

    void add(const TintedArea& area);
    void add(const GroundLine& path);
    void add(const GroundCircle& circle);

    void fill(const Footprint& footprint, Colour colour);
    void border(const Footprint& footprint, Colour colour);
    void line(glm::vec2 from, glm::vec2 to, Colour colour, float width);
    /// No more than a cell or two across, since only its corners follow the land.
    void quad(const std::array<glm::vec2, 4>& corners, Colour colour);

private:
    void fill(Area area, Colour colour);

    const Scene& m_scene;
    Frustum m_frustum;
    float m_pixel; ///< in cells, at the middle of the picture
    int m_stride;  ///< from afar, fewer and larger pieces will do
    std::vector<OverlayVertex> m_triangles;
};

} // namespace steading::scene
