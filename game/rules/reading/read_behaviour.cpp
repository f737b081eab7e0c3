#include "game/rules/reading/read_behaviour.h"

#include "game/base/fields.h"
#include "game/rules/reading/read_table.h"

#include <algorithm>
#include <limits>

namespace steading {
namespace {

constexpr int mostPoints = 100;

TaskKind taskIn(RuleSection& in, const Rules& rules)
{
    const TaskKind task = in.kind("task", rules.tasks);
    in.require(static_cast<bool>(task), "task", Message{"is missing"});
    return task;
}

Traits traitsIn(RuleSection& in)
{
    Traits traits;
    for (const Trait trait : in.choices<Trait>("who"))
        traits.set(trait);
    const auto both = [&](Trait one, Trait other) { return traits.has(one) && traits.has(other); };
    in.require(!both(Trait::Child, Trait::Adult) && !both(Trait::Ill, Trait::Well) &&
                   !both(Trait::Desperate, Trait::Calm),
               "who", Message{"fits nobody, since a citizen must be all of these at once"});
    return traits;
}

Wellbeing wellbeingIn(RuleSection& in, std::string_view key)
{
    Wellbeing points;
    in.within(key, [&](RuleSection& inner) {
        points.health = inner.number("health", -mostPoints, mostPoints, 0);
        points.happiness = inner.number("happiness", -mostPoints, mostPoints, 0);
    });
    return points;
}

void readTask(RuleSection& in, TaskRule& task, const Registry& registry)
{
    task.steps = in.choices<TaskVerb>("steps");
    in.require(!task.steps.empty() && task.steps.size() <= 16, "steps", Message{"must have from 1 to 16 verbs"});
    const auto finish = std::ranges::find(task.steps, TaskVerb::Finish);
    in.require(task.steps.end() - finish <= 1, "steps", Message{"can have 'finish' only at the end"});
    task.duration = in.seconds("seconds", longestStintSeconds, 0);
    task.pose = in.choice<Pose>("pose", Pose::Stand);
    task.activity = in.choice<Activity>("activity", Activity::Working);
    task.ofTrade = in.flag("of_trade", false);
    task.finish = functionIn(in, "finish", registry.finishes, false);
    task.cart = {.load = in.number("cart_load", 0, largestCartload, 0),
                 .range = in.number("cart_range", 1, 4096, 200),
                 .offRoad = in.number("off_road", 100, 400, 100)};
}

void readService(RuleSection& in, ServiceRule& service, const Registry& registry)
{
    service.provides = in.choice<Facility>("provides", Facility::None);
    service.happiness = in.number("happiness", -mostPoints, mostPoints, 0);
    service.outskirts = in.number("outskirts", 0, 100, 0);
    service.turn = functionIn(in, "turn", registry.turns, false);
}

void readRememberedNeed(RuleSection& in, NeedRule& need, Rules& rules)
{
    constexpr int mostMonths = 255;
    constexpr int usualReach = 70;
    need.months = in.number("months", 1, mostMonths);
    need.monthsLeft = {static_cast<std::uint16_t>(rules.citizenColumns.size())};
    rules.citizenColumns.push_back({.name = "memories." + need.key, .most = mostMonths});

    need.goods = in.kinds("goods", rules.goods);
    if (const Use use = in.choice<Use>("use", Use::None); use != Use::None)
        std::ranges::copy(rules.goodsFor(use), std::back_inserter(need.goods));
    in.require(!need.mechanism.needsGoods || in.has("use") || !need.goods.empty(), "goods", Message{"is missing"});
    if (need.mechanism.needsService) {
        need.service = in.kind("service", rules.services);
        in.require(static_cast<bool>(need.service), "service", Message{"is missing"});
        need.reach = in.number("reach", 1, 255, usualReach);
    }
    need.usesGoods = in.has("use") || !need.goods.empty();
}

void readNeed(RuleSection& in, NeedRule& need, Rules& rules)
{
    need.mechanism = functionIn(in, "mechanism", rules.registry->needs, true);
    if (!in.has("mechanism"))
        in.refuse("mechanism", Message{"is missing"});
    need.task = taskIn(in, rules);
    need.usesGoods = need.mechanism.needsGoods;
    need.urgency = in.choice<Urgency>("urgency", Urgency::Leisure);
    need.who = traitsIn(in);
    need.met = wellbeingIn(in, "met");
    need.lacking = wellbeingIn(in, "lacking");
    need.recovery = in.number("recovery", 0, 1000, 0);
    if (need.mechanism.remembered)
        readRememberedNeed(in, need, rules);
}

void readNeeds(RuleSection& root, Rules& rules)
{
    readTable(
        root, "needs", rules.needs, [&](RuleSection& in, NeedRule& need) { readNeed(in, need, rules); },
        [&](RuleSection& all) {
            for (const std::string_view taken : fixedMemories)
                all.require(!rules.needs.find(taken), taken,
                            Message{"is the name of one of a citizen's other memories"});
        });
    rules.food = needed(rules.needs, "needs", "food");
    rules.warmth = needed(rules.needs, "needs", "warmth");
}

void readColumns(RuleSection& tables, std::string_view table, std::vector<ColumnRule>& columns)
{
    constexpr std::size_t mostColumns = 1000;
    using Limits = std::numeric_limits<std::int32_t>;
    tables.within(table, [&](RuleSection& in) {
        for (const std::string& key : in.plainKeys()) {
            if (columns.size() == mostColumns)
                in.refuse(key, Message{"there can be at most %1 columns", mostColumns});
            columns.push_back(
                {"vars." + key, in.number(key, Limits::min(), Limits::max()), Limits::min(), Limits::max()});
        }
    });
}

} // namespace

void readBehaviour(RuleSection& root, Rules& rules)
{
    const Registry& registry = *rules.registry;
    readTable(root, "jobs", rules.tasks, [&](RuleSection& in, TaskRule& task) { readTask(in, task, registry); });
    boost::mp11::mp_for_each<FieldsOf<NamedTasks>>(
        [&](auto field) { rules.task.*field.pointer = needed(rules.tasks, "jobs", field.name); });
    readTable(root, "services", rules.services,
              [&](RuleSection& in, ServiceRule& service) { readService(in, service, registry); });
    readNeeds(root, rules);
    readTable(root, "work", rules.work, [&](RuleSection& in, WorkRule& work) {
        work.mechanism = functionIn(in, "mechanism", registry.work, true);
        work.task = taskIn(in, rules);
        if (work.mechanism.worksOn == WorksOn::Recipes)
            work.handTask = in.kindOrNone("hand_task", rules.tasks);
        else
            in.skip("hand_task");
    });
    readTable(root, "options", rules.options, [&](RuleSection& in, OptionRule& option) {
        option.find = functionIn(in, "find", registry.searches, true);
        option.who = traitsIn(in);
    });
    root.within("priorities", [&](RuleSection& in) {
        rules.priorities = in.kinds("order", rules.options);
        in.require(in.has("order"), "order", Message{"is missing"});
    });
    root.within("columns", [&](RuleSection& in) {
        readColumns(in, "citizens", rules.citizenColumns);
        readColumns(in, "buildings", rules.buildingColumns);
    });
}

} // namespace steading
