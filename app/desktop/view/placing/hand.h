// Makes gestures of the tool in hand, the pointer and its button. It deals in places on the map, and knows nothing of
// pixels, of Qt or of what the game has answered. hand.cpp follows the input, and hand_gestures.cpp reads the gesture
// off it.
#pragma once

#include "app/desktop/view/placing/road_clicks.h"
#include "app/desktop/view/placing/tool.h"
#include "game/orders/placement.h"
#include "game/protocol/catalogue.h"
#include "game/protocol/placing/gesture.h"

namespace steading::desktop {

struct HeldKeys {
    bool shift = false;   ///< Frees a building from all snapping. Any other tool takes its order back.
    bool control = false; ///< A drag turns the building, whatever else it would do.

    bool operator==(const HeldKeys&) const = default;
};

/// As the orders take it.
struct DraggedArea {
    Area corners;
    Angle angle;

    [[nodiscard]] Footprint footprint() const { return rectangleBetween(corners.min, corners.max, angle); }
};

/// Homes and ornaments.
[[nodiscard]] bool goesInRows(const protocol::BuildingInfo& info);

class Hand {
public:
    [[nodiscard]] const Tool& tool() const { return m_tool; }
    [[nodiscard]] HeldKeys keys() const { return m_keys; }
    [[nodiscard]] std::optional<Point> pointer() const { return m_pointer; }
    [[nodiscard]] const std::optional<RoadInHand>& road() const { return m_road.begun(); }
    [[nodiscard]] bool onGrid() const { return m_onGrid; }
    [[nodiscard]] bool planning() const { return m_planning; }
    [[nodiscard]] bool canTurn() const;
    [[nodiscard]] std::uint32_t stroke() const { return m_stroke; }
    /// From where the button went down to the pointer, which must be on the land. It is square to the picture, but
    /// to the map on the grid and for a district.
    [[nodiscard]] DraggedArea dragged() const;
    /// Whether the tool acts on the building that is seen under the pointer, and not on the ground behind it.
    [[nodiscard]] bool picksBuildings() const;

    /// `info` is that of the tool, if it is a kind of building.
    void take(Tool tool, const protocol::BuildingInfo& info = {});
    void setOnGrid(bool on);
    void setPlanning(bool on);
    /// `shown` is the ghost's angle, which a road may have given it.
    void turn(int degrees, std::optional<Angle> shown);
    /// That of the picture's lower edge on the map.
    void setViewAngle(Angle angle) { m_viewAngle = angle; }
    void holdAt(Angle angle);

    /// No place means that the pointer is off the land. False if nothing has changed.
    bool moveTo(std::optional<Point> place, HeldKeys keys);
    void press(std::optional<Angle> shown);
    /// The gesture to carry out, unless the click only began or bent a road.
    std::optional<protocol::Gesture> release();
    void continueRoad(const std::vector<Point>& laid);
    /// Goes back to how it was before a click that was refused.
    void tryAgain();
    /// Drops the drag, or the last click of a road. False if there was neither.
    bool backOut();

    [[nodiscard]] std::optional<protocol::Gesture> gesture() const;

private:
    using Shape = protocol::Gesture::Shape;

    [[nodiscard]] bool draggedOver(int points) const;
    [[nodiscard]] bool aiming() const;
    [[nodiscard]] protocol::Grip grip() const;
    [[nodiscard]] std::optional<Shape> shape() const;
    [[nodiscard]] Shape buildingShape(BuildingKind kind) const;
    [[nodiscard]] Shape roadShape(RoadKind kind) const;
    [[nodiscard]] Shape areaShape(AreaTool tool) const;

    Tool m_tool;
    protocol::BuildingInfo m_info;
    HeldKeys m_keys;
    bool m_onGrid = false;
    bool m_planning = false;
    std::optional<Point> m_pointer;
    std::optional<Point> m_anchor; // Where the button went down.
    RoadClicks m_road;
    Angle m_angle;
    Angle m_angleAtPress;
    Angle m_viewAngle;
    std::optional<Point> m_turnedAt; // Near here, the player's own angle beats a road's.
    // Until the pointer moves on, the ghost would only be refused for what it has just placed, which reads as a
    // failure; and the second half of a double click would place another beside it.
    std::optional<Cell> m_placedAt;
    std::uint32_t m_stroke = 0;
};

} // namespace steading::desktop
