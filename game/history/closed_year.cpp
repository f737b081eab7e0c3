#include "game/history/closed_year.h"

#include "game/world/figures/time_sheet.h"
#include "game/world/queries.h"

namespace steading::history {
namespace {

KindYear lastYearOfKind(const World& world, BuildingKind kind)
{
    KindYear year{kind};
    TimeSum time;
    for (const BuildingId id : buildingsOf(world, kind)) {
        if (const WorkYear* last = world.state.buildingParts.lastYear.find(id); last && last->looksOpen > 0) {
            ++year.workplaces;
            time.add(last->time);
        }
    }
    year.time = time.sheet();
    return year;
}

} // namespace

ClosedYear closedYearOf(const World& world)
{
    const Rules& rules = *world.rules;
    ClosedYear year{world.state.tick};
    year.flows.reserve(world.state.town.flows.lines.size());
    for (const GoodsFlow& line : world.state.town.flows.lines)
        year.flows.push_back({line.key, line.total});
    for (const BuildingRule& rule : rules.buildings)
        if (rule.profession)
            if (const KindYear kind = lastYearOfKind(world, rules.buildings.kindOf(rule)); kind.workplaces > 0)
                year.kinds.push_back(kind);
    return year;
}

} // namespace steading::history
