#include "game/rules/tables/stages.h"

#include "game/rules/section.h"

#include <algorithm>

namespace steading {
namespace {

constexpr int mostTiers = 20;
constexpr int mostCourses = 100;
constexpr int mostOfAGood = 10'000;
constexpr int mostSeconds = 1'000'000;

/// The shares add up to the whole. What is too rare to be in every course, such as a bell, comes in the later ones.
std::vector<std::vector<Goods>> inCourses(const std::vector<Goods>& cost, int count)
{
    std::vector<std::vector<Goods>> courses(static_cast<std::size_t>(count));
    for (int course = 0; course < count; ++course)
        for (const auto& [good, amount] : cost)
            if (const int share = amount * (course + 1) / count - amount * course / count; share > 0)
                courses[static_cast<std::size_t>(course)].push_back({good, share});
    return courses;
}

void readStage(RuleSection& in, StageRule& stage, Siting siting, const Rules& rules)
{
    stage.name = in.text("name");
    stage.about = in.text("about", "");
    stage.cost = in.goods("cost", rules.goods, mostOfAGood);
    stage.courses = inCourses(stage.cost, in.number("courses", 1, mostCourses, 1));
    stage.work = in.seconds("build_seconds", mostSeconds);
    stage.shortest = in.number("months", 0, 1200, 0) * ticksPerMonth;
    stage.builders = in.number("builders", 1, 200, 8);
    stage.needs = readConditions(in, "needs", rules);
    // A later text cannot take a key away, so this is how it drops a need.
    std::erase_if(stage.needs, [](const Condition& need) { return need.least == 0 && !need.most; });
    stage.levers = readLevers(in, rules);
    stage.renown = in.number("renown", 0, 100'000, 0);
    stage.roads = in.kinds("roads", rules.roads);
    in.require(stage.roads.empty() || siting == Siting::Span, "roads", Message{"can be laid only over a span"});
}

std::vector<StageRule> readStages(RuleSection& in, Siting siting, const Rules& rules)
{
    std::vector<StageRule> stages;
    for (std::string& key : in.keysOf("stages", mostTiers))
        stages.emplace_back().key = std::move(key);
    in.within("stages", [&](RuleSection& all) {
        for (StageRule& stage : stages)
            all.within(stage.key, [&](RuleSection& one) { readStage(one, stage, siting, rules); });
    });
    return stages;
}

/// A mod that knows nothing of the stages, and sets a key of the tiers, means the tiers. A span would then have no
/// deck.
bool asksForTiers(const RuleSection& in, Siting siting)
{
    constexpr std::array<std::string_view, 3> keys{"cost", "build_seconds", "tiers"};
    return siting != Siting::Span &&
           std::ranges::any_of(keys, [&](std::string_view key) { return in.givesAfter(key, "stages"); });
}

} // namespace

void readRaising(RuleSection& in, BuildingRule& building, const Rules& rules)
{
    std::vector<StageRule> stages = readStages(in, building.siting, rules);
    const std::optional<int> firstWork =
        stages.empty() ? std::nullopt : std::optional(static_cast<int>(stages.front().work / ticksPerSecond));
    building.cost = in.goods("cost", rules.goods, mostOfAGood);
    building.buildWork = in.seconds("build_seconds", mostSeconds, firstWork);
    building.tiers = in.number("tiers", 1, mostTiers, std::max(static_cast<int>(stages.size()), 1));
    if (!stages.empty() && !asksForTiers(in, building.siting)) {
        building.cost = stages.front().courses.front();
        building.buildWork = stages.front().work / std::ssize(stages.front().courses);
        building.tiers = static_cast<int>(stages.size());
        building.stages = std::move(stages);
    }
    in.within("ending", [&](RuleSection& ending) {
        building.ending.name = ending.text("name", "");
        building.ending.about = ending.text("about", "");
    });
    in.require(building.siting != Siting::Span || (!building.solid && !building.dragged()), "siting",
               Message{"a span has one size, and is not solid"});
}

} // namespace steading
