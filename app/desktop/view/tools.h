// The tool in the player's hand. It asks the game what each gesture comes to, shows the answer, and on a click gives
// the order that was shown. It never snaps or checks anything itself.
#pragma once

#include "app/desktop/view/placing/hand.h"
#include "game/protocol/placing/order_preview.h"
#include "game/scene/viewer/overlay.h"
#include "panels/dock/panel.h"

#include <QObject>

#include <deque>

namespace steading::desktop {

class Tools : public QObject {
    Q_OBJECT

public:
    explicit Tools(PanelContext& context);

    [[nodiscard]] const Hand& hand() const { return m_hand; }
    [[nodiscard]] const Tool& tool() const { return m_hand.tool(); }
    [[nodiscard]] bool inHand() const { return !std::holds_alternative<std::monostate>(tool()); }
    /// A blueprint tool with no blueprint asks the player for one.
    void choose(Tool tool);
    /// Takes the move tool, and with it the building on this cell.
    void pickUp(Cell building);
    /// Clockwise, as seen from above.
    void turn(int degrees);
    /// Drops the drag or the road that has been begun, or else the tool. False if there was none of them.
    bool backOut();

    [[nodiscard]] bool onGrid() const { return m_hand.onGrid(); }
    [[nodiscard]] bool planning() const { return m_hand.planning(); }
    void setOnGrid(bool on);
    void setPlanning(bool on);

    /// Shows where an order would go, as long as the hand is empty.
    void suggest(std::optional<protocol::OrderPreview> order);

    /// No place means that the pointer is off the land.
    void pointAt(std::optional<Point> place, HeldKeys keys, Angle ofView);
    void press();
    void release();

    /// The game's newest answer about this tool, if the frame has one.
    [[nodiscard]] const protocol::OrderPreview* answerIn(const protocol::Frame& frame) const;
    /// What is added here counts as seen by the player.
    void show(scene::Overlay& overlay, const protocol::Frame& frame);
    /// Whether the answer to the very last movement has been drawn.
    [[nodiscard]] bool upToDate() const { return m_shown && m_shown->gesture == m_asked && m_clicks.empty(); }

signals:
    void chosen();
    /// The gesture has changed.
    void moved();
    /// The grid or planning has been switched on or off.
    void switched();
    void blueprintWanted();
    void copied(const steading::protocol::Blueprint& blueprint);

private:
    using Asked = std::shared_ptr<const protocol::Gesture>;

    void ask();
    void take(const protocol::Frame& frame);
    void click(protocol::Gesture gesture);
    void carryOut(const protocol::OrderPreview& preview);
    [[nodiscard]] std::optional<Angle> shownAngle() const;

    PanelContext& m_context;
    Hand m_hand;
    std::optional<protocol::OrderPreview> m_suggested;
    Asked m_asked;
    std::shared_ptr<const protocol::OrderPreview> m_shown;
    std::deque<Asked> m_clicks;      // Made where no ghost had been drawn yet. Each waits for its own answer.
    std::uint32_t m_firstStroke = 0; // Of this tool. Earlier answers are about another.
    std::shared_ptr<const protocol::Catalogue> m_game;
};

} // namespace steading::desktop
