// The mouse, the trackpad and held keys in the game view: they move the camera, work the tool in hand, or select.
#pragma once

#include "game/scene/geometry.h"

#include <QObject>
#include <QPointF>

#include <optional>

class QKeyEvent;
class QMouseEvent;
class QWheelEvent;

namespace steading {
class Selection;
}

namespace steading::desktop {

class GameView;
class Tools;

class ViewInput : public QObject {
public:
    /// Destroy it before the view, which still sends mouse events while it is being torn down.
    ViewInput(GameView& view, Tools& tools, Selection& selection);

private:
    struct Press {
        Qt::MouseButton button = Qt::NoButton;
        QPointF position;
        std::optional<glm::vec3> ground;
        bool dragging = false;
    };

    bool eventFilter(QObject* watched, QEvent* event) override;
    void press(const QMouseEvent& event);
    void move(const QMouseEvent& event);
    void release(const QMouseEvent& event);
    void scroll(const QWheelEvent& event);
    bool key(const QKeyEvent& event);

    void drag(QPointF to);
    void turnByWheel(int units);
    void point();
    void pushAtEdge(QPoint inView);

    GameView& m_view;
    Tools& m_tools;
    Selection& m_selection;
    std::optional<QPointF> m_pointer;
    Qt::KeyboardModifiers m_modifiers;
    std::optional<Press> m_press;
    int m_wheelUnits = 0;
};

} // namespace steading::desktop
