// The plates that float over the view, and where each goes. In a small view they move aside or shrink before any hides.
#pragma once

#include "game/protocol/files.h"
#include "game/protocol/frame.h"
#include "game/protocol/reports/overlay.h"

#include <QObject>

#include <memory>

class QAction;
class QMenu;
class QRect;

namespace steading {
class PanelContext;
} // namespace steading

namespace steading::desktop {

class GameView;
class KeyBindings;
class Layouts;
class Tools;

class Hud : public QObject {
    Q_OBJECT

public:
    struct Menus {
        QMenu& main;
        QMenu& overlays;
        QAction& pause;
    };

    /// The plates become children of the view.
    Hud(PanelContext& context, GameView& view, Tools& tools, Layouts& layouts, const KeyBindings& keys, Menus menus);
    ~Hud() override;

    void setVisible(bool visible);
    /// Closes a story, the ending or the palette, drops the tool or clears the selection. False if there was nothing to
    /// back out of.
    bool backOut();

signals:
    // From the ending screen.
    void newTownWanted();
    void titleWanted();
    void startWanted(const steading::protocol::StartOptions& start);

private:
    struct Plates;
    /// What decides which plates show, apart from the size of the view and the selection.
    struct Occasion {
        bool guiding = false;
        bool scenario = false;
        bool hardship = false;
        bool ranked = false;
        bool question = false;
        protocol::MapOverlay overlay = protocol::MapOverlay::None;

        bool operator==(const Occasion&) const = default;
    };

    bool eventFilter(QObject* watched, QEvent* event) override;
    void connectPlates();
    void deselectIfGone(const protocol::Frame& frame);
    void setAdvising(bool advising);
    [[nodiscard]] Occasion occasion() const;
    [[nodiscard]] bool playing() const;

    void arrange();
    /// The part that no dock at the side takes. What is laid out in it stays where it is when one opens.
    [[nodiscard]] QRect clearOfDocks(QRect room) const;
    /// Each takes what it fills from the room of the columns beside it.
    void arrangeBottom(const QRect& room, QRect& left, QRect& right);
    void arrangeTop(const QRect& room, QRect& left, QRect& right);
    void arrangeButtons(QRect& left);
    void arrangeRight(QRect& room);
    void arrangeOverTheBar(const QRect& room);
    void arrangeLeft(QRect room, QRect right);
    /// Slides the valley aside if the card would lie over what it is about.
    void uncoverSelected();

    PanelContext& m_context;
    GameView& m_view;
    Tools& m_tools;
    Layouts& m_layouts;
    std::unique_ptr<Plates> m_plates;
    Occasion m_occasion;
    bool m_visible = false;
    bool m_advising = false;
};

} // namespace steading::desktop
