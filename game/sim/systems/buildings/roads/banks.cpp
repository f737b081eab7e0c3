#include "game/sim/systems/buildings/roads/banks.h"

#include "game/sim/systems/buildings/roads/roadworks.h"
#include "game/world/queries.h"
#include "game/world/roads/tunnels.h"

namespace steading {
namespace {

/// Above the number of any region.
constexpr Banks::Part firstSpanPart = 1U << 31;

void addOnce(std::vector<Banks::Part>& sorted, Banks::Part part)
{
    if (const auto at = std::ranges::lower_bound(sorted, part); at == sorted.end() || *at != part)
        sorted.insert(at, part);
}

} // namespace

Banks::Banks(const World& world) : m_world(world)
{
    for (const RoadworkId id : world.derived.condemnedBridges)
        if (!m_spanOf.contains(id))
            addSpan(id);
    buildingsIn(world, BuildingRole::Store).forEachIn(mapArea(world), [&](BuildingId id) {
        const Building& store = world.state.buildings[id];
        if (tallyOf(world, id).food > 0 || std::ranges::count((*world.rules)[store.kind].stores, Storage::Food) > 0) {
            m_foodStores.push_back(store.door);
            addOnce(m_livable, partAt(store.door));
        }
    });
    addOnce(m_livable, partAt(world.state.town.centre));
}

void Banks::addSpan(RoadworkId first)
{
    const std::size_t index = m_spans.size();
    Span span{{first}};
    m_spanOf[first] = index;
    const Tunnel* tunnel = tunnelAt(m_world.state, m_world.state.roadworks[first].cell);
    if (tunnel)
        addPortals(*tunnel, span);
    for (std::size_t next = 0; next < span.works.size() && !tunnel; ++next) {
        for (std::size_t side = 0; side < neighbourSteps.size(); side += 2) {
            const Cell cell = m_world.state.roadworks[span.works[next]].cell + neighbourSteps[side];
            if (const Part bank = m_world.derived.routerWithoutCondemned->region(cell))
                addOnce(span.banks, bank);
            else if (isCondemnedBridge(m_world, cell) &&
                     m_spanOf.emplace(occupantsOf(m_world, cell).roadwork, index).second)
                span.works.push_back(occupantsOf(m_world, cell).roadwork);
        }
    }
    span.part = span.banks.size() == 1 ? span.banks.front() : firstSpanPart + static_cast<Part>(index);
    m_spans.push_back(std::move(span));
}

void Banks::addPortals(const Tunnel& tunnel, Span& span)
{
    for (const Cell portal : {tunnel.from, tunnel.to}) {
        if (const Part bank = m_world.derived.routerWithoutCondemned->region(portal))
            addOnce(span.banks, bank);
        const RoadworkId id = occupantsOf(m_world, portal).roadwork;
        if (id && !m_world.state.roadworks[id].kind && m_spanOf.emplace(id, m_spans.size()).second)
            span.works.push_back(id);
    }
}

Banks::Part Banks::partAt(Cell cell) const
{
    if (const Part bank = m_world.derived.routerWithoutCondemned->region(cell))
        return bank;
    return isCondemnedBridge(m_world, cell) ? m_spans[m_spanOf.at(occupantsOf(m_world, cell).roadwork)].part : 0;
}

std::optional<Cell> Banks::townPlaceFrom(Cell cell) const
{
    const Cell centre = m_world.state.town.centre;
    std::optional<std::pair<int, Cell>> best;
    for (const Cell door : m_foodStores)
        if (const std::pair rank(walkingDistance(centre, door), door);
            (!best || rank < *best) && connected(m_world, cell, door))
            best = rank;
    if (best)
        return best->second;
    return partAt(centre) < firstSpanPart && connected(m_world, cell, centre) ? std::optional(centre) : std::nullopt;
}

std::optional<Cell> Banks::placeOf(const Citizen& citizen)
{
    const Building* home = m_world.state.buildings.find(citizen.home);
    const bool canGoHome = home && connected(m_world, citizen.cell, home->door);
    if (canGoHome && std::ranges::binary_search(m_livable, partAt(home->door)))
        return home->door;
    const auto [known, isNew] = m_townPlaces.try_emplace(m_world.derived.router->region(citizen.cell));
    if (isNew)
        known->second = townPlaceFrom(citizen.cell);
    return !known->second && canGoHome ? home->door : known->second;
}

bool Banks::joined(Part from, Part to, const Span* without) const
{
    std::vector<Part> reached{from};
    for (std::size_t before = 0; std::exchange(before, reached.size()) != reached.size();) {
        const auto isReached = [&](Part part) { return std::ranges::binary_search(reached, part); };
        for (const Span& span : m_spans)
            if (&span != without && (isReached(span.part) || std::ranges::any_of(span.banks, isReached)))
                for (const Part bank : span.banks)
                    addOnce(reached, bank);
    }
    return std::ranges::binary_search(reached, to);
}

bool Banks::dependsOn(const Span& span, Part from, Part to) const
{
    const auto isCutOff = [&](Part part) { return !joined(part, to, &span); };
    // Whoever is on it when it falls may be put ashore at any end.
    return joined(from, to, nullptr) &&
           (from == span.part ? std::ranges::any_of(span.banks, isCutOff) : isCutOff(from));
}

} // namespace steading
