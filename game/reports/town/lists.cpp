// Makes the lists of people and buildings, and the count of the idle. Each walks a whole table.
#include "game/protocol/reports/lists.h"

#include "game/reports/output.h"
#include "game/reports/standing/household.h"
#include "game/reports/world_report.h"
#include "game/world/citizen_queries.h"
#include "game/world/logistics/district_finder.h"
#include "game/world/logistics/districts.h"
#include "game/world/people/skill.h"
#include "game/world/queries.h"

#include <algorithm>
#include <map>

namespace steading::reports {
namespace {

/// Rows that changed places more often could not be read, nor clicked.
constexpr protocol::Pace listPace{.interval = std::chrono::seconds(1), .afterEveryOrder = true};

protocol::Occupation occupationOf(const Rules& rules, const Citizen& citizen)
{
    using enum protocol::Occupation;
    if (!ofWorkingAge(citizen)) {
        return citizen.stage == LifeStage::Pupil ? Pupil : Child;
    }
    return activityOf(rules, citizen) == Activity::Idle ? Idle : Busy;
}

protocol::PersonRow personRowOf(const World& world, const Citizen& citizen)
{
    return {.entity = EntityRef::of(EntityKind::Citizen, world.state.citizens.idOf(citizen)),
            .cell = presentCell(world, citizen),
            .name = citizen.name,
            .ownName = citizen.ownName < world.state.names.size() ? citizen.ownName : 0,
            .occupation = occupationOf(*world.rules, citizen),
            .profession = citizen.profession,
            .task = citizen.job.task,
            .standing = standingOfLevel(*world.rules, standingLevelOf(world, citizen)),
            .idle = {citizen.idle, citizen.idleGood},
            .want = citizen.want,
            .age = static_cast<std::uint8_t>(std::min(ageOf(citizen), 255)),
            .health = citizen.health,
            .happiness = citizen.happiness,
            .homeless = !citizen.home,
            .ill = citizen.illness > 0};
}

protocol::CitizenListReport citizenListOf(const World& world)
{
    protocol::CitizenListReport report{.ownNames = world.state.names};
    report.rows.reserve(world.state.citizens.size());
    for (const Citizen& citizen : world.state.citizens) {
        report.rows.push_back(personRowOf(world, citizen));
    }
    return report;
}

protocol::Purpose purposeOf(const BuildingRule& rule)
{
    using enum protocol::Purpose;
    return rule.beds > 0 ? Home : rule.posts > 0 ? Workplace : rule.isStore() ? Store : Other;
}

protocol::Phase phaseOf(const Building& building)
{
    using enum protocol::Phase;
    return building.condemned ? Condemned : building.planned ? Planned : building.isSite() ? BeingBuilt : InUse;
}

protocol::BuildingRow buildingRowOf(const World& world, const DistrictFinder& districts, const Building& building)
{
    const BuildingRule& rule = (*world.rules)[building.kind];
    const BuildingId id = world.state.buildings.idOf(building);
    const BuildingTally& tally = tallyOf(world, id);
    protocol::BuildingRow row{.entity = EntityRef::of(EntityKind::Building, id),
                              .cell = building.footprint.middleCell(),
                              .kind = building.kind,
                              .purpose = purposeOf(rule),
                              .phase = phaseOf(building),
                              .stall = {building.stall, building.stallGood},
                              .district = districts.of(building)};
    if (building.stage != Stage::Finished) {
        return row;
    }
    row.people = static_cast<int>(rule.beds > 0 ? tally.residents.size() : tally.staff.size());
    row.places = rule.beds > 0 ? rule.beds : building.posts;
    if (const int capacity = capacityOf(*world.rules, building); capacity > 0) {
        row.fullness = static_cast<int>(std::min<std::int64_t>(std::int64_t{tally.weight} * 100 / capacity, 100));
    }
    return row;
}

void addLastYears(std::vector<protocol::BuildingRow>& rows, const World& world)
{
    std::vector<KindAverage> averages(world.rules->buildings.size());
    std::vector<std::pair<protocol::BuildingRow*, std::int64_t>> scores;
    for (protocol::BuildingRow& row : rows) {
        const WorkYear* year = (*world.rules)[row.kind].profession
                                   ? world.state.buildingParts.lastYear.find(row.entity.id<Building>())
                                   : nullptr;
        if (year == nullptr) {
            continue;
        }
        const YearSummary summary = summaryOf(*world.rules, *year);
        row.output = summary.chief;
        row.otherOutput = summary.others;
        row.worth = summary.worth;
        row.working = summary.working;
        if (summary.score) {
            averages[row.kind.index()].add(summary.score);
            scores.emplace_back(&row, *summary.score);
        }
    }
    for (const auto& [row, score] : scores) {
        row->ofAverage = averages[row->kind.index()].percentFor(score);
    }
}

protocol::BuildingListReport buildingListOf(const World& world)
{
    protocol::BuildingListReport report;
    report.rows.reserve(world.state.buildings.size());
    const DistrictFinder districts(world);
    int lastDistrict = 0;
    for (const Building& building : world.state.buildings) {
        if (!(*world.rules)[building.kind].isOrnament()) {
            report.rows.push_back(buildingRowOf(world, districts, building));
            lastDistrict = std::max(lastDistrict, report.rows.back().district);
        }
    }
    addLastYears(report.rows, world);
    for (int number = 0; number <= lastDistrict; ++number) {
        report.districtNames.emplace_back(number == 0 ? "" : districtName(world.state.town.districts, number));
    }
    return report;
}

protocol::IdleReport idleOf(const World& world)
{
    std::map<std::pair<Reason, std::size_t>, protocol::IdleGroup> groups;
    protocol::IdleReport report;
    for (const Citizen& citizen : world.state.citizens) {
        if (occupationOf(*world.rules, citizen) == protocol::Occupation::Idle) {
            protocol::IdleGroup& group = groups[{citizen.idle, citizen.idleGood.index()}];
            group = {{citizen.idle, citizen.idleGood}, group.adults + 1};
            ++report.adults;
        }
    }
    for (const auto& entry : groups) {
        report.groups.push_back(entry.second);
    }
    std::ranges::stable_sort(report.groups, std::greater{}, &protocol::IdleGroup::adults);
    return report;
}

} // namespace
} // namespace steading::reports

namespace steading::protocol {

ReportMaker<CitizenListReport> CitizenListReport::maker()
{
    return reports::fromWorld(reports::citizenListOf, reports::listPace);
}

ReportMaker<BuildingListReport> BuildingListReport::maker()
{
    return reports::fromWorld(reports::buildingListOf, reports::listPace);
}

ReportMaker<IdleReport> IdleReport::maker()
{
    return reports::fromWorld(reports::idleOf, reports::listPace);
}

} // namespace steading::protocol
