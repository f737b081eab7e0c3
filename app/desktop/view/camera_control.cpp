#include "app/desktop/view/camera_control.h"

#include "game/scene/viewer/picking.h"
#include "panels/theme/appearance.h"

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

struct Effect {
    glm::vec2 pan{};
    float turn = 0;
    float tilt = 0;
    float zoom = 0;
};

/// By CameraMove.
constexpr std::array<Effect, cameraMoves> effects{{{.pan = {0, 1}},
                                                   {.pan = {0, -1}},
                                                   {.pan = {-1, 0}},
                                                   {.pan = {1, 0}},
                                                   {.turn = -1},
                                                   {.turn = 1},
                                                   {.tilt = 1},
                                                   {.tilt = -1},
                                                   {.zoom = 1},
                                                   {.zoom = -1}}};
constexpr std::array<int, 4> arrows{Qt::Key_Up, Qt::Key_Down, Qt::Key_Left, Qt::Key_Right};

} // namespace

std::optional<CameraMove> CameraControl::moveOf(int key) const
{
    // On many keyboards the plus is this key with Shift.
    if (key == Qt::Key_Equal && std::ranges::count(m_keys, key) == 0) {
        key = Qt::Key_Plus;
    }
    if (const auto* chosen = std::ranges::find(m_keys, key); key != 0 && chosen != m_keys.end()) {
        return static_cast<CameraMove>(chosen - m_keys.begin());
    }
    if (const auto* arrow = std::ranges::find(arrows, key); arrow != arrows.end()) {
        return static_cast<CameraMove>(arrow - arrows.begin());
    }
    return std::nullopt;
}

bool CameraControl::press(int key)
{
    const bool bound = moveOf(key).has_value();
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
    for (const int key : m_held) {
        if (const std::optional<CameraMove> move = moveOf(key)) {
            const Effect& effect = effects.at(static_cast<std::size_t>(*move));
            pan += effect.pan;
            m_camera.turn(effect.turn * turnDegreesPerSecond * seconds);
            m_camera.tilt(effect.tilt * tiltDegreesPerSecond * seconds);
            m_camera.zoom(std::pow(zoomPerSecond, effect.zoom * seconds));
        }
    }
    if (pan != glm::vec2()) {
        m_followed = {};
        m_camera.pan(pan * picturesPerSecond * seconds);
    }
    if (turnsByItself()) {
        m_camera.turn(circlingDegreesPerSecond * seconds);
    }
    if (const auto place = m_followed ? scene::locate(scene, m_followed, blend) : std::nullopt) {
        m_camera.lookAt({place->x, place->z});
    }
    if (theme::appearance().reducedMotion) {
        m_camera.jumpTo(m_camera.goal());
    } else {
        m_camera.advance(seconds);
    }
}

bool CameraControl::turnsByItself() const
{
    return m_circling && !theme::appearance().reducedMotion;
}

bool CameraControl::moving() const
{
    return !m_camera.settled() || !m_held.empty() || m_edge != glm::vec2() || turnsByItself();
}

} // namespace steading::desktop
