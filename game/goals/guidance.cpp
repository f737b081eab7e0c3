#include "game/goals/guidance.h"

#include "game/conditions/game_figures.h"
#include "game/rules/section.h"
#include "game/world/queries.h"

#include <algorithm>

namespace steading::goals {
namespace {

constexpr std::string_view ownFile = "goals/guidance.toml";

protocol::KindInfo readInfo(RuleSection& in, const std::string& key)
{
    return {key, in.text("name"), in.text("about", "")};
}

protocol::GoalAction readAction(RuleSection& in, const Rules& rules)
{
    if (in.has("build"))
        return in.kind("build", rules.buildings);
    if (in.has("clear"))
        return in.choice<Clearable>("clear");
    return in.has("dock") ? protocol::GoalAction(in.text("dock")) : protocol::GoalAction();
}

GuidedGoal readGoal(RuleSection& in, const std::string& key, const Rules& rules, const std::vector<Figure>& figures)
{
    constexpr int mostAmount = 1'000'000'000;
    GuidedGoal goal{{readInfo(in, key), readAction(in, rules)}};
    const GoodKind good = in.kind("good", rules.goods);
    goal.row.icon = good ? rules[good].key : in.text("icon", "");
    goal.row.iconIsAGood = static_cast<bool>(good);
    goal.row.needed = in.number("at_least", 1, mostAmount, 1);
    const std::string name = in.text("figure");
    const auto figure = std::ranges::find(figures, name, &Figure::name);
    in.require(figure != figures.end(), "figure", Message{"is not a figure of a town"});
    goal.figure = figure != figures.end() ? *figure : Figure();
    goal.oneFor = in.number("one_for", 0, mostAmount, 0);
    goal.row.counted = in.flag("counted", goal.row.needed > 1 || goal.oneFor > 0);
    goal.unless = readConditions(in, "unless", rules);
    return goal;
}

GoalSet readGoalSet(RuleSection& in, const std::string& key, const Rules& rules, const std::vector<Figure>& figures)
{
    GoalSet set{readInfo(in, key), in.text("closing", ""), readConditions(in, "when", rules),
                readConditions(in, "until", rules)};
    in.within("goals", [&](RuleSection& all) {
        for (const std::string& goal : all.plainKeys())
            all.within(goal, [&](RuleSection& one) { set.goals.push_back(readGoal(one, goal, rules, figures)); });
    });
    return set;
}

bool anyAndAllHold(const World& world, const Conditions& conditions)
{
    return !conditions.empty() && allHold(world, conditions);
}

protocol::GuidedGoalRow rowOf(const GuidedGoal& goal, const history::History& history)
{
    protocol::GuidedGoalRow row = goal.row;
    row.done = valueOf(goal.figure, history);
    if (goal.oneFor > 0)
        row.needed = (population(history.world()) + goal.oneFor - 1) / goal.oneFor;
    if (anyAndAllHold(history.world(), goal.unless))
        row.needed = std::min(row.needed, row.done);
    return row;
}

} // namespace

std::vector<GoalSet> readGoalSets(RuleSection& root, const Rules& rules)
{
    std::vector<Figure> figures = figuresOf(rules);
    std::ranges::copy(conditions::figuresOfHistory(), std::back_inserter(figures));
    std::vector<GoalSet> sets;
    root.within("guidance", [&](RuleSection& all) {
        for (const std::string& key : all.plainKeys()) {
            try {
                GoalSet set;
                all.within(key, [&](RuleSection& in) { set = readGoalSet(in, key, rules, figures); });
                sets.push_back(std::move(set));
            } catch (const RuleMistake&) {
                if (all.fileOf(key) != ownFile)
                    throw;
            }
        }
    });
    return sets;
}

protocol::GuidanceReport guidanceOf(const std::vector<GoalSet>& sets, const history::History& history)
{
    protocol::GuidanceReport guidance;
    for (const GoalSet& set : sets) {
        if (!allHold(history.world(), set.when) || anyAndAllHold(history.world(), set.until))
            continue;
        protocol::GoalSetRow report{set};
        for (const GuidedGoal& goal : set.goals)
            report.goals.push_back(rowOf(goal, history));
        if (!std::ranges::all_of(report.goals, &protocol::GuidedGoalRow::met)) {
            guidance.current = std::move(report);
            break;
        }
        guidance.finished.push_back({set.key, set.name, set.closing});
    }
    return guidance;
}

} // namespace steading::goals
