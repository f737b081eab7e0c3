#include "app/desktop/view/view_input.h"

#include "app/desktop/settings/latin_key.h"
#include "app/desktop/settings/stored_settings.h"
#include "app/desktop/view/game_view.h"
#include "app/desktop/view/screen_edges.h"
#include "app/desktop/view/tools.h"
#include "game/scene/viewer/picking.h"

#include <QMouseEvent>

#include <algorithm>
#include <cmath>

namespace steading::desktop {
namespace {

constexpr double pixelsOfAClick = 5;
constexpr float degreesPerPixel = 0.25F;
constexpr float zoomPerNotch = 1.2F;
constexpr float unitsPerNotch = 120;

/// In eighths of a cell, so that the tremor of a hand does not ask the game anew. A roof hides the ground behind its
/// building, so where one is `seen`, the point is that building's middle.
std::optional<Point> pickPoint(const scene::Scene& scene, const scene::Ray& ray, EntityRef seen)
{
    constexpr int steps = 8;
    const std::optional<glm::vec3> ground =
        seen.kind == EntityKind::Building ? scene::locate(scene, seen) : scene::pickGround(scene, ray);
    if (!ground || std::min(ground->x, ground->z) < 0 ||
        std::max(ground->x, ground->z) >= static_cast<float>(scene.mapSide)) {
        return std::nullopt;
    }
    const auto inPoints = [](float cells) {
        return (2 * static_cast<int>(cells * steps) + 1) * Point::perCell / steps / 2;
    };
    return Point{inPoints(ground->x), inPoints(ground->z)};
}

} // namespace

ViewInput::ViewInput(GameView& view, Tools& tools, Selection& selection)
    : m_view(view), m_tools(tools), m_selection(selection)
{
    view.setMouseTracking(true);
    view.setFocusPolicy(Qt::StrongFocus);
    view.installEventFilter(this);
    // The land slides under a still pointer when the camera moves.
    connect(&view, &GameView::cameraMoved, this, &ViewInput::point);
    connect(&tools, &Tools::chosen, this, [this] {
        m_view.setCursor(m_tools.inHand() ? Qt::CrossCursor : Qt::ArrowCursor);
        point();
    });
}

bool ViewInput::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->isInputEvent() && m_view.scene() == nullptr) {
        return false;
    }
    switch (event->type()) {
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick:
        press(*static_cast<QMouseEvent*>(event));
        return true;
    case QEvent::MouseMove:
        move(*static_cast<QMouseEvent*>(event));
        return true;
    case QEvent::MouseButtonRelease:
        release(*static_cast<QMouseEvent*>(event));
        return true;
    case QEvent::Wheel:
        scroll(*static_cast<QWheelEvent*>(event));
        return true;
    case QEvent::NativeGesture:
        if (const auto* gesture = static_cast<QNativeGestureEvent*>(event);
            gesture->gestureType() == Qt::ZoomNativeGesture) {
            m_view.control().camera().zoom(1 + static_cast<float>(gesture->value()));
            m_view.wake();
        }
        return true;
    case QEvent::KeyPress:
    case QEvent::KeyRelease:
        return key(*static_cast<QKeyEvent*>(event));
    case QEvent::FocusOut:
        m_view.control().releaseAll();
        return false;
    case QEvent::Leave:
        m_pointer.reset();
        m_view.control().pushAtEdge({});
        point();
        return false;
    default:
        return false;
    }
}

void ViewInput::press(const QMouseEvent& event)
{
    if (m_press && m_press->button != event.button()) {
        // A second button during a drag calls it off.
        m_tools.backOut();
        m_press.reset();
        return;
    }
    m_press.reset();
    move(event);
    m_press = Press{event.button(), event.position(),
                    scene::pickGround(*m_view.scene(), m_view.rayThrough(event.position()))};
    if (event.button() == Qt::LeftButton && m_tools.inHand()) {
        m_tools.press();
    }
}

void ViewInput::move(const QMouseEvent& event)
{
    m_modifiers = event.modifiers();
    if (m_press && (event.position() - m_press->position).manhattanLength() > pixelsOfAClick) {
        m_press->dragging = true;
    }
    if (m_press && m_press->dragging) {
        drag(event.position());
    }
    m_pointer = event.position();
    pushAtEdge(event.position().toPoint());
    point();
}

void ViewInput::drag(QPointF to)
{
    scene::Camera& camera = m_view.control().camera();
    if (m_press->button == Qt::RightButton) {
        const QPointF moved = to - m_pointer.value_or(to);
        camera.turn(static_cast<float>(moved.x()) * degreesPerPixel);
        camera.tilt(static_cast<float>(moved.y()) * degreesPerPixel);
    } else if (m_press->ground && (m_press->button != Qt::LeftButton || !m_tools.inHand())) {
        // The land is held by a level plane through the point grabbed, so hills that pass do not jolt it.
        constexpr float shallowest = -0.05F;
        const scene::Ray ray = m_view.rayThrough(to);
        if (ray.direction.y < shallowest) {
            const glm::vec3 slip = *m_press->ground - ray.at((m_press->ground->y - ray.origin.y) / ray.direction.y);
            m_view.control().follow({});
            camera.shift({slip.x, slip.z});
        }
    }
    m_view.wake();
}

