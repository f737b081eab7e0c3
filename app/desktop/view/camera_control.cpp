#include "app/desktop/view/camera_control.h"

#include "game/scene/picking.h"

#include <Qt>

#include <algorithm>
#include <array>
#include <cmath>

namespace steading::desktop {
namespace {

constexpr float picturesPerSecond = 0.9F;
constexpr float turnDegreesPerSecond = 100;
constexpr float tiltDegreesPerSecond = 45;
constexpr float zoomPerSecond = 3;
constexpr float circlingDegreesPerSecond = 2;

struct Binding {
    Qt::Key key;
    glm::vec2 pan{};
    float turn = 0;
    float tilt = 0;
    float zoom = 0;
};

constexpr std::array<Binding, 15> bindings{{
    {.key = Qt::Key_W, .pan = {0, 1}},
    {.key = Qt::Key_Up, .pan = {0, 1}},
    {.key = Qt::Key_S, .pan = {0, -1}},
    {.key = Qt::Key_Down, .pan = {0, -1}},
    {.key = Qt::Key_A, .pan = {-1, 0}},
    {.key = Qt::Key_Left, .pan = {-1, 0}},
    {.key = Qt::Key_D, .pan = {1, 0}},
    {.key = Qt::Key_Right, .pan = {1, 0}},
    {.key = Qt::Key_Q, .turn = -1},
    {.key = Qt::Key_E, .turn = 1},
    {.key = Qt::Key_PageUp, .tilt = 1},
    {.key = Qt::Key_PageDown, .tilt = -1},
    {.key = Qt::Key_Plus, .zoom = 1},
    {.key = Qt::Key_Equal, .zoom = 1},
    {.key = Qt::Key_Minus, .zoom = -1},
}};

} // namespace

bool CameraControl::press(int key)
{
    const bool bound = std::ranges::count(bindings, key, &Binding::key) > 0;
    if (bound) {
        m_held.insert(key);
    }
    return bound;
}

void CameraControl::releaseAll()
{
    m_held.clear();
    m_edge = {};
}

void CameraControl::advance(float seconds, const scene::Scene& scene, float blend)
{
    glm::vec2 pan = m_edge;
    for (const Binding& binding : bindings) {
        if (m_held.contains(binding.key)) {
            pan += binding.pan;
            m_camera.turn(binding.turn * turnDegreesPerSecond * seconds);
            m_camera.tilt(binding.tilt * tiltDegreesPerSecond * seconds);
            m_camera.zoom(std::pow(zoomPerSecond, binding.zoom * seconds));
        }
    }
    if (pan != glm::vec2()) {
        m_followed = {};
        m_camera.pan(pan * picturesPerSecond * seconds);
    }
    if (m_circling) {
        m_camera.turn(circlingDegreesPerSecond * seconds);
    }
    if (const auto place = m_followed ? scene::locate(scene, m_followed, blend) : std::nullopt) {
        m_camera.lookAt({place->x, place->z});
    }
    m_camera.advance(seconds);
}

bool CameraControl::moving() const
{
    return !m_camera.settled() || !m_held.empty() || m_edge != glm::vec2() || m_circling;
}

} // namespace steading::desktop
