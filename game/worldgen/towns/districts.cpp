#include "game/worldgen/towns/districts.h"

namespace steading {
namespace {

using enum Placing;

constexpr auto squares = std::to_array<Allotment>({
    {"town_hall", 1, 2},
    {"market", 4, 4},
    {"chapel", 2, 2},
    {"tavern", 2, 2},
    {"school", 2, 2},
    {"infirmary", 2, 2},
    {"barn", 2},
    {"granary", 2},
    {"stockpile", 2},
    {"bakery", 12, 4},
    {"well", 4, 0, Apart},
    {"trading_dock", 1, 1, ByLand},
});
constexpr auto backStreets = std::to_array<Allotment>({{"lodging_house", 1}, {"graveyard", 4, 0, Outmost}});

constexpr auto yards = std::to_array<Allotment>({
    {"market", 2, 4},
    {"barn", 2},
    {"stockpile", 12},
    {"smithy", 5, 2},
    {"woodcutter", 3, 4},
    {"tailor", 4, 2},
    {"brewery", 2, 2},
    {"smokehouse", 1, 2},
    {"tavern", 1, 2},
    {"school", 1, 2},
    {"chapel", 1, 2},
    {"well", 2, 0, Apart},
    {"quarry", 3, 12, Outmost},
    {"mine", 3, 10, ByLand},
});

constexpr auto camp = std::to_array<Allotment>({{"barn", 1}, {"stockpile", 2}, {"well", 1}});
constexpr auto huts = std::to_array<Allotment>({
    {"forester", 4, 4, InWoods},
    {"gatherer", 2, 3, InWoods},
    {"herbalist", 1, 2, InWoods},
    {"hunter", 1, 2, Outmost},
});

constexpr auto green = std::to_array<Allotment>({
    {"market", 1, 4},
    {"granary", 5},
    {"barn", 1},
    {"mill", 3, 2},
    {"school", 1, 1},
    {"well", 1},
    {"stockpile", 1},
    {"fisher", 1, 3, ByLand},
    {"stone_house", 12},
});
constexpr auto farms = std::to_array<Allotment>({
    {"orchard", 2, 1},
    {"pasture", 2, 1, Outmost, "sheep"},
    {"pasture", 2, 1, Outmost},
    {"field", 24, 1},
});

constexpr std::array<DistrictRule, enumSize<DistrictKind>> districtRules{{
    {.people = 224,
     .blocks = 28,
     .provision = {80, 64},
     .home = "stone_house",
     .beforeHomes = squares,
     .afterHomes = backStreets},
    {.people = 160, .blocks = 24, .provision = {48, 368}, .home = "stone_house", .beforeHomes = yards},
    {.people = 40, .blocks = 24, .provision = {24, 48}, .home = "cottage", .beforeHomes = camp, .afterHomes = huts},
    {.people = 100, .blocks = 40, .provision = {200, 32}, .home = "cottage", .beforeHomes = green, .afterHomes = farms},
}};

using enum DistrictKind;
constexpr auto layout = std::to_array<DistrictSite>({
    {Centre, {0, 0}},
    {Workshops, {4, 0}},
    {Workshops, {-4, 0}},
    {Woodland, {7, 1}},
    {Woodland, {-7, -1}},
    {Farmland, {3, 5}},
    {Farmland, {-4, 5}},
    {Farmland, {-3, -5}},
    {Farmland, {4, -5}},
});

constexpr bool addsUp()
{
    int people = 0;
    Provision provision;
    for (const DistrictSite& site : layout) {
        const DistrictRule& rule = districtRules[indexOf(site.kind)];
        people += rule.people;
        provision = {provision.food + rule.provision.food, provision.other + rule.provision.other};
    }
    return people == boroughPeople && provision.food == people && provision.other == people;
}
static_assert(addsUp());

} // namespace

const DistrictRule& ruleOf(DistrictKind kind)
{
    return districtRules[indexOf(kind)];
}

std::span<const DistrictSite> boroughLayout()
{
    return layout;
}

} // namespace steading
