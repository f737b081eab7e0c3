// The plates that float over the view, and where each goes. In a small view the less needed ones make way.
#pragma once

#include <QCoreApplication>
#include <QObject>

class QMenu;
class QWidget;

namespace steading {
class CardPanel;
class PanelContext;
} // namespace steading

namespace steading::desktop {

class BuildBar;
class FirstSteps;
class GameView;
class Layouts;
class Notices;
class Shelf;
class Tools;

class Hud : public QObject {
    Q_DECLARE_TR_FUNCTIONS(Hud)

public:
    struct Menus {
        QMenu& main;
        QMenu& overlays;
    };

    Hud(PanelContext& context, GameView& view, Tools& tools, Layouts& layouts, Menus menus);

    void setVisible(bool visible);
    /// Closes the shelf, drops the tool or clears the selection. False if there was nothing to back out of.
    bool backOut();

private:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void arrange();
    /// Each returns the edge of the room that it leaves.
    int arrangeTop(const QRect& room);
    int arrangeBottom(const QRect& room);

    PanelContext& m_context;
    GameView& m_view;
    Tools& m_tools;
    Layouts& m_layouts;
    Shelf* m_shelf;
    BuildBar* m_buildBar;
    QWidget* m_date;
    QWidget* m_stocks;
    QWidget* m_speed;
    QWidget* m_minimap;
    QWidget* m_townButtons;
    QWidget* m_hint;
    FirstSteps* m_firstSteps;
    Notices* m_notices;
    CardPanel* m_card;
    bool m_visible = false;
    bool m_guiding = false;
    bool m_compact = false;
};

} // namespace steading::desktop
