#include "game/rules/read_behaviour.h"

#include "game/base/fields.h"
#include "game/rules/read_table.h"

#include <algorithm>
#include <limits>

namespace steading {
namespace {

constexpr int mostPoints = 100;

/// Null if the key is not there, which is a mistake if it is `required`.
template <class Function>
Function functionIn(Section& in, std::string_view key, const ByKey<Function>& registered, bool required)
{
    std::vector<std::string> known;
    known.reserve(registered.all().size());
    for (const auto& [name, function] : registered.all())
        known.push_back(name);
    const std::optional<std::string> chosen = in.oneOf(key, known);
    in.require(chosen || !required, key, Message{"is missing"});
    return chosen ? registered.all().at(*chosen) : Function{};
}

TaskKind taskIn(Section& in, const Rules& rules)
{
    const TaskKind task = in.kind("task", rules.tasks);
    in.require(static_cast<bool>(task), "task", Message{"is missing"});
    return task;
}

Traits traitsIn(Section& in)
{
    Traits traits;
    for (const Trait trait : in.choices<Trait>("who"))
        traits.set(trait);
    return traits;
}

Wellbeing wellbeingIn(Section& in, std::string_view key)
{
    Wellbeing points;
    in.within(key, [&](Section& inner) {
        points.health = inner.number("health", -mostPoints, mostPoints, 0);
        points.happiness = inner.number("happiness", -mostPoints, mostPoints, 0);
    });
    return points;
}

void readTask(Section& in, TaskRule& task, const Registry& registry)
{
    task.steps = in.choices<Verb>("steps");
    in.require(!task.steps.empty() && task.steps.size() <= 16, "steps", Message{"must have from 1 to 16 verbs"});
    const auto finish = std::ranges::find(task.steps, Verb::Finish);
    in.require(task.steps.end() - finish <= 1, "steps", Message{"can have 'finish' only at the end"});
    task.duration = in.seconds("seconds", longestStintSeconds, 0);
    task.pose = in.choice<Pose>("pose", Pose::Stand);
    task.activity = in.choice<Activity>("activity", Activity::Working);
    task.ofTrade = in.flag("of_trade", false);
    task.finish = functionIn(in, "finish", registry.finishes, false);
}

void readService(Section& in, ServiceRule& service, const Registry& registry)
{
    service.provides = in.choice<Facility>("provides", Facility::None);
    service.happiness = in.number("happiness", -mostPoints, mostPoints, 0);
    service.outskirts = in.number("outskirts", 0, 100, 0);
    service.turn = functionIn(in, "turn", registry.turns, false);
}

void readRememberedNeed(Section& in, NeedRule& need, Rules& rules)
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

void readNeed(Section& in, NeedRule& need, Rules& rules)
{
    need.mechanism = functionIn(in, "mechanism", rules.registry->needs, true);
    if (!in.has("mechanism"))
        in.refuse("mechanism", Message{"is missing"});
    need.task = taskIn(in, rules);
    // A mod may switch one of the game's own needs off by taking the verb out, but in a need of its own that is a slip.
    const auto namesTask = [&](const RuleText& text) {
        return text.origin == RuleOrigin::Added && text.path == in.fileOf("task");
    };
    if (need.task && std::ranges::any_of(rules.sources, namesTask))
        in.require(std::ranges::count(rules[need.task].steps, Verb::Finish) > 0, "task",
                   Message{"must be a job whose steps end in 'finish', or the need is never met"});
    need.urgency = in.choice<Urgency>("urgency", Urgency::Leisure);
    need.who = traitsIn(in);
    need.met = wellbeingIn(in, "met");
    need.lacking = wellbeingIn(in, "lacking");
    need.recovery = in.number("recovery", 0, 1000, 0);
    if (need.mechanism.remembered)
        readRememberedNeed(in, need, rules);
}

void readNeeds(Section& root, Rules& rules)
{
    readTable(
        root, "needs", rules.needs, [&](Section& in, NeedRule& need) { readNeed(in, need, rules); },
        [&](Section& all) {
            for (const std::string_view taken : fixedMemories)
                all.require(!rules.needs.find(taken), taken,
                            Message{"is the name of one of a citizen's other memories"});
        });
    rules.food = needed(rules.needs, "needs", "food");
    rules.warmth = needed(rules.needs, "needs", "warmth");
}

void readColumns(Section& tables, std::string_view table, std::vector<ColumnRule>& columns)
{
    constexpr std::size_t mostColumns = 1000;
    using Limits = std::numeric_limits<std::int32_t>;
    tables.within(table, [&](Section& in) {
        for (const std::string& key : in.plainKeys()) {
            if (columns.size() == mostColumns)
                in.refuse(key, Message{"there can be at most %1 columns", mostColumns});
            columns.push_back(
                {"vars." + key, in.number(key, Limits::min(), Limits::max()), Limits::min(), Limits::max()});
        }
    });
}

} // namespace

void readBehaviour(Section& root, Rules& rules)
{
    const Registry& registry = *rules.registry;
    readTable(root, "jobs", rules.tasks, [&](Section& in, TaskRule& task) { readTask(in, task, registry); });
    boost::mp11::mp_for_each<FieldsOf<NamedTasks>>(
        [&](auto field) { rules.task.*field.pointer = needed(rules.tasks, "jobs", field.name); });
    readTable(root, "services", rules.services,
              [&](Section& in, ServiceRule& service) { readService(in, service, registry); });
    readNeeds(root, rules);
    readTable(root, "work", rules.work, [&](Section& in, WorkRule& work) {
        work.mechanism = functionIn(in, "mechanism", registry.work, true);
        work.task = taskIn(in, rules);
    });
    readTable(root, "options", rules.options, [&](Section& in, OptionRule& option) {
        option.find = functionIn(in, "find", registry.searches, true);
        option.who = traitsIn(in);
    });
    root.within("priorities", [&](Section& in) {
        rules.priorities = in.kinds("order", rules.options);
        in.require(in.has("order"), "order", Message{"is missing"});
    });
    root.within("columns", [&](Section& in) {
        readColumns(in, "citizens", rules.citizenColumns);
        readColumns(in, "buildings", rules.buildingColumns);
    });
}

} // namespace steading
