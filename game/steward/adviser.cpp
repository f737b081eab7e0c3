#include "game/steward/adviser.h"

#include "game/profile/zone.h"
#include "game/sim/orders/orders.h"
#include "game/steward/advice.h"
#include "game/steward/advice/beauty_advice.h"
#include "game/steward/advice/great_work_advice.h"
#include "game/steward/advice/logistics_advice.h"
#include "game/steward/advice/preparing.h"
#include "game/steward/council/council_advice.h"
#include "game/steward/land/food_limit.h"

#include <algorithm>

namespace steading {
namespace {

Motive motiveOfUpkeep(const World& world, const Command& order)
{
    if (std::holds_alternative<orders::AnswerNewcomers>(order))
        return advice::canFeedNewcomers(world) ? Motive::Newcomers : Motive::LandFull;
    return std::holds_alternative<orders::Demolish>(order) ? Motive::WorkedOut : Motive::Upgrade;
}

/// Whether a suggestion gives a stalled building what it waits for, or makes up for it.
bool answers(const Rules& rules, const Suggestion& suggestion, const Hindrance& stall)
{
    if (const auto* clear = std::get_if<orders::Clear>(&suggestion.orders.front()))
        return stall.reason != Reason::NoStorage && stall.good && stall.good == advice::yieldOf(rules, clear->what);
    const auto* build = std::get_if<orders::Build>(&suggestion.orders.front());
    if (!build)
        return false;
    if (stall.reason == Reason::NoStorage)
        return stall.good && std::ranges::count(rules[build->kind].stores, rules[stall.good].storage) > 0;
    return advice::isOfThePlace(stall) &&
           (build->kind == stall.kind ||
            (suggestion.motive == Motive::Food && advice::producesFoodFromLand(rules, rules[stall.kind])));
}

/// Adds what lifts each hindrance. One that no order lifts becomes the cause of the suggestion that answers it.
void addHindrances(const World& world, std::vector<Suggestion>& all)
{
    std::vector<Suggestion> lifting;
    for (const Hindrance& hindrance : advice::pressingHindrances(world)) {
        if (advice::Orders orders = advice::toLift(world, hindrance); !orders.empty())
            lifting.push_back({Motive::Hindered, 0, std::move(orders), hindrance});
        for (Suggestion& suggestion : all)
            if (hindrance.obstacle == Obstacle::Stalled && !suggestion.cause && !suggestion.orders.empty() &&
                answers(*world.rules, suggestion, hindrance))
                suggestion.cause = hindrance;
    }
    all.insert(all.begin(), lifting.begin(), lifting.end());
}

} // namespace

std::vector<Suggestion> suggestionsFor(const World& world)
{
    if (population(world) == 0)
        return {};
    STEADING_ZONE("adviser");
    const int months = monthsOfFood(world);
    // The same one all month, so that the advice holds still while it is read.
    const auto turn = static_cast<std::uint64_t>(world.state.tick.value / ticksPerMonth);
    const Building* building = advice::buildingForUpkeep(world, turn);
    std::vector<Suggestion> all = advice::buildingSuggestions(world);
    std::ranges::move(advice::preparations(world), std::back_inserter(all));
    for (const Command& order : advice::onMaterials(world))
        all.push_back({Motive::Materials, 0, {order}});
    for (const Command& order : advice::onUpkeepOf(world, building))
        all.push_back({motiveOfUpkeep(world, order), months, {order}});
    for (const Command& order : advice::onTargets(world, Strategy::Mixed))
        all.push_back(
            {std::holds_alternative<orders::SetTarget>(order) ? Motive::Targets : Motive::Supply, 0, {order}});
    std::ranges::move(advice::councilSuggestions(world, Strategy::Mixed), std::back_inserter(all));
    if (const auto beauty = advice::beautySuggestion(world, world.state.tick.value / ticksPerMonth))
        all.push_back(*beauty);
    all.push_back({Motive::Workers, months, advice::onWorkers(world)});
    all.push_back({Motive::Trade, 0, advice::onTrade(world)});
    all.push_back({Motive::Contract, 0, advice::onContracts(world)});
    all.push_back({Motive::Convoy, 0, advice::onConvoys(world)});
    all.push_back({Motive::GreatWork, advice::spareHands(world), advice::onGreatWorks(world)});
    all.push_back({Motive::Roads, 0, advice::onRoadsAt(world, turn)});
    std::ranges::move(advice::logisticsSuggestions(world, world.state.tick.value / ticksPerMonth),
                      std::back_inserter(all));
    addHindrances(world, all);

    for (Suggestion& suggestion : all)
        std::erase_if(suggestion.orders, [&](const Command& order) { return !check(world, order); });
    std::erase_if(all, [](const Suggestion& suggestion) { return suggestion.orders.empty(); });
    // A building that is wanted only because of the population comes after the advice on materials and workers.
    std::ranges::stable_partition(all, [](const Suggestion& one) { return one.motive != Motive::Growth; });
    std::ranges::stable_partition(all, [](const Suggestion& one) { return one.motive < Motive::Roads; });
    std::ranges::stable_partition(all, [](const Suggestion& one) { return one.cause.has_value(); });
    return all;
}

} // namespace steading
