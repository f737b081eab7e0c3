#include "game/scene/viewer/camera.h"

#include "game/scene/scene.h"

#include <glm/ext/matrix_clip_space.hpp>
#include <glm/ext/matrix_transform.hpp>
#include <glm/trigonometric.hpp>

#include <algorithm>
#include <cmath>

namespace steading::scene {
namespace {

constexpr float openingDistance = 68;
constexpr float fieldOfView = glm::radians(32.0F);
constexpr float easingPerSecond = 12;
constexpr float eyeClearance = 2.5F;

glm::vec2 forwardOf(float yaw)
{
    return {std::sin(glm::radians(yaw)), -std::cos(glm::radians(yaw))};
}

/// The mean height round a place, so that the camera does not bob over every bank that it crosses.
float restingHeight(const SurfaceHeight& surfaceAt, glm::vec2 place, float reach)
{
    float sum = 0;
    for (const float dz : {-reach, 0.0F, reach}) {
        for (const float dx : {-reach, 0.0F, reach}) {
            sum += surfaceAt(place + glm::vec2(dx, dz));
        }
    }
    return sum / 9;
}

float eased(float from, float to, float share, float closeEnough)
{
    return std::abs(to - from) < closeEnough ? to : from + (to - from) * share;
}

} // namespace

float CameraPose::distance() const
{
    return openingDistance / std::clamp(zoom, farthestZoom, closestZoom);
}

CameraPose openingView(Cell townCentre)
{
    const glm::vec2 centre = middleOf({townCentre, townCentre});
    return {.x = centre.x, .y = centre.y};
}

Ray Viewpoint::rayThrough(glm::vec2 place) const
{
    const glm::vec3 inView((2 * place.x - 1) / projection[0][0], (1 - 2 * place.y) / projection[1][1], -1);
    return {eye, glm::normalize(glm::transpose(glm::mat3(view)) * inView)};
}

std::optional<glm::vec2> Viewpoint::placeOf(glm::vec3 point) const
{
    const glm::vec4 clip = toClip() * glm::vec4(point, 1);
    if (clip.w <= 0) {
        return std::nullopt;
    }
    return glm::vec2(1 + clip.x / clip.w, 1 - clip.y / clip.w) * 0.5F;
}

Viewpoint viewpointOf(const CameraPose& pose, const Scene& scene, float aspect)
{
    return viewpointOf(pose, [&](glm::vec2 place) { return scene.surfaceAt(place); }, aspect);
}

Viewpoint viewpointOf(const CameraPose& pose, const SurfaceHeight& surfaceAt, float aspect)
{
    const float distance = pose.distance();
    const float tilt = glm::radians(std::clamp(pose.tilt, CameraPose::lowestTilt, CameraPose::highestTilt));
    const glm::vec2 middle(pose.x, pose.y);
    const glm::vec2 below = middle - forwardOf(pose.yaw) * (distance * std::cos(tilt));

    Viewpoint point;
    point.target = {middle.x, restingHeight(surfaceAt, middle, distance / 16), middle.y};
    const float height = std::max(point.target.y + distance * std::sin(tilt), surfaceAt(below) + eyeClearance);
    point.eye = {below.x, height, below.y};
    point.nearPlane = distance / 14;
    point.farPlane = distance * 2 + 360;
    point.view = glm::lookAt(point.eye, point.target, glm::vec3(0, 1, 0));
    point.projection = glm::perspective(fieldOfView, aspect, point.nearPlane, point.farPlane);
    return point;
}

void Camera::setMapSide(int cells)
{
    m_mapSide = static_cast<float>(cells);
    m_pose = limited(m_pose);
    m_goal = limited(m_goal);
}

void Camera::jumpTo(const CameraPose& pose)
{
    m_goal = limited(pose);
    m_pose = m_goal;
}

void Camera::glideTo(const CameraPose& pose)
{
    m_goal = limited(pose);
    m_pose.yaw = m_goal.yaw + std::remainder(m_pose.yaw - m_goal.yaw, 360.0F); // the short way round
}

void Camera::lookAt(glm::vec2 ground)
{
    m_goal.x = ground.x;
    m_goal.y = ground.y;
    m_goal = limited(m_goal);
}

void Camera::pan(glm::vec2 amount)
{
    const glm::vec2 forward = forwardOf(m_goal.yaw);
    const glm::vec2 right(-forward.y, forward.x);
    const float pictureHeight = 2 * m_goal.distance() * std::tan(fieldOfView / 2);
    lookAt(glm::vec2(m_goal.x, m_goal.y) + (right * amount.x + forward * amount.y) * pictureHeight);
}

void Camera::shift(glm::vec2 cells)
{
    lookAt(glm::vec2(m_pose.x, m_pose.y) + cells);
    m_pose.x = m_goal.x;
    m_pose.y = m_goal.y;
}

void Camera::turn(float degrees)
{
    m_goal.yaw += degrees;
}

void Camera::tilt(float degrees)
{
    m_goal.tilt += degrees;
    m_goal = limited(m_goal);
}

void Camera::zoom(float factor, std::optional<glm::vec2> anchor)
{
    const float before = m_goal.zoom;
    m_goal.zoom *= factor;
    m_goal = limited(m_goal);
    if (anchor) {
        lookAt(*anchor + (glm::vec2(m_goal.x, m_goal.y) - *anchor) * (before / m_goal.zoom));
    }
}

void Camera::advance(float seconds)
{
    const float share = 1 - std::exp(-easingPerSecond * seconds);
    m_pose.x = eased(m_pose.x, m_goal.x, share, 0.005F);
    m_pose.y = eased(m_pose.y, m_goal.y, share, 0.005F);
    m_pose.yaw = eased(m_pose.yaw, m_goal.yaw, share, 0.02F);
    m_pose.tilt = eased(m_pose.tilt, m_goal.tilt, share, 0.02F);
    // Easing the distance, like the position, is what holds a zoom's anchor still on the way.
    const float reach = eased(1 / m_pose.zoom, 1 / m_goal.zoom, share, 0.0002F);
    m_pose.zoom = reach == 1 / m_goal.zoom ? m_goal.zoom : 1 / reach;
}

CameraPose Camera::limited(CameraPose pose) const
{
    pose.x = std::clamp(pose.x, 0.0F, m_mapSide);
    pose.y = std::clamp(pose.y, 0.0F, m_mapSide);
    pose.zoom = std::clamp(pose.zoom, CameraPose::farthestZoom, CameraPose::closestZoom);
    pose.tilt = std::clamp(pose.tilt, CameraPose::lowestTilt, CameraPose::highestTilt);
    return pose;
}

} // namespace steading::scene
