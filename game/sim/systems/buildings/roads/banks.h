// The land as it will be once the condemned bridges are down: the banks, the spans that still join them, and the bank
// on which each citizen belongs. It describes the world as it was when it was made, and needs a condemned bridge.
#pragma once

#include "game/world/world.h"

#include <map>

namespace steading {

class Banks {
public:
    /// A bank, or a span between different banks. Zero for a cell that cannot be walked on.
    using Part = std::uint32_t;

    /// Condemned cells that adjoin, and so fall together; or the portals of a tunnel.
    struct Span {
        std::vector<RoadworkId> works;
        std::vector<Part> banks; ///< That it touches, sorted.
        Part part = 0;           ///< That of its bank, if it has only one.
    };

    explicit Banks(const World& world);

    const std::vector<Span>& spans() const { return m_spans; }
    Part partAt(Cell cell) const;

    /// The door of their home, unless that will have neither the town's centre nor a store for food on its bank. For
    /// everyone else the store for food nearest to the centre, or the centre. Only what they can now walk to counts.
    std::optional<Cell> placeOf(const Citizen& citizen);

    /// Whether the fall of this span alone would leave someone at `from` unable to reach the bank `to`.
    bool dependsOn(const Span& span, Part from, Part to) const;

private:
    void addSpan(RoadworkId first);
    void addPortals(const Tunnel& tunnel, Span& span);
    bool joined(Part from, Part to, const Span* without) const;
    std::optional<Cell> townPlaceFrom(Cell cell) const;

    const World& m_world;
    std::vector<Span> m_spans;
    std::map<RoadworkId, std::size_t> m_spanOf;
    std::vector<Cell> m_foodStores;                            ///< Their doors.
    std::vector<Part> m_livable;                               ///< Sorted.
    std::map<std::uint32_t, std::optional<Cell>> m_townPlaces; ///< By the present region.
};

} // namespace steading
