#include "game/world/invariants.h"

#include "game/base/enum_keys.h"
#include "game/profile/zone.h"
#include "game/world/audit/audit.h"
#include "game/world/council/decisions.h"
#include "game/world/figures/figure_faults.h"
#include "game/world/logistics/logistics_faults.h"
#include "game/world/queries.h"
#include "game/world/shape.h"

#include <fmt/format.h>

namespace steading {
namespace {

template <class Row>
void auditRows(Audit& audit, std::string_view table, const Pool<Row>& pool)
{
    for (const Row& row : pool) {
        if (!audit.fault.empty())
            return;
        if (const char* fault = faultOf(audit, row))
            audit.fault = fmt::format("{}[{}]{}", table, pool.idOf(row).index(), fault);
    }
}

/// Stops at the first fault.
void auditState(Audit& audit)
{
    const Rules& rules = audit.rules;
    const State& state = audit.state;
    auditRows(audit, "buildings", state.buildings);
    auditRows(audit, "features", state.features);
    auditRows(audit, "herds", state.herds);
    auditRows(audit, "roadworks", state.roadworks);
    auditRows(audit, "claims", state.claims);
    if (audit.fault.empty())
        audit.costs = stepCosts(rules, state);
    auditRows(audit, "citizens", state.citizens);
    if (audit.fault.empty() && audit.strict)
        auditRoom(audit);
    if (audit.fault.empty())
        auditLand(audit);
    if (audit.fault.empty())
        auditParts(audit);
    if (audit.fault.empty())
        audit.fault = faultInCouncil(rules, state.town.council);
    if (audit.fault.empty())
        audit.fault = faultInFigures(state);
    if (audit.fault.empty())
        audit.fault = faultOfLogistics(rules, state);
    if (audit.fault.empty())
        auditRegion(audit);
    if (audit.fault.empty())
        auditTown(audit);
}

Result<> checkDerived(const World& world)
{
    const World fresh = makeWorld(world.rules, world.state);
    for (std::size_t role = 0; role < enumSize<BuildingRole>; ++role)
        if (!(fresh.derived.buildings[role] == world.derived.buildings[role]))
            return diagnostic(fmt::format(
                "the index of buildings in the role '{}' differs from its rebuild: one was changed without reindex()",
                enumKeys<BuildingRole>()[role]));
    if (!(static_cast<const Indexes&>(fresh.derived) == world.derived))
        return diagnostic("the derived indexes differ from their rebuild");
    for (const Cell cell : mapArea(world))
        if (fresh.derived.router->cost(cell) != world.derived.router->cost(cell))
            return diagnostic(fmt::format("the step cost at {} {} differs from its rebuild", cell.x, cell.y));

    if (!std::ranges::equal(fresh.derived.router->links(), world.derived.router->links()))
        return diagnostic("the router's tunnels differ from their rebuild");

    if (fresh.derived.routerWithoutCondemned)
        for (const Cell cell : mapArea(world))
            if (fresh.derived.routerWithoutCondemned->cost(cell) != world.derived.routerWithoutCondemned->cost(cell))
                return diagnostic("the map without its condemned bridges differs from its rebuild");

    const std::vector<Alarm> alarms = world.derived.alarms.all();
    for (const Alarm& due : fresh.derived.alarms.all())
        if (!std::ranges::binary_search(alarms, due))
            return diagnostic(fmt::format("citizens[{}] would never wake", due.citizen.index()));
    return {};
}

} // namespace

Result<> checkState(const Rules& rules, const State& state, Rigour rigour)
{
    if (Result<> shape = checkShape(rules, state); !shape)
        return shape;
    Audit audit{rules, state, rigour == Rigour::Sound};
    auditState(audit);
    return audit.fault.empty() ? Result<>() : diagnostic(audit.fault);
}

Result<> checkInvariants(const World& world)
{
    STEADING_ZONE("invariants");
    if (Result<> state = checkState(*world.rules, world.state); !state)
        return state;
    return checkDerived(world);
}

} // namespace steading
