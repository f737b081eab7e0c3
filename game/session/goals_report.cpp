#include "game/session/goals_report.h"

#include "game/analysis/ending.h"
#include "game/reports/standing/rank.h"

#include <algorithm>

namespace steading::session {
namespace {

using protocol::Bar;

Bar barOf(const history::History& history)
{
    if (history.terms().tampered || history.world().state.town.staged)
        return Bar::Tampered;
    if (history.terms().stewarded)
        return Bar::Stewarded;
    return history.terms().readyMade ? Bar::ReadyMade : Bar::None;
}

protocol::AchievementRow achievementRow(const goals::Achievement& achievement, const history::History& history, Bar bar)
{
    const history::Outcome* outcome = history.outcome();
    const bool general = achievement.scenario.empty();
    protocol::AchievementRow row{achievement, achievement.icon, goals::measure(achievement.aims, history)};
    // A scenario may well begin with a working town.
    row.open = general ? bar == Bar::None : bar <= Bar::ReadyMade && achievement.scenario == history.terms().scenario;
    row.met = row.open && (general || (outcome != nullptr && outcome->won)) &&
              std::ranges::all_of(row.aims, &protocol::AimRow::met);
    return row;
}

protocol::ScenarioReport reportOf(const goals::Scenario& scenario, const goals::Scenario* next,
                                  const history::History& history)
{
    protocol::ScenarioReport report{scenario, goals::measure(scenario.aims, history), scenario.deadline, scenario.hold};
    report.opening = scenario.opening;
    if (next != nullptr)
        report.next = protocol::KindInfo{next->key, next->name, next->opening};
    if (const history::Outcome* outcome = history.outcome()) {
        report.won = outcome->won;
        report.closing = outcome->won ? scenario.won : scenario.lost;
        for (std::size_t i = 0; i < std::min(report.aims.size(), outcome->figures.size()); ++i)
            report.aims[i].figure = outcome->figures[i];
    }
    return report;
}

} // namespace

protocol::GoalsReport goalsReport(const goals::Goals& goals, const history::History& history)
{
    protocol::GoalsReport report{
        .bar = barOf(history), .readyMade = history.terms().readyMade, .ending = analysis::endingOf(history)};
    for (const goals::Achievement& achievement : goals.achievements)
        report.achievements.push_back(achievementRow(achievement, history, report.bar));
    if (const goals::Scenario* scenario = goals.scenario(history.terms().scenario))
        report.scenario = reportOf(*scenario, goals.after(*scenario), history);
    report.rank = reports::rankReportOf(history.world());
    report.guidance = goals::guidanceOf(goals.guidance, history);
    return report;
}

} // namespace steading::session
