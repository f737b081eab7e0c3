// What the player's tools and the inspector lay over a scene. It is made afresh for each frame, beside the camera, and
// never reaches the simulation. All of it is draped over the land.
#pragma once

#include "game/base/geometry/footprint.h"
#include "game/scene/colour.h"
#include "game/scene/entity_ref.h"

#include <glm/vec2.hpp>

#include <optional>
#include <string>
#include <vector>

namespace steading::scene {

/// A building that has not been ordered yet.
struct Ghost {
    std::string key; ///< its key in the rules; a kind that is dragged to size shows its outline alone
    Footprint footprint;
    std::optional<Cell> entrance;
    float workRadius = 0; ///< in cells from its middle; 0 for none
    Colour colour = Colour::of(0xFFFFFF);
    bool refused = false; ///< crossed out
};

/// A dragged rectangle, one cell of a road line, or a run of cells in a region.
struct TintedArea {
    Area area;
    Colour fill;
    std::optional<Colour> border;
};

/// Points are in cells, so the middle of cell (3, 4) is (3.5, 4.5).
struct GroundLine {
    std::vector<glm::vec2> points;
    Colour colour;
    float width = 0.15F; ///< in cells, but never thinner than about a pixel
};

struct GroundCircle {
    glm::vec2 centre{};
    float radius = 0;
    Colour colour;
};

/// Unlike the rest of an overlay, these show almost as strongly through trees and roofs as in the open.
struct ToolMarks {
    std::vector<Ghost> ghosts;
    std::vector<TintedArea> areas;
    std::vector<GroundLine> lines;
    std::vector<GroundCircle> circles;
    std::vector<EntityRef> doomed; ///< trees and rocks that would have to go, sorted
    Colour doomedColour;
};

struct Overlay {
    EntityRef selected; ///< outlined, even behind trees and roofs
    EntityRef hovered;  ///< outlined faintly
    ToolMarks tool;
    std::vector<TintedArea> areas;
    std::vector<GroundLine> lines;
    std::vector<GroundCircle> circles;
};

} // namespace steading::scene
