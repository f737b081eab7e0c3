#include "game/rules/reading/read_content.h"

#include "game/rules/reading/read_table.h"
#include "game/rules/tables/stages.h"

#include <algorithm>

namespace steading {
namespace {

constexpr int mostInAList = 10'000;

Goods oneGood(RuleSection& in, std::string_view key, const Rules& rules, int most)
{
    const std::vector<Goods> list = in.goods(key, rules.goods, most, 1);
    return list.empty() ? Goods{} : list.front();
}

void read(RuleSection& in, GoodRule& good, const Rules& rules)
{
    good.storage = in.choice<Storage>("storage");
    good.use = in.choice<Use>("use", Use::None);
    if (good.use == Use::Food)
        good.group = in.choice<FoodGroup>("group");
    if (good.use == Use::Fuel || good.use == Use::Tool || good.use == Use::Coat)
        good.quality = in.number("quality", 1, good.use == Use::Coat ? 95 : 1000);
    if (good.use == Use::Tool || good.use == Use::Coat)
        good.lasts = in.number("lasts", 1, 1200);
    good.weight = in.number("weight", 1, rules.body.carryWeight);
    good.value = in.number("value", 1, 1000);
    good.spoilage = in.number("spoilage", 0, 100, 0);
    const int perHead = in.number("target_per_head", 0, mostInAList, 0);
    const int total = in.number("target", 0, 1'000'000, 100);
    good.basis = perHead > 0 ? TargetBasis::PerHead : TargetBasis::Total;
    good.target = perHead > 0 ? perHead : total;
}

void read(RuleSection& in, ProfessionRule& profession, const Rules& rules)
{
    profession.standing = in.kindOrNone("standing", rules.standings);
    profession.rough = in.flag("rough", false);
    profession.carries = in.number("carries", 100, 1000, 100);
}

void read(RuleSection& in, RoadRule& road, const Rules& rules)
{
    road.stepCost = in.number("step_cost", 2, 40);
    road.cost = oneGood(in, "cost", rules, 100);
    in.require(!road.cost.good || road.cost.amount * rules[road.cost.good].weight <= rules.body.carryWeight, "cost",
               Message{"is more than one person can carry"});
    road.work = in.seconds("seconds", longestStintSeconds);
    road.bridge = in.flag("bridge", false);
    road.fragile = in.flag("fragile", false) && road.bridge;
    road.longestSpan = in.number("longest_span", 1, 2000, 30);
    road.sort = in.choice<RoadSort>("sort", RoadSort::Paving);
    in.require(road.bridge || road.sort != RoadSort::Wreck, "bridge",
               Message{"must be true, since only a bridge can be broken"});
}

void read(RuleSection& in, FeatureRule& feature, const Rules& rules)
{
    feature.type = in.choice<FeatureClass>("type");
    feature.yield = oneGood(in, "yields", rules, 255);
    in.require(feature.yield.good || feature.type >= FeatureClass::Stump, "yields", Message{"is missing"});
    feature.work = in.seconds("seconds", longestStintSeconds, 0);
    feature.pose = in.choice<Pose>("pose", Pose::Pick);
    feature.growMonths = in.number("grow_months", 0, 250, 0);
    feature.lifeMonths = in.number("life_months", 0, 30'000, 0);
    feature.share = in.number("share", 0, 1000, 0);
}

void read(RuleSection& in, RecipeRule& recipe, const Rules& rules)
{
    recipe.inputs = in.goods("inputs", rules.goods, 1000, mostRecipeInputs);
    recipe.outputs = in.goods("outputs", rules.goods, 1000);
    in.require(!recipe.outputs.empty(), "outputs", Message{"must name a good"});
    recipe.work = in.seconds("seconds", longestStintSeconds);
}

void read(RuleSection& in, CropRule& crop, const Rules& rules)
{
    crop.yield = oneGood(in, "yields", rules, 100);
    in.require(crop.yield.amount > 0, "yields", Message{"is missing"});
    crop.growMonths = in.number("grow_months", 1, 8);
    crop.leastWarmth = in.number("least_warmth", -5, 30);
    crop.soilChange = in.number("soil_change", -100, 100, 0);
    crop.bearsAfterYears = in.number("bears_after_years", 0, 15, 0);
    crop.price = in.number("price", 1, 100'000);
}

void read(RuleSection& in, LivestockRule& livestock, const Rules& rules)
{
    livestock.produce = oneGood(in, "produce", rules, 1000);
    livestock.carcass = in.goods("carcass", rules.goods, 1000);
    in.require(!livestock.carcass.empty(), "carcass", Message{"must name a good"});
    livestock.cellsEach = in.number("cells_each", 1, 100);
    livestock.breeding = in.number("breeding", 0, 1000);
    livestock.price = in.number("price", 1, 100'000);
}

void read(RuleSection& in, WildlifeRule& wildlife, const Rules& rules)
{
    wildlife.carcass = in.goods("carcass", rules.goods, 1000);
    in.require(!wildlife.carcass.empty(), "carcass", Message{"must name a good"});
    wildlife.herdSize = in.number("herd_size", 2, 1000);
    wildlife.breeding = in.number("breeding", 0, 1000);
    wildlife.cellsPerHerd = in.number("cells_per_herd", 25, 100'000);
    wildlife.swims = in.flag("swims", false);
    wildlife.marine = in.flag("marine", false);
}

void readWork(RuleSection& in, BuildingRule& building, const Rules& rules)
{
    // "none" lets a mod take away what an earlier file gave.
    building.work = in.kindOrNone("work", rules.work);
    if (!building.work)
        return;
    building.worksOn = rules[building.work].mechanism.worksOn;
    building.profession = in.kind("profession", rules.professions);
    in.require(building.profession && building.profession != rules.labourer && building.profession != rules.builder,
               "profession", Message{"must name a trade other than labourer or builder"});
    building.posts = in.number("posts", 1, 50);
    building.fallBonus = in.number("fall_bonus", 0, 300, 0);
    building.pose = in.choice<Pose>("pose", Pose::Indoors);
    if (building.worksOn == WorksOn::Features) {
        building.gathers = in.choice<FeatureClass>("gathers");
        in.require(building.gathers < FeatureClass::Stump, "gathers", Message{"must be something that has a yield"});
        building.plants = in.flag("plants", false);
    } else if (building.worksOn == WorksOn::Recipes) {
        building.recipes = in.kinds("recipes", rules.recipes);
        in.require(!building.recipes.empty(), "recipes", Message{"must name a recipe"});
        building.deposit = in.number("deposit", 0, 60'000, 0);
    } else {
        building.stint = in.seconds("stint_seconds", longestStintSeconds);
    }
    if (building.worksOn == WorksOn::Wildlife) {
        building.hunts = in.kind("hunts", rules.wildlife);
        in.require(static_cast<bool>(building.hunts), "hunts", Message{"is missing"});
    }
    if (building.worksOn == WorksOn::Crops)
        building.orchard = in.flag("orchard", false);
    in.require(!building.roams() || building.radius > 0, "radius", Message{"is missing"});
    in.require(!building.isFarm() || !building.solid, "solid",
               Message{"must be false, since the work is done on its cells"});
}

void read(RuleSection& in, BuildingRule& building, const Rules& rules)
{
    building.group = in.choice<BuildingGroup>("group");
    building.size = in.size("size");
    building.minSize = in.size("min_size", building.size);
    building.maxSize = in.size("max_size", building.size);
    in.require(Area{building.minSize, building.maxSize}.contains(building.size), "size",
               Message{"must lie between min_size and max_size"});
    building.siting = in.choice<Siting>("siting", Siting::Anywhere);
    building.lode = in.kindOrNone("lode", rules.minerals);
    building.solid = in.flag("solid", !building.isOrnament());
    building.paved = in.flag("paved", false);
    building.buildable = in.flag("buildable", true);
    building.unique = in.flag("unique", false);
    readRaising(in, building, rules);
    building.flammability = in.number("flammability", 0, 500, 0);
    building.lifeYears = in.number("life_years", 0, 1000, -1); // `readHardships` works out those that are not given.
    building.upgrade = in.kind("upgrade", rules.buildings);
    building.rank = in.kindOrNone("rank", rules.ranks);
    building.opens = readConditions(in, "opens", rules);
    building.levers = readLevers(in, rules);

    building.beds = in.number("beds", 0, 200, 0);
    building.shared = in.flag("shared", false);
    building.fuelUse = in.number("fuel_use", 0, 1000, 0);
    building.comfort = in.number("comfort", -50, 50, 0);

    building.standing = in.kindOrNone("standing", rules.standings);
    building.risesTo = in.kindOrNone("rises_to", rules.buildings);
    building.stores = in.choices<Storage>("stores");
    building.capacity = in.number("capacity", 0, building.dragged() ? 3000 : 1'000'000, 0);
    in.require(building.stores.empty() || building.isStore(), "capacity", Message{"is missing"});
    building.spoilage = in.number("spoilage", 0, 1000, 100);
    building.supplies = in.goods("supplies", rules.goods, mostInAList);

    building.radius = in.number("radius", 0, widestRadius, 0);
    readWork(in, building, rules);
    building.vessel = in.kindOrNone("vessel", rules.vessels);
    building.service = in.kindOrNone("service", rules.services);
    building.provides = building.service ? rules[building.service].provides : Facility::None;
    building.places = in.number("places", 0, 1000, 0);
    building.firstAt = in.number("first_at", 0, 100'000, 0);
    building.onePer = in.number("one_per", 0, 100'000, 0);
    readEmissions(in, building);
}

void checkUpgrades(RuleSection& all, const Table<BuildingRule>& buildings)
{
    for (const BuildingRule& building : buildings) {
        const BuildingRule& better = building.upgrade ? buildings[building.upgrade] : building;
        all.require(better.minSize == building.minSize && better.maxSize == building.maxSize &&
                        better.solid == building.solid,
                    building.key, Message{"its upgrade must have the same size and be as solid"});
    }
}

/// A mod that changes a home need not know what it rises to, so one that no longer fits is dropped and not refused.
void dropUnfitRisings(Table<BuildingRule>& buildings)
{
    const auto isOnlyAHome = [](const BuildingRule& rule) {
        return rule.isFamilyHome() && rule.solid && !rule.isStore() && !rule.work && !rule.service && rule.tiers == 1;
    };
    for (BuildingRule& home : buildings.entries) {
        const BuildingRule& better = home.risesTo ? buildings[home.risesTo] : home;
        if (!isOnlyAHome(home) || !isOnlyAHome(better) || better.minSize != home.minSize ||
            better.maxSize != home.maxSize || better.beds < home.beds)
            home.risesTo = {};
    }
}

template <class Rule>
void readKinds(RuleSection& root, std::string_view name, Table<Rule>& table, const Rules& rules)
{
    readTable(root, name, table, [&](RuleSection& in, Rule& rule) { read(in, rule, rules); });
}

} // namespace

void readContent(RuleSection& root, Rules& rules)
{
    readKinds(root, "goods", rules.goods, rules);
    for (const GoodRule& good : rules.goods)
        rules.goodsByUse[indexOf(good.use)].push_back(rules.goods.kindOf(good));
    readKinds(root, "professions", rules.professions, rules);
    rules.labourer = needed(rules.professions, "professions", "labourer");
    rules.builder = needed(rules.professions, "professions", "builder");
    readKinds(root, "roads", rules.roads, rules);
    readKinds(root, "features", rules.features, rules);
    rules.pile = needed(rules.features, "features", "pile");
    rules.stump = needed(rules.features, "features", "stump");
    readKinds(root, "recipes", rules.recipes, rules);
    readKinds(root, "crops", rules.crops, rules);
    readKinds(root, "livestock", rules.livestock, rules);
    readKinds(root, "wildlife", rules.wildlife, rules);
}

void readBuildings(RuleSection& root, Rules& rules)
{
    readTable(
        root, "buildings", rules.buildings, [&](RuleSection& in, BuildingRule& building) { read(in, building, rules); },
        [&](RuleSection& all) { checkUpgrades(all, rules.buildings); });
    dropUnfitRisings(rules.buildings);
    rules.cart = needed(rules.buildings, "buildings", "cart");
}

} // namespace steading
