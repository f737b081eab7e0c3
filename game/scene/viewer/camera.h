// Where the player looks from. A CameraPose is a plain value that scripts and profiles keep; a Camera eases one pose
// towards another; a Viewpoint is a pose resolved against the land and the shape of the picture.
#pragma once

#include "game/base/cell.h"
#include "game/scene/geometry.h"

#include <functional>

namespace steading::scene {

struct Scene;

struct CameraPose {
    static constexpr float farthestZoom = 0.12F;
    static constexpr float closestZoom = 8;
    static constexpr float lowestTilt = 12;
    static constexpr float highestTilt = 85;

    float x = 0; ///< the ground at the middle of the picture, in cells
    float y = 0;
    float zoom = 1;  ///< 1 is the opening view, 2 twice as close
    float yaw = -28; ///< degrees clockwise from looking north (towards smaller y)
    float tilt = 40; ///< degrees below the horizon

    /// From the eye to the middle of the picture, in cells.
    [[nodiscard]] float distance() const;
    bool operator==(const CameraPose&) const = default;
};

/// Where every game begins.
[[nodiscard]] CameraPose openingView(Cell townCentre);

/// Places in the picture run from (0, 0) at the top left to (1, 1), so that no caller mixes kinds of pixel.
struct Viewpoint {
    glm::vec3 eye{};
    glm::vec3 target{};
    glm::mat4 view{1};
    glm::mat4 projection{1};
    float nearPlane = 0;
    float farPlane = 0;

    [[nodiscard]] glm::mat4 toClip() const { return projection * view; }
    [[nodiscard]] Ray rayThrough(glm::vec2 place) const;
    /// Nothing for a point behind the eye. The place may lie outside the picture.
    [[nodiscard]] std::optional<glm::vec2> placeOf(glm::vec3 point) const;
};

/// The aspect is the picture's width over its height. The eye is kept above the land.
[[nodiscard]] Viewpoint viewpointOf(const CameraPose& pose, const Scene& scene, float aspect);
/// The same where there is no scene yet, from the height of the land or the water over a place.
using SurfaceHeight = std::function<float(glm::vec2)>;
[[nodiscard]] Viewpoint viewpointOf(const CameraPose& pose, const SurfaceHeight& surfaceAt, float aspect);

/// Every control moves the goal, within limits; advance() brings the pose after it.
class Camera {
public:
    [[nodiscard]] const CameraPose& pose() const { return m_pose; }
    [[nodiscard]] const CameraPose& goal() const { return m_goal; }
    [[nodiscard]] bool settled() const { return m_pose == m_goal; }

    /// Keeps the camera over a map of this many cells a side.
    void setMapSide(int cells);

    void jumpTo(const CameraPose& pose);
    void glideTo(const CameraPose& pose);
    /// Glides to a place, keeping zoom and angles. Call it every frame to follow something.
    void lookAt(glm::vec2 ground);

    /// Moves right (x) and forwards (y) by about so many picture heights, whatever the zoom.
    void pan(glm::vec2 amount);
    /// Moves at once by so many cells. To drag the land, pass the ground grabbed less the ground now under the pointer.
    void shift(glm::vec2 cells);
    void turn(float degrees);
    void tilt(float degrees);
    /// A factor above 1 moves closer. The anchor, a point on the ground, stays where it is in the picture.
    void zoom(float factor, std::optional<glm::vec2> anchor = std::nullopt);

    /// Eases by the same amount in the same time, whatever the frame rate.
    void advance(float seconds);

private:
    [[nodiscard]] CameraPose limited(CameraPose pose) const;

    CameraPose m_pose;
    CameraPose m_goal;
    float m_mapSide = std::numeric_limits<float>::max();
};

} // namespace steading::scene
