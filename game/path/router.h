// Regions and routes on a grid of step costs. It knows nothing of the game.
//
// Every answer depends on the grid alone, never on what was asked or changed before, so a router
// may be dropped and rebuilt at any tick. Queries fill caches: use a router on one thread at a time.
#pragma once

#include "game/base/cell.h"
#include "game/base/containers/grid.h"
#include "game/path/cost_map.h"
#include "game/path/link.h"

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

namespace steading::path {

class Router {
public:
    /// The longest side that a grid may have.
    static constexpr int sideLimit = 8192;

    Router();
    /// A cost of 0 is blocked; otherwise a cell is as slow to cross as its cost.
    explicit Router(const Grid<std::uint8_t>& costs);
    ~Router();
    Router(Router&& other) noexcept;
    Router& operator=(Router&& other) noexcept;
    /// With its caches as they are.
    Router(const Router& other);
    Router& operator=(const Router& other);

    /// 0 off the grid.
    [[nodiscard]] std::uint8_t cost(Cell cell) const { return m_map.contains(cell) ? m_map[cell] : std::uint8_t{0}; }

    /// What depended on the cell is mended when it is next needed. Off the grid, does nothing.
    void setCost(Cell cell, std::uint8_t cost);

    /// Replaces the links, whose ends must be on the grid. A trip may try each of them, so they should be few.
    void setLinks(std::span<const Link> links);
    [[nodiscard]] std::span<const Link> links() const;

    /// Cells share a number if there is a route between them. 0 for a blocked cell or off the grid.
    /// Numbers may change whenever a cell is blocked or opened, so do not keep them.
    [[nodiscard]] std::uint32_t region(Cell cell) const;
    [[nodiscard]] bool connected(Cell from, Cell to) const;

    /// Replaces `cells` with every cell from `from` to `to`, both included, or empties it and
    /// returns false. Steps go in eight directions and never cut a blocked corner. A link is one long step.
    bool findRoute(Cell from, Cell to, std::vector<Cell>& cells) const;

    /// What the route between two cells costs before it is straightened, which usually saves under a tenth; none if
    /// that is over `limit`, or there is no route. The limit only shortens the search: it never changes the cost that
    /// is given. The route of one of the last four trips that were given a cost needs no second search.
    [[nodiscard]] std::optional<Cost> walkingCost(Cell from, Cell to, Cost limit) const;

    /// Open cells share a number if they lie in one cluster and are joined inside it. 0 for a blocked cell or off
    /// the grid. Do not keep the numbers.
    [[nodiscard]] std::uint32_t patch(Cell cell) const;

    // These change no answer, only its cost. A cluster that the grid does not have is ignored.
    void buildAllTables();
    void forgetTable(std::uint32_t cluster);

    [[nodiscard]] const CostMap& map() const { return m_map; }
    [[nodiscard]] std::size_t bytesHeld() const;

private:
    struct Caches;

    CostMap m_map;
    std::unique_ptr<Caches> m_caches;
};

} // namespace steading::path