void ViewInput::release(const QMouseEvent& event)
{
    if (!m_press || m_press->button != event.button()) {
        return;
    }
    move(event);
    const bool clicked = !std::exchange(m_press, std::nullopt)->dragging;
    if (event.button() == Qt::LeftButton && m_tools.inHand()) {
        m_tools.release();
    } else if (event.button() == Qt::LeftButton && clicked) {
        const EntityRef entity =
            scene::pickEntity(*m_view.scene(), m_view.rayThrough(event.position()), m_view.blend());
        m_selection.select(entity ? Subject(entity) : Subject());
    } else if (event.button() == Qt::RightButton && clicked && !m_tools.backOut()) {
        m_selection.clear();
    }
}

void ViewInput::scroll(const QWheelEvent& event)
{
    scene::Camera& camera = m_view.control().camera();
    const bool twoFingers =
        event.device()->type() == QInputDevice::DeviceType::TouchPad && !event.pixelDelta().isNull();
    if (!twoFingers && event.modifiers().testFlag(Qt::ControlModifier) && m_tools.hand().canTurn()) {
        turnByWheel(event.angleDelta().y());
    } else if (twoFingers && !event.modifiers().testFlag(Qt::ControlModifier)) {
        m_view.control().follow({});
        camera.pan(glm::vec2(-event.pixelDelta().x(), event.pixelDelta().y()) / static_cast<float>(m_view.height()));
    } else {
        const auto ground = scene::pickGround(*m_view.scene(), m_view.rayThrough(event.position()));
        camera.zoom(std::pow(zoomPerNotch, static_cast<float>(event.angleDelta().y()) / unitsPerNotch),
                    ground ? std::optional(glm::vec2(ground->x, ground->z)) : std::nullopt);
    }
    m_view.wake();
}

void ViewInput::turnByWheel(int units)
{
    // A fine wheel sends a notch in many parts.
    constexpr int degreesPerNotch = 5;
    m_wheelUnits += units;
    const int notches = m_wheelUnits / static_cast<int>(unitsPerNotch);
    m_wheelUnits %= static_cast<int>(unitsPerNotch);
    if (notches != 0) {
        m_tools.turn(-notches * degreesPerNotch);
    }
}

bool ViewInput::key(const QKeyEvent& event)
{
    const bool down = event.type() == QEvent::KeyPress;
    if (event.key() == Qt::Key_Shift) {
        // Shift changes what a held key is called, so its release would never be matched.
        m_view.control().releaseAll();
        m_modifiers.setFlag(Qt::ShiftModifier, down);
        point();
        return false;
    }
    if (event.key() == Qt::Key_Control) {
        m_modifiers.setFlag(Qt::ControlModifier, down);
        point();
    }
    if (!down) {
        if (!event.isAutoRepeat()) {
            m_view.control().release(event.key());
            m_view.control().release(latinKeyOf(event));
        }
        return false;
    }
    m_view.wake();
    return !event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier) &&
           (m_view.control().press(event.key()) || m_view.control().press(latinKeyOf(event)));
}

void ViewInput::point()
{
    std::optional<Point> place;
    EntityRef hovered;
    if (const scene::Scene* scene = m_view.scene(); scene != nullptr && m_pointer) {
        STEADING_ZONE("picking");
        const scene::Ray ray = m_view.rayThrough(*m_pointer);
        if (m_tools.inHand()) {
            const bool picks = m_tools.hand().picksBuildings() && !(m_press && m_press->dragging);
            place = pickPoint(*scene, ray, picks ? scene::pickEntity(*scene, ray, m_view.blend()) : EntityRef());
        } else if (!m_press && !m_view.control().moving()) {
            hovered = scene::pickEntity(*scene, ray, m_view.blend());
        }
    }
    m_tools.pointAt(place, {m_modifiers.testFlag(Qt::ShiftModifier), m_modifiers.testFlag(Qt::ControlModifier)},
                    Angle::of(qRound(m_view.pose().yaw)));
    // Outlining every tree that the pointer crosses would only flicker.
    m_view.setHovered(hovered.kind == EntityKind::Feature ? EntityRef() : hovered);
}

void ViewInput::pushAtEdge(QPoint inView)
{
    const QWidget& window = *m_view.window();
    const glm::vec2 push = pushAtScreenEdge(m_view.mapTo(&window, inView), placeOnScreen(window));
    m_view.control().pushAtEdge(m_press || push == glm::vec2() || !setting::panAtEdges.get() ? glm::vec2() : push);
    if (m_view.control().moving()) {
        m_view.wake();
    }
}

} // namespace steading::desktop
