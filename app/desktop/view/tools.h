// The tool in the player's hand, and the order that it would give where the pointer is. It deals in cells, and knows
// nothing of pixels or OpenGL. The game says what would become of the order; the tool never checks it itself.
#pragma once

#include "game/scene/viewer/overlay.h"
#include "panels/dock/panel.h"

#include <QObject>

#include <optional>
#include <variant>

namespace steading::desktop {

enum class AreaTool : std::uint8_t { Demolish, Prioritise };

/// An empty hand selects. Otherwise it places a building, lays a road, marks land to clear, or acts on an area.
using Tool = std::variant<std::monostate, BuildingKind, RoadKind, Clearable, AreaTool>;

/// With Shift held, a tool takes back what it would otherwise order.
enum class Sense : std::uint8_t { Give, TakeBack };

class Tools : public QObject {
    Q_OBJECT

public:
    explicit Tools(PanelContext& context) : m_context(context) {}

    [[nodiscard]] const Tool& tool() const { return m_tool; }
    [[nodiscard]] bool inHand() const { return !std::holds_alternative<std::monostate>(m_tool); }
    void choose(Tool tool);
    void rotate();
    /// Drops the drag, or else the tool. False if there was neither.
    bool backOut();

    /// Shows where an order would go, as long as the hand is empty.
    void suggest(std::optional<protocol::OrderPreview> order);

    /// No cell means that the pointer is off the land.
    void pointAt(std::optional<Cell> cell, Sense sense);
    void press();
    void release();

    [[nodiscard]] std::optional<Command> order() const;
    /// The game's answer about the order, if the frame has one for this tool.
    [[nodiscard]] const protocol::OrderPreview* previewIn(const protocol::Frame& frame) const;
    void addTo(scene::Overlay& overlay, const protocol::Frame& frame) const;

signals:
    void chosen();
    /// The order under the pointer has changed.
    void moved();

private:
    [[nodiscard]] orders::Build buildOrder(BuildingKind kind) const;
    [[nodiscard]] Area draggedArea() const { return Area::between(m_anchor.value_or(*m_cell), *m_cell); }
    void preview();

    PanelContext& m_context;
    Tool m_tool;
    std::optional<protocol::OrderPreview> m_suggested;
    Facing m_facing = Facing::South;
    Sense m_sense = Sense::Give;
    std::optional<Cell> m_cell;
    std::optional<Cell> m_anchor; // Where the drag began.
    // Until the pointer moves on, the ghost would only be refused for what it has just placed, which reads as a
    // failure.
    bool m_justGiven = false;
};

} // namespace steading::desktop
