#include "game/reports/production/good_years.h"

#include "game/reports/output.h"
#include "game/world/figures/flows.h"
#include "game/world/figures/time_sheet.h"
#include "game/world/queries.h"

#include <algorithm>
#include <map>

namespace steading::reports {
namespace {

/// Turns totals since the founding into what each year added.
class YearLister {
public:
    YearLister(const Rules& rules, GoodKind good) : m_rules(rules), m_good(good) {}

    /// `timeOf(kind, sum)` adds the time of a kind of workplace in that year.
    template <class Totals, class TimeOf>
    void add(Tick end, const Totals& totals, const TimeOf& timeOf)
    {
        constexpr std::uint64_t most = std::uint64_t{1} << 50;
        protocol::YearOfGood year{.from = years.empty() ? Tick{} : years.back().to, .to = end};
        TimeSum time;
        for (const auto& line : totals) {
            if (line.key.good != m_good || (line.key.kind && !m_rules.buildings.contains(line.key.kind))) {
                continue;
            }
            std::uint64_t& before = m_totals[line.key];
            if (line.total > before) {
                year.flows.push_back({line.key, static_cast<std::int64_t>(std::min(line.total - before, most))});
                before = line.total;
            }
            if (line.key.type == FlowType::Made && line.key.kind) {
                timeOf(line.key.kind, time);
            }
        }
        year.time = sharesOf(time.sheet());
        years.push_back(std::move(year));
    }

    std::vector<protocol::YearOfGood> years;

private:
    const Rules& m_rules;
    GoodKind m_good;
    std::map<FlowKey, std::uint64_t> m_totals;
};

} // namespace

std::vector<protocol::YearOfGood> yearsOf(const history::History& history, GoodKind good)
{
    const World& world = history.world();
    YearLister lister(*world.rules, good);
    for (const history::ClosedYear& closed : history.branch().chronicle.years) {
        if (closed.tick > history.now()) {
            break;
        }
        lister.add(closed.tick, closed.flows, [&](BuildingKind kind, TimeSum& time) {
            if (const auto found = std::ranges::find(closed.kinds, kind, &history::KindYear::kind);
                found != closed.kinds.end()) {
                time.add(found->time);
            }
        });
    }
    lister.add(history.now(), flowsToDate(world.state), [&](BuildingKind kind, TimeSum& time) {
        for (const BuildingId id : buildingsOf(world, kind)) {
            time.add(world.state.buildingParts.work.valueOf(id).thisYear.time);
        }
    });
    return std::move(lister.years);
}

} // namespace steading::reports

namespace steading::protocol {

ReportMaker<GoodYearsReport> GoodYearsReport::maker(const Parameters& parameters)
{
    return {{.interval = std::chrono::seconds(1)}, [parameters](const history::History& history) {
                return std::make_shared<const GoodYearsReport>(
                    GoodYearsReport{reports::yearsOf(history, parameters.good)});
            }};
}

} // namespace steading::protocol
