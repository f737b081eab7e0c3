#include "game/steward/diagnosis.h"

#include "game/world/queries.h"

namespace steading::advice {
namespace {

template <class T>
bool isAmong(const std::vector<T>& all, const T& one)
{
    return std::ranges::find(all, one) != all.end();
}

/// Whether `accepts` any good that a kind of building can make.
template <class Accepts>
bool makesAny(const Rules& rules, const BuildingRule& rule, const Accepts& accepts)
{
    const auto one = [&](const Goods& goods) { return goods.good && accepts(goods.good); };
    const auto any = [&](const std::vector<Goods>& all) { return std::ranges::any_of(all, one); };
    switch (rule.worksOn) {
    case WorksOn::Recipes:
        return std::ranges::any_of(rule.recipes, [&](RecipeKind recipe) { return any(rules[recipe].outputs); });
    case WorksOn::Features:
        return std::ranges::any_of(rules.features, [&](const FeatureRule& feature) {
            return feature.type == rule.gathers && one(feature.yield);
        });
    case WorksOn::Wildlife:
        return any(rules[rule.hunts].carcass);
    case WorksOn::Crops:
        return std::ranges::any_of(
            rules.crops, [&](const CropRule& crop) { return crop.isTree() == rule.orchard && one(crop.yield); });
    case WorksOn::Livestock:
        return std::ranges::any_of(rules.livestock,
                                   [&](const LivestockRule& kind) { return one(kind.produce) || any(kind.carcass); });
    case WorksOn::Nothing:
    case WorksOn::Supplies:
        break;
    }
    return false;
}

template <class Accepts>
std::vector<BuildingKind> kindsThat(const Rules& rules, const Accepts& accepts)
{
    std::vector<BuildingKind> kinds;
    for (const BuildingRule& rule : rules.buildings)
        if (accepts(rule))
            kinds.push_back(rules.buildings.kindOf(rule));
    return kinds;
}

Sources makersOf(const Rules& rules, const std::vector<GoodKind>& goods)
{
    const auto wanted = [&](GoodKind good) { return isAmong(goods, good); };
    return {kindsThat(rules, [&](const BuildingRule& rule) { return makesAny(rules, rule, wanted); }), goods};
}

/// A wanted good that it has stopped making only because the target has been lowered.
GoodKind heldDownByTarget(const World& world, const BuildingRule& rule, const std::vector<GoodKind>& wanted)
{
    const Rules& rules = *world.rules;
    GoodKind lowered;
    makesAny(rules, rule, [&](GoodKind good) {
        const std::int64_t usual =
            std::int64_t{rules[good].target} * (rules[good].basis == TargetBasis::PerHead ? population(world) : 1);
        const bool sown = rule.worksOn != WorksOn::Crops || std::ranges::any_of(rules.crops, [&](const CropRule& crop) {
                              return crop.yield.good == good && world.state.town.seeds[rules.crops.kindOf(crop)];
                          });
        if (sown && isAmong(wanted, good) && targetMet(world, good) && world.derived.stored[good] < usual)
            lowered = good;
        return static_cast<bool>(lowered);
    });
    return rule.worksOn == WorksOn::Livestock ? GoodKind{} : lowered;
}

/// Whether another of its recipes would give what is wanted, where the chosen one does not.
bool isOnTheWrongRecipe(const World& world, const Building& building, const std::vector<GoodKind>& wanted)
{
    const Rules& rules = *world.rules;
    const BuildingId id = world.state.buildings.idOf(building);
    const auto isWanted = [&](const Goods& output) { return isAmong(wanted, output.good); };
    const auto isAtHand = [&](const Goods& input) {
        return world.derived.stored[input.good] + stockOf(world, id)[input.good] >= input.amount;
    };
    const auto serves = [&](RecipeKind recipe) {
        return std::ranges::any_of(rules[recipe].outputs, isWanted) &&
               std::ranges::all_of(rules[recipe].inputs, isAtHand);
    };
    return building.recipe && !serves(building.recipe) && std::ranges::any_of(rules[building.kind].recipes, serves);
}

/// As opposed to resting, or to what the staffing tells better.
bool isStall(Reason reason)
{
    using enum Reason;
    return reason != None && reason != NoWork && reason != Paused && reason != NoWorkers && reason != LowStanding &&
           reason != NoBuilders && reason != Clearing && reason != Planned && reason != TargetMet &&
           reason != OutOfSeason;
}

bool hasNoLabourers(const World& world)
{
    return workersOf(world, world.rules->labourer).empty();
}

Hindrance hindranceOfSite(const World& world, const Building& site)
{
    const ProfessionKind builder = world.rules->builder;
    if (site.paused)
        return {Obstacle::Paused, site.kind, site.area};
    if (world.state.town.workers[builder] == 0)
        return {Obstacle::FewWorkers, site.kind, site.area, builder};
    if (isStall(site.stall))
        return {Obstacle::Stalled, site.kind, site.area, {}, site.stall, site.stallGood};
    if (workersOf(world, builder).empty() && hasNoLabourers(world))
        return {Obstacle::NoHands, site.kind, site.area, builder};
    return {Obstacle::Unfinished, site.kind, site.area};
}

/// Collects hindrances, and follows each wait to the buildings that it is for.
class Inquiry {
public:
    explicit Inquiry(const World& world) : m_world(world) {}

    void lookAt(const Sources& sources)
    {
        for (const BuildingKind kind : sources.kinds)
            for (const BuildingId id : buildingsOf(m_world, kind))
                if (const auto found = hindranceOf(m_world, m_world.state.buildings[id], sources.goods))
                    note(*found, m_world.state.buildings[id]);
    }

