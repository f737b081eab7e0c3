// Makes the report of the town's people. It walks every citizen.
#include "game/protocol/reports/people.h"

#include "game/reports/world_report.h"
#include "game/world/citizen_queries.h"
#include "game/world/queries.h"

#include <algorithm>

namespace steading::reports {
namespace {

protocol::PeopleReport peopleOf(const World& world)
{
    using protocol::PeopleReport;
    PeopleReport report;
    for (const Citizen& citizen : world.state.citizens) {
        const auto band = static_cast<std::size_t>(ageOf(citizen) / PeopleReport::yearsPerBand);
        ++report.ages.at(indexOf(citizen.name.sex)).at(std::min(band, PeopleReport::bands - 1));
        report.ill += citizen.illness > 0 ? 1 : 0;
        report.meanHealth += citizen.health;
        report.meanHappiness += citizen.happiness;
    }
    report.meanHealth /= std::max(1, population(world));
    report.meanHappiness /= std::max(1, population(world));
    std::ranges::copy(world.state.town.census.deaths, report.deaths.begin());
    return report;
}

} // namespace
} // namespace steading::reports

namespace steading::protocol {

ReportMaker<PeopleReport> PeopleReport::maker()
{
    return reports::fromWorld(reports::peopleOf, expensivePace);
}

} // namespace steading::protocol
