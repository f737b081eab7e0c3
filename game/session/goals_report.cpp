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

protocol::AchievementRow achievementRow(const goals::Achievement& achievement, const goals::Survey& survey, Bar bar)
{
    const history::Outcome* outcome = survey.history.outcome();
    const bool general = achievement.scenario.empty();
    protocol::AchievementRow row{achievement, achievement.icon, goals::measure(achievement.aims, survey)};
    // A scenario may well begin with a working town.
    row.open =
        general ? bar == Bar::None : bar <= Bar::ReadyMade && achievement.scenario == survey.history.terms().scenario;
    row.met = row.open && (general || (outcome != nullptr && outcome->won)) &&
              std::ranges::all_of(row.aims, &protocol::AimRow::met);
    return row;
}

protocol::ScenarioReport reportOf(const goals::Scenario& scenario, const goals::Survey& survey)
{
    protocol::ScenarioReport report{scenario, goals::measure(scenario.aims, survey), scenario.deadline, scenario.hold};
    if (const history::Outcome* outcome = survey.history.outcome()) {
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
    const goals::Survey survey(history);
    protocol::GoalsReport report{
        .bar = barOf(history), .readyMade = history.terms().readyMade, .ending = analysis::endingOf(history)};
    for (const goals::Achievement& achievement : goals.achievements)
        report.achievements.push_back(achievementRow(achievement, survey, report.bar));
    if (const goals::Scenario* scenario = goals.scenario(history.terms().scenario))
        report.scenario = reportOf(*scenario, survey);
    report.rank = reports::rankReportOf(survey.world);
    report.guidance = goals::guidanceOf(goals.guidance, survey);
    return report;
}

} // namespace steading::session
