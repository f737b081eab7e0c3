// Makes stretches of road out of clicks: a start, a point to bend through and an end, and then one click for each more.
#pragma once

#include "game/protocol/placing/gesture.h"

#include <optional>
#include <vector>

namespace steading::desktop {

/// A press and a release that are nearer than this make a click.
constexpr int shortestDrag = Point::perCell;

struct RoadInHand {
    Point from;
    std::optional<Point> through;
    std::optional<Point> heading; ///< Of the last stretch, where it ended.
};

class RoadClicks {
public:
    /// None before the first click.
    [[nodiscard]] const std::optional<RoadInHand>& begun() const { return m_road; }
    /// What a click would lay now.
    [[nodiscard]] protocol::gestures::Road stretch(RoadKind kind, Point pressed, Point pointer) const;

    /// Whether this click ends a stretch. On the grid no road bends.
    bool click(Point pressed, Point released, bool onGrid);
    /// Has the next stretch set out from the end of the line that the game laid.
    void continueFrom(const std::vector<Point>& laid);
    /// Goes back to how it was before a click that was refused.
    void tryAgain();
    /// Drops the bend, or else the road. False if none was begun.
    bool backOut();

private:
    std::optional<RoadInHand> m_road;
    std::optional<RoadInHand> m_beforeClick;
};

} // namespace steading::desktop
