#include "game/goals/setup.h"

#include "game/goals/goals.h"
#include "game/rules/section.h"
#include "game/sim/orders/orders.h"
#include "game/sim/orders/siting.h"
#include "game/sim/systems/buildings/construction.h"
#include "game/sim/systems/town/ranks.h"
#include "game/steward/land/plots.h"
#include "game/world/queries.h"
#include "game/world/town/progress.h"

namespace steading::goals {
namespace {

constexpr int mostOfAnything = 100'000;

void give(World& world, const RuleSection& in, std::string_view key, const Command& order)
{
    if (const Result<void, Refusal> given = giveOrder(world, order); !given)
        in.refuse(key, given.error().reason);
}

/// Where the steward would put it, or else wherever it fits.
void raise(World& world, const RuleSection& in, BuildingKind kind)
{
    constexpr int reach = 96;
    const std::optional<orders::Build> plot = findPlot(world, kind, world.state.town.centre, reach);
    const Result<orders::Build, Refusal> site = plot ? *plot : nearestSite(world, kind);
    if (!site)
        in.refuse("buildings", Message{"%1: %2", (*world.rules)[kind].key, site.error().reason});
    const Placement place = placementOf(*world.rules, *site);
    placeFinished(world, kind, place);
}

/// The oldest homes rise first, and to the highest standings.
void grantStandings(World& world, RuleSection& in)
{
    const Rules& rules = *world.rules;
    for (auto kind = rules.standingLadder.rbegin(); kind != rules.standingLadder.rend(); ++kind) {
        const int households = in.number(rules[*kind].key, 0, mostOfAnything, 0);
        for (const Building& home : world.state.buildings)
            if (householdsFrom(world, rules[*kind].level) < households &&
                tallyOf(world, world.state.buildings.idOf(home)).level < rules[*kind].level)
                std::ignore = giveOrder(world, orders::GrantStanding{home.footprint.middleCell(), *kind});
    }
}

void applySetup(World& world, RuleSection& in)
{
    const Rules& rules = *world.rules;
    if (const RankKind rank = in.kind("rank", rules.ranks))
        give(world, in, "rank", orders::GrantRank{rules[rank].level});
    addRenown(world, in.number("renown", 0, mostOfAnything, 0));
    for (const BuildingKind kind : in.kinds("buildings", rules.buildings))
        raise(world, in, kind);
    if (const int people = in.number("newcomers", 0, mostOfAnything, 0); people > 0)
        give(world, in, "newcomers", orders::AddCitizens{people});
    in.within("standing", [&](RuleSection& standings) { grantStandings(world, standings); });
    for (const auto& [good, amount] : in.goods("goods", rules.goods, mostOfAnything))
        give(world, in, "goods", orders::GrantGoods{good, amount});
    const int warning = in.number("warning", 0, mostOfAnything, monthsPerYear);
    if (const HardshipKind hardship = in.kind("hardship", rules.hardships))
        give(world, in, "hardship", orders::StartHardship{hardship, warning});
    if (const DilemmaKind dilemma = in.kind("dilemma", rules.dilemmas))
        give(world, in, "dilemma", orders::RaiseDilemma{dilemma});
}

/// Reads one table of a section, and leaves the rest to whoever else reads it.
void withinOnly(RuleSection& in, std::string_view key, const std::function<void(RuleSection&)>& read)
{
    for (const std::string& other : in.keys())
        in.skip(other);
    in.within(key, read);
}

} // namespace

Result<> setUp(World& world, std::string_view scenario)
{
    Result<> done = readLayers(goalTexts(*world.rules), [&](RuleSection& root) {
        withinOnly(root, "scenarios", [&](RuleSection& all) {
            withinOnly(all, scenario, [&](RuleSection& one) {
                withinOnly(one, "setup", [&](RuleSection& in) { applySetup(world, in); });
            });
        });
    });
    world.state.town.staged = false;
    world.events.clear();
    return done;
}

} // namespace steading::goals
