#include "game/sim/orders/cut_off.h"

#include "game/sim/systems/buildings/roads/roadworks.h"
#include "game/world/queries.h"

namespace steading {
namespace {

/// Ground that is held for a move or a wall is open until that comes, and closed after. It has no door to leave it by,
/// so land must stay joined both ways.
enum class HeldGround : std::uint8_t { Closed, Open };

/// A search of the cells round one footprint. People never walk between two corners, so only sides join cells.
class OpenLandAround {
public:
    OpenLandAround(const World& world, const Footprint& footprint, const Assumed& assumed, HeldGround held)
        : m_world(world), m_footprint(footprint), m_assumed(assumed), m_held(held)
    {
    }

    bool fallApart()
    {
        if (isOpenAllRound())
            return false;
        m_window = m_footprint.bounds().grown(longestDetour);
        m_marks = Grid<CellMark>::filled(m_window.width(), m_window.height());
        close(m_footprint);
        for (const auto& [kind, place] : m_assumed.placed)
            if (const BuildingRule& rule = (*m_world.rules)[kind];
                rule.solid && !place.area.within(m_window).empty() && (rule.isRoofed() || closesHeldGround()))
                close(place.footprint);
        const std::vector<Cell> sides = markSides();
        return !sides.empty() && !reachesAll(sides.front(), sides.size());
    }

    bool metHeldGround() const { return m_metHeldGround; }

private:
    enum class CellMark : std::uint8_t { None, Side, Done };

    bool closesHeldGround()
    {
        m_metHeldGround = true;
        return m_held == HeldGround::Closed;
    }

    bool isClosedBy(const Building& building, Cell cell)
    {
        const BuildingRule& rule = (*m_world.rules)[building.kind];
        const bool isHeld = isHeldForMove(m_world, cell) || (rule.isOrnament() && building.stage == Stage::Clearing);
        return rule.solid && (!isHeld || closesHeldGround());
    }

    bool staysOpen(Cell cell)
    {
        const Building* building = buildingAt(m_world, cell);
        if (building && m_world.state.buildings.idOf(*building) == m_assumed.lifted)
            return openStepCost(*m_world.rules, m_world.state, cell) != 0;
        const bool closed = building && isClosedBy(*building, cell);
        return !closed && passable(m_world, cell) && !isCondemnedBridge(m_world, cell);
    }

    bool isOpenAllRound()
    {
        const Area ring = m_footprint.bounds().grown(1);
        for (const Cell cell : ring)
            if (!staysOpen(cell))
                return false;
        return std::ranges::all_of(m_assumed.placed,
                                   [&](const Assumed::Placed& other) { return other.place.area.within(ring).empty(); });
    }

    CellMark& markAt(Cell cell) { return m_marks[cell - m_window.min]; }

    void close(const Footprint& footprint)
    {
        for (const Cell cell : footprint.cells())
            if (m_window.contains(cell))
                markAt(cell) = CellMark::Done;
    }

    std::vector<Cell> markSides()
    {
        std::vector<Cell> sides;
        for (const Cell cell : m_footprint.cells()) {
            for (const Cell step : sideSteps) {
                if (const Cell side = cell + step; markAt(side) == CellMark::None && staysOpen(side)) {
                    markAt(side) = CellMark::Side;
                    sides.push_back(side);
                }
            }
        }
        return sides;
    }

    /// The nearest first, so that the usual search ends a few cells from the walls.
    bool reachesAll(Cell first, std::size_t sides)
    {
        std::vector<Cell> reached{first};
        markAt(first) = CellMark::Done;
        --sides;
        for (std::size_t index = 0; index < reached.size() && sides > 0; ++index) {
            for (const Cell step : sideSteps) {
                const Cell next = reached[index] + step;
                if (!m_window.contains(next) || markAt(next) == CellMark::Done || !staysOpen(next))
                    continue;
                sides -= std::exchange(markAt(next), CellMark::Done) == CellMark::Side ? 1U : 0U;
                reached.push_back(next);
            }
        }
        return sides == 0;
    }

    const World& m_world;
    const Footprint& m_footprint;
    const Assumed& m_assumed;
    HeldGround m_held;
    bool m_metHeldGround = false;
    Area m_window;
    Grid<CellMark> m_marks;
};

} // namespace

bool wouldCutOff(const World& world, const Footprint& footprint, const Assumed& assumed)
{
    OpenLandAround later(world, footprint, assumed, HeldGround::Closed);
    return later.fallApart() ||
           (later.metHeldGround() && OpenLandAround(world, footprint, assumed, HeldGround::Open).fallApart());
}

} // namespace steading
