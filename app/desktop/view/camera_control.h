// Drives the camera from held keys, the screen's edge, and whatever it has been told to follow.
#pragma once

#include "game/scene/entity_ref.h"
#include "game/scene/viewer/camera.h"

#include <array>
#include <cstdint>
#include <optional>
#include <set>

namespace steading::desktop {

enum class CameraMove : std::uint8_t { Forward, Back, Left, Right, TurnLeft, TurnRight, TiltUp, TiltDown, In, Out };
constexpr std::size_t cameraMoves = static_cast<std::size_t>(CameraMove::Out) + 1;

class CameraControl {
public:
    [[nodiscard]] scene::Camera& camera() { return m_camera; }
    [[nodiscard]] const scene::Camera& camera() const { return m_camera; }

    /// Keys are Qt::Key, or 0 for none. The arrows move the camera whatever these are.
    void setKey(CameraMove move, int key) { m_keys.at(static_cast<std::size_t>(move)) = key; }
    /// False if that key does not move the camera.
    bool press(int key);
    void release(int key) { m_held.erase(key); }
    void releaseAll();
    /// Each part is -1, 0 or 1: to the right, and forwards.
    void pushAtEdge(glm::vec2 direction) { m_edge = direction; }

    /// Until the player pans. None stops following.
    void follow(EntityRef entity) { m_followed = entity; }
    [[nodiscard]] EntityRef followed() const { return m_followed; }
    /// Turns slowly round, behind the title screen.
    void setCircling(bool circling) { m_circling = circling; }
    [[nodiscard]] bool circling() const { return m_circling; }

    void advance(float seconds, const scene::Scene& scene, float blend);
    /// Whether it needs further frames to come to rest.
    [[nodiscard]] bool moving() const;

private:
    [[nodiscard]] std::optional<CameraMove> moveOf(int key) const;
    [[nodiscard]] bool turnsByItself() const;

    scene::Camera m_camera;
    std::array<int, cameraMoves> m_keys{};
    std::set<int> m_held;
    glm::vec2 m_edge{};
    EntityRef m_followed;
    bool m_circling = false;
};

} // namespace steading::desktop
