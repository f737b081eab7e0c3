#include "game/reports/standing/household.h"

#include "game/base/enum_keys.h"
#include "game/sim/systems/homes/households.h"
#include "game/world/citizen_queries.h"
#include "game/world/people/skill.h"
#include "game/world/queries.h"
#include "game/world/town/surroundings.h"

namespace steading::reports {
namespace {

using protocol::HouseholdCard;
using protocol::Unmet;
using protocol::WantRow;

Unmet lackOfService(const World& world, BuildingId home, const WantRule& want)
{
    const Cell door = world.state.buildings[home].door;
    const bool unstaffed =
        buildingsOf(world, want.service).anyIn(Area::around(door, widestRadius), [&](Placed<Building> found) {
            const BuildingRule& rule = (*world.rules)[world.state.buildings[found.id].kind];
            const int reach = want.reach > 0 ? want.reach : rule.radius;
            return squaredDistance(door, found.cell) <= reach * reach && rule.profession &&
                   tallyOf(world, found.id).staff.empty();
        });
    return unstaffed ? Unmet::Unstaffed : Unmet::NoneNear;
}

/// By half of the adults or more.
std::vector<std::string> groupsUneaten(const World& world, BuildingId home)
{
    std::vector<std::string> groups;
    for (std::size_t group = 0; group < enumSize<FoodGroup>; ++group) {
        int balance = 0;
        for (const CitizenId id : tallyOf(world, home).residents) {
            if (const Citizen& citizen = world.state.citizens[id]; ofWorkingAge(citizen)) {
                balance += citizen.memories.diet.at(group) == 0 ? 1 : -1;
            }
        }
        if (balance >= 0) {
            groups.emplace_back(enumKeys<FoodGroup>().at(group));
        }
    }
    return groups;
}

WantRow wantRow(const World& world, BuildingId home, WantKind kind, bool ofNext)
{
    const WantRule& want = (*world.rules)[kind];
    const Household household = world.state.buildingParts.household.valueOf(home);
    WantRow row{.want = kind, .ofNext = ofNext, .stored = storedFor(world, want)};
    if (want.mechanism.isMet(world, home, want)) {
        return row;
    }
    if (want.mechanism.ofSurroundings) {
        row.lack = Unmet::Unpleasant;
        row.shortBy = want.least - surroundingsAt(world, heartOf(world.state.buildings[home])).balance();
        return row;
    }
    if (!want.mechanism.usesGoods) {
        row.lack = want.mechanism.needsService ? lackOfService(world, home, want) : Unmet::Personal;
        if (want.least > 0) {
            row.uneaten = groupsUneaten(world, home);
        }
        return row;
    }
    const int onItsWay = heldAtHome(world, home, want);
    if (ofNext && household.monthsMet == 0 && !household.toFetch.has(kind)) {
        row.needed = reserveFor(world, kind) + keptAtHome(want) - onItsWay;
    }
    if (row.stored + onItsWay == 0) {
        row.lack = Unmet::NoneInStore;
    } else {
        row.lack = row.stored < row.needed ? Unmet::KeptInReserve : Unmet::BeingFetched;
    }
    return row;
}

/// Those of the standings below their own are listed only when they are lacked.
std::vector<WantRow> wantRows(const World& world, BuildingId home, int ownLevel)
{
    const Rules& rules = *world.rules;
    std::vector<WantRow> rows;
    for (int level = 1; level <= ownLevel + 1 && standingAt(rules, level) != nullptr; ++level) {
        for (const WantKind want : standingAt(rules, level)->wants) {
            const WantRow row = wantRow(world, home, want, level > ownLevel);
            if (level >= ownLevel || row.lack != Unmet::None) {
                rows.push_back(row);
            }
        }
    }
    return rows;
}

void markWhatIsNotSought(HouseholdCard& card, const Household& household)
{
    const bool aspires = card.ascent == Ascent::Wanting;
    const bool hopeless = card.monthsMet == 0 && std::ranges::any_of(card.wants, [](const WantRow& row) {
                              return row.lack != Unmet::None && row.lack != Unmet::BeingFetched;
                          });
    for (WantRow& row : card.wants) {
        if (row.ofNext && row.lack == Unmet::BeingFetched && !household.toFetch.has(row.want) &&
            (hopeless || !aspires)) {
            row.lack = Unmet::NotYetSought;
        }
    }
}

void addProspects(HouseholdCard& card, const World& world, const Household& household)
{
    const HouseholdTuning& tuning = world.rules->households;
    const auto lacks = [&](bool ofNext) {
        return std::ranges::any_of(card.wants,
                                   [&](const WantRow& row) { return row.ofNext == ofNext && row.lack != Unmet::None; });
    };
    const bool aspires =
        card.ascent == Ascent::Rising || card.ascent == Ascent::Wanting || card.ascent == Ascent::Rebuilding;
    if (aspires && (lacks(false) || lacks(true))) {
        card.ascent = Ascent::Wanting;
    } else if (aspires) {
        card.ascent = household.rebuilding == Rebuilding::No ? Ascent::Rising : Ascent::Rebuilding;
    }
    if (household.level > 1 && lacks(false)) {
        card.monthsToFall = std::max(tuning.monthsToFall - household.monthsUnmet, 1);
    } else if (household.level == 1 && mayLeave(world) &&
               (lacks(false) || (household.fallen && aspires && lacks(true)))) {
        card.monthsToLeave = std::max(tuning.monthsToLeave - household.monthsUnmet, 1);
    }
}

std::optional<protocol::Rebuild> rebuildOf(const Rules& rules, BuildingKind present, const Household& household)
{
    const BuildingKind planned = rules[present].risesTo;
    if (household.rebuilding == Rebuilding::No || !planned) {
        return std::nullopt;
    }
    if (household.rebuilding == Rebuilding::Gathering) {
        return protocol::Rebuild{planned};
    }
    const std::int64_t work = std::max<std::int64_t>(rules[planned].buildWork, 1);
    return protocol::Rebuild{
        planned, static_cast<int>(std::min<std::int64_t>(std::int64_t{household.workDone} * 100 / work, 100))};
}

} // namespace

std::optional<HouseholdCard> householdCardOf(const World& world, BuildingId home)
{
    const Rules& rules = *world.rules;
    const Household* household = world.state.buildingParts.household.find(home);
    if (household == nullptr || !world.state.buildings[home].inUse()) {
        return std::nullopt;
    }
    HouseholdCard card{.held = household->held,
                       .rebuild = rebuildOf(rules, world.state.buildings[home].kind, *household)};
    if (tallyOf(world, home).residents.empty()) {
        return card;
    }
    card.standing = standingOfLevel(rules, household->level);
    card.next = standingOfLevel(rules, household->level + 1);
    card.ascent = ascentOf(world, home);
    card.wants = wantRows(world, home, household->level);
    card.monthsMet = household->monthsMet;
    card.monthsToRise = rules.households.monthsToRise;
    addProspects(card, world, *household);
    markWhatIsNotSought(card, *household);
    return card;
}

std::optional<protocol::SkillCard> skillCardOf(const World& world, const Citizen& citizen)
{
    const Rules& rules = *world.rules;
    const bool learns = citizen.profession && citizen.profession != rules.labourer;
    const bool hasSome = citizen.skill.trade && citizen.skill.level > 0;
    if (rules.skill.years == 0 || !(learns || hasSome)) {
        return std::nullopt;
    }
    const int reach = skillWithinReach(world, citizen);
    return protocol::SkillCard{.trade = hasSome ? citizen.skill.trade : citizen.profession,
                               .level = hasSome ? citizen.skill.level * 100 / fullSkill : 0,
                               .pace = paceInTrade(world, citizen),
                               .master = isMaster(rules, citizen),
                               .apprentice = isApprentice(world, citizen),
                               .heldBackBelow = citizen.skill.level >= reach && reach < fullSkill
                                                    ? rules.skill.masterStanding
                                                    : StandingKind{}};
}

StandingKind standingOfLevel(const Rules& rules, int level)
{
    const StandingRule* standing = standingAt(rules, level);
    return standing != nullptr ? rules.standings.kindOf(*standing) : StandingKind{};
}

} // namespace steading::reports
