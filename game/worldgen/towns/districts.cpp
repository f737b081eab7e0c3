#include "game/worldgen/towns/districts.h"

namespace steading {
namespace {

using enum Placing;

constexpr auto squares = std::to_array<Allotment>({
    {"square", 1},
    {"market", 1, 4},
    {"town_hall", 1, 1},
    {"chapel", 1, 1},
    {"tavern", 1, 1},
    {"fountain", 1},
    {"market", 2, 4, Apart},
    {"garden", 3, 0, Apart},
    {"well", 4, 0, Apart},
    {"trading_dock", 1, 2, ByLand},
    {"paper_mill", 2, 4, ByLand},
});
constexpr auto backStreets = std::to_array<Allotment>({
    {"playhouse", 1, 2},
    {"school", 2, 2, Apart},
    {"chapel", 1, 1, Apart},
    {"tavern", 1, 1, Apart},
    {"bakery", 8, 4},
    {"barn", 2},
    {"granary", 2},
    {"warehouse", 1},
    {"carters_yard", 1, 2},
    {"stockpile", 2},
    {"clothier", 2, 3},
    {"printer", 3, 4},
    {"glassworks", 2, 3},
    {"dyer", 1, 3},
    {"joiner", 3, 4},
    {"chandler", 2, 3},
    {"soap_boiler", 2, 3},
    {"cobbler", 2, 3},
    {"infirmary", 2, 1},
    {"apothecary", 1, 1},
    {"bell_foundry", 1, 1},
    {"bathhouse", 1, 1},
    {"library", 1, 1},
    {"bell_tower", 1},
    {"guildhall", 1},
    {"fire_watch", 1, 1},
    {"lodging_house", 1},
    {"graveyard", 3, 0, Outmost},
    {"green", 1},
    {"exchange", 1},
});
constexpr auto wellToDo = std::to_array<Households>({{"burghers", 20}, {"townsfolk", 11}});

constexpr auto yards = std::to_array<Allotment>({
    {"barn", 3},
    {"market", 1, 4},
    {"market", 1, 4, Apart},
    {"tailor", 3, 2},
    {"woodcutter", 4, 4},
    {"stockpile", 12},
    {"tavern", 1, 1},
    {"school", 1, 2},
    {"chapel", 1, 1},
    {"well", 3, 0, Apart},
    {"clay_pit", 2, 3, Outmost},
    {"quarry", 1, 6, Outmost},
    {"mine", 2, 8, ByLand},
    {"sawmill", 1, 2, ByLand},
});
constexpr auto kilns = std::to_array<Allotment>({
    {"carters_yard", 1, 2},
    {"smithy", 6, 2},
    {"brewery", 2, 2},
    {"smokehouse", 1, 2},
    {"potter", 3, 5},
    {"charcoal_burner", 1, 2},
    {"tanner", 1, 2},
    {"brickworks", 1, 1},
    {"tilery", 1, 1},
    {"lime_kiln", 1, 1},
    {"mason", 1, 1},
});
constexpr auto craftsmen = std::to_array<Households>({{"villagers", 22}, {"settlers", 6, true}});

constexpr auto camp = std::to_array<Allotment>({{"barn", 1}, {"stockpile", 2}, {"well", 1}});
constexpr auto huts = std::to_array<Allotment>({
    {"sand_pit", 1, 1},
    {"lime_quarry", 1, 1},
    {"forester", 5, 4, InWoods},
    {"gatherer", 2, 3, InWoods},
    {"herbalist", 1, 2, InWoods},
    {"hunter", 1, 2, Outmost},
});

constexpr auto green = std::to_array<Allotment>({
    {"market", 1, 4},
    {"well", 1},
    {"chapel", 1, 1},
    {"fisher", 1, 3, ByLand},
    {"stone_house", 12},
});
constexpr auto farms = std::to_array<Allotment>({
    {"school", 1, 1},
    {"granary", 5},
    {"barn", 1},
    {"mill", 2, 2},
    {"stockpile", 1},
    {"weaver", 1, 7},
    {"dairy", 1, 1},
    {"apiary", 1, 1},
    {"orchard", 2, 1},
    {"pasture", 2, 1, Outmost, "sheep"},
    {"pasture", 2, 1, Outmost},
});
constexpr auto yeomen = std::to_array<Households>({{"villagers", 8}, {"settlers", 10, true}});

constexpr std::array<DistrictRule, enumSize<DistrictKind>> districtRules{{
    {.people = 224,
     .radius = 36,
     .provision = {80, 192},
     .home = "stone_house",
     .homes = 31,
     .households = wellToDo,
     .beforeHomes = squares,
     .afterHomes = backStreets},
    {.people = 160,
     .radius = 32,
     .provision = {48, 304},
     .home = "stone_house",
     .homes = 28,
     .households = craftsmen,
     .beforeHomes = yards,
     .afterHomes = kilns},
    {.people = 40,
     .radius = 32,
     .provision = {24, 48},
     .home = "cottage",
     .homes = 8,
     .beforeHomes = camp,
     .afterHomes = huts},
    {.people = 100,
     .radius = 44,
     .provision = {200, 32},
     .home = "cottage",
     .homes = 18,
     .households = yeomen,
     .beforeHomes = green,
     .afterHomes = farms,
     .fields = {"field", 26, 1}},
}};

constexpr auto capital = std::to_array<CapitalWork>({
    {"", {"boatyard", 1, 4, ByLand}},
    {"copper", {"copper_mine", 1, 3, OnLode}},
    {"tin", {"tin_mine", 1, 2, OnLode}},
    {"silver", {"silver_mine", 1, 3, OnLode}},
    {"salt", {"salt_pan", 1, 2, OnLode}},
    {"copper", {"smelter", 1, 1}},
    {"silver", {"smelter", 1, 1}},
    {"silver", {"silversmith", 1, 1}},
});

using enum DistrictKind;
constexpr auto layout = std::to_array<DistrictSite>({
    {Centre, {0, 0}},
    {Workshops, {48, 6}},
    {Workshops, {-48, 6}},
    {Woodland, {88, 8}},
    {Woodland, {-88, -8}},
    {Farmland, {38, 62}},
    {Farmland, {-44, 62}},
    {Farmland, {-38, -58}},
    {Farmland, {44, -58}},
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

std::span<const CapitalWork> capitalWorks()
{
    return capital;
}

std::span<const DistrictSite> boroughLayout()
{
    return layout;
}

} // namespace steading