    std::vector<Hindrance> takeFindings()
    {
        std::ranges::stable_sort(m_found, {}, &Hindrance::obstacle);
        return std::move(m_found);
    }

private:
    void note(const Hindrance& found, const Building& building)
    {
        const auto alike = [&](const Hindrance& other) {
            const bool ofTrade = found.obstacle == Obstacle::FewWorkers;
            return other.obstacle == found.obstacle && other.reason == found.reason &&
                   (ofTrade ? other.trade == found.trade : other.kind == found.kind);
        };
        if (std::ranges::any_of(m_found, alike))
            return;
        m_found.push_back(found);
        if (found.good && found.reason == Reason::NoStorage)
            followRoom(found.good);
        else if (found.good && found.obstacle == Obstacle::Stalled)
            followMaterials(found.good, building);
    }

    void followRoom(GoodKind good)
    {
        const Rules& rules = *m_world.rules;
        lookAt({kindsThat(rules, [&](const BuildingRule& rule) { return isAmong(rule.stores, rules[good].storage); })});
    }

    /// A workshop names only the first thing that it lacks, though any of its recipes would do.
    void followMaterials(GoodKind named, const Building& building)
    {
        const Rules& rules = *m_world.rules;
        std::vector<GoodKind> lacking{named};
        for (const RecipeKind recipe : rules[building.kind].recipes)
            for (const Goods& input : rules[recipe].inputs)
                if (!building.isSite() && m_world.derived.stored[input.good] < input.amount)
                    lacking.push_back(input.good);
        lookAt(makersOf(rules, lacking));
    }

    const World& m_world;
    std::vector<Hindrance> m_found;
};

} // namespace

bool producesFoodFromLand(const Rules& rules, const BuildingRule& rule)
{
    const auto isFood = [&](GoodKind good) { return rules[good].use == Use::Food; };
    return rule.isFarm() || (rule.roams() && makesAny(rules, rule, isFood));
}

Sources sourcesOf(const Rules& rules, Use use)
{
    if (use != Use::Food)
        return makersOf(rules, rules.goodsFor(use));
    return {kindsThat(rules, [&](const BuildingRule& rule) { return producesFoodFromLand(rules, rule); }),
            rules.goodsFor(use)};
}

Sources sourcesOf(const Rules& rules, GoodKind good)
{
    return makersOf(rules, {good});
}

Sources sourcesOf(const Rules& rules, Facility facility)
{
    return {kindsThat(rules, [&](const BuildingRule& rule) { return rule.provides == facility; })};
}

Sources sourcesOfBeds(const Rules& rules)
{
    return {kindsThat(rules, [](const BuildingRule& rule) { return rule.beds > 0; })};
}

bool anyStands(const World& world, const Sources& sources)
{
    return std::ranges::any_of(sources.kinds, [&](BuildingKind kind) { return !buildingsOf(world, kind).empty(); });
}

bool isCutOff(const World& world, const Building& building)
{
    const PlaceIndex<Building>& homes = buildingsIn(world, BuildingRole::Home);
    const auto leadsHere = [&](BuildingId id) {
        return connected(world, building.door, world.state.buildings[id].door);
    };
    return !connected(world, building.door, world.state.town.centre) && !homes.empty() &&
           !homes.nearest(building.door, acrossTheMap(world), leadsHere);
}

std::optional<Hindrance> hindranceOf(const World& world, const Building& building, const std::vector<GoodKind>& wanted)
{
    const BuildingRule& rule = (*world.rules)[building.kind];
    const auto because = [&](Obstacle obstacle, Reason reason = Reason::None, GoodKind good = {}) {
        return Hindrance{obstacle, building.kind, building.area, rule.profession, reason, good};
    };
    if (building.condemned)
        return std::nullopt;
    if (building.isSite())
        return hindranceOfSite(world, building);
    if (!rule.profession)
        return std::nullopt;
    if (isWorkedOut(world, building))
        return because(Obstacle::Stalled, Reason::Exhausted);
    if (isCutOff(world, building))
        return because(Obstacle::Stalled, Reason::NoRoute);
    if (building.paused)
        return because(Obstacle::Paused);
    if (building.posts < rule.posts)
        return because(Obstacle::FewPosts);
    const auto staff = std::ssize(tallyOf(world, world.state.buildings.idOf(building)).staff);
    const int ordered = world.state.town.workers[rule.profession];
    if (staff < building.posts && ordered != everyPost && ordered <= std::ssize(workersOf(world, rule.profession)))
        return because(Obstacle::FewWorkers);
    if (const GoodKind good = heldDownByTarget(world, rule, wanted))
        return because(Obstacle::LowTarget, Reason::None, good);
    if (isOnTheWrongRecipe(world, building, wanted))
        return because(Obstacle::FixedRecipe);
    if (staff == 0 && hasNoLabourers(world))
        return because(Obstacle::NoHands);
    if (isStall(building.stall))
        return because(Obstacle::Stalled, building.stall, building.stallGood);
    return std::nullopt;
}

std::vector<Hindrance> hindrancesTo(const World& world, const Sources& sources)
{
    Inquiry inquiry(world);
    inquiry.lookAt(sources);
    return inquiry.takeFindings();
}

bool isOfThePlace(const Hindrance& hindrance)
{
    using enum Reason;
    const Reason reason = hindrance.reason;
    return reason == NothingNear || reason == Exhausted || reason == NoRoute || reason == TooFar;
}

} // namespace steading::advice
