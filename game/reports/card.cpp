#include "game/reports/card.h"

#include "game/base/enum_keys.h"
#include "game/reports/output.h"
#include "game/reports/standing/household.h"
#include "game/reports/standing/surroundings.h"
#include "game/reports/town/great_works.h"
#include "game/reports/town/hardships.h"
#include "game/reports/town/tunnel_card.h"
#include "game/reports/world_report.h"
#include "game/rules/products.h"
#include "game/rules/waterways.h"
#include "game/sim/orders/siting.h"
#include "game/sim/systems/buildings/moving.h"
#include "game/sim/systems/buildings/upgrades.h"
#include "game/sim/systems/people/staffing.h"
#include "game/world/citizen_queries.h"
#include "game/world/edit/worked_land.h"
#include "game/world/people/skill.h"
#include "game/world/people/wellbeing.h"
#include "game/world/queries.h"
#include "game/world/roads/tunnels.h"

namespace steading::reports {
namespace {

using protocol::Link;

int percentOf(std::int64_t part, std::int64_t whole)
{
    return whole > 0 ? static_cast<int>(std::clamp<std::int64_t>(part * 100 / whole, 0, 100)) : 0;
}

Link linkTo(const World& world, CitizenId id)
{
    const Citizen* citizen = world.state.citizens.find(id);
    return citizen != nullptr ? Link{EntityRef::of(EntityKind::Citizen, id), nameOf(world, *citizen), ageOf(*citizen)}
                              : Link{};
}

Link linkTo(const World& world, BuildingId id)
{
    const Building* building = world.state.buildings.find(id);
    return building != nullptr ? Link{EntityRef::of(EntityKind::Building, id), (*world.rules)[building->kind].name}
                               : Link{};
}

std::vector<Link> linksTo(const World& world, const std::vector<CitizenId>& citizens)
{
    std::vector<Link> links;
    links.reserve(citizens.size());
    for (const CitizenId id : citizens) {
        links.push_back(linkTo(world, id));
    }
    return links;
}

std::vector<protocol::InfluenceRow> influencesOn(decltype(healthLevel) level, const World& world, CitizenId id)
{
    std::vector<Influence> influences;
    level(world, id, &influences);
    std::vector<protocol::InfluenceRow> rows;
    rows.reserve(influences.size());
    for (const auto& [cause, points] : influences) {
        const auto* const* entry = std::get_if<const Entry*>(&cause);
        rows.push_back(
            entry != nullptr
                ? protocol::InfluenceRow{.name = (*entry)->name, .points = points}
                : protocol::InfluenceRow{.key = std::string(enumKey(std::get<Circumstance>(cause))), .points = points});
    }
    return rows;
}

/// Whether there are buildings that would meet it, and the town has earned none of them.
bool isYetToOpen(const World& world, const NeedRule& need)
{
    const Rules& rules = *world.rules;
    bool anyLocked = false;
    for (const BuildingRule& rule : rules.buildings) {
        const std::vector<GoodKind> products = need.goods.empty() ? std::vector<GoodKind>() : productsOf(rules, rule);
        if (need.service ? rule.service == need.service
                         : std::ranges::find_first_of(products, need.goods) != products.end()) {
            if (isOpen(world, rules.buildings.kindOf(rule))) {
                return false;
            }
            anyLocked = true;
        }
    }
    return anyLocked;
}

/// Those that concern them and could be met, and those that still count from when they were.
std::vector<protocol::NeedRow> needsOf(const World& world, CitizenId id)
{
    const Rules& rules = *world.rules;
    const Traits traits = traitsOf(rules, world.state.citizens[id]);
    std::vector<protocol::NeedRow> rows;
    for (const NeedRule& need : rules.needs) {
        const NeedState state = stateOf(world, id, need);
        if ((traits.hasAll(need.who) && !isYetToOpen(world, need)) || (need.mechanism.remembered && !state.wanted)) {
            rows.push_back({rules.needs.kindOf(need), state.satisfaction, need.urgency == Urgency::Vital});
        }
    }
    return rows;
}

protocol::CitizenCard describe(const World& world, const Citizen& citizen)
{
    const CitizenId id = world.state.citizens.idOf(citizen);
    const TaskKind task = citizen.job.task;
    return {.name = nameOf(world, citizen),
            .age = ageOf(citizen),
            .stage = std::string(enumKey(citizen.stage)),
            .profession = citizen.profession,
            .task = task,
            .onTheWay = isWalking(citizen) && task != world.rules->task.stroll,
            .load = {citizen.load.good, citizen.load.amount},
            .idle = {citizen.idle, citizen.idleGood},
            .want = citizen.want,
            .needs = needsOf(world, id),
            .health = citizen.health,
            .happiness = citizen.happiness,
            .schooling = citizen.schooling,
            .standing = standingOfLevel(*world.rules, standingLevelOf(world, citizen)),
            .skill = skillCardOf(world, citizen),
            .shunsTrade = shuns(world, citizen, citizen.profession),
            .onHealth = influencesOn(healthLevel, world, id),
            .onHappiness = influencesOn(happinessLevel, world, id),
            .tool = {citizen.tool.good, citizen.tool.condition},
            .coat = {citizen.coat.good, citizen.coat.condition},
            .home = linkTo(world, citizen.home),
            .workplace = linkTo(world, citizen.workplace),
            .partner = linkTo(world, citizen.partner),
            .route = routeOf(world, citizen)};
}

void addFarm(const World& world, const Building& building, protocol::BuildingCard& card)
{
    const Rules& rules = *world.rules;
    const BuildingRule& rule = rules[building.kind];
    const Farm farm = farmOf(world, building);
    card.farm = {.phase = std::string(enumKey(farm.phase)),
                 .crop = farm.crop,
                 .livestock = farm.livestock,
                 .growth = percentOf(farm.growth, fullGrowth),
                 .soil = rule.worksOn == WorksOn::Crops ? std::optional<int>(farm.soil) : std::nullopt,
                 .animals = farm.animals,
                 .mostAnimals = farm.livestock ? grazingLimit(world, building) : 0};
    if (world.state.valley.kind) {
        card.farm->suitability.assign(world.state.valley.suitability.values.begin(),
                                      world.state.valley.suitability.values.end());
    }
    card.crop.chosen = farm.chosenCrop;
    card.livestock.chosen = farm.chosenLivestock;
    for (const CropRule& crop : rules.crops) {
        const CropKind kind = rules.crops.kindOf(crop);
        if (rule.worksOn == WorksOn::Crops && crop.isTree() == rule.orchard && world.state.town.seeds[kind]) {
            card.crop.options.push_back(kind);
        }
    }
    for (const LivestockRule& livestock : rules.livestock) {
        if (rule.worksOn == WorksOn::Livestock) {
            card.livestock.options.push_back(rules.livestock.kindOf(livestock));
        }
    }
}

protocol::BuildingCard describe(const World& world, const Building& building)
{
    const Rules& rules = *world.rules;
    const BuildingRule& rule = rules[building.kind];
    const BuildingId id = world.state.buildings.idOf(building);
    const BuildingTally& tally = tallyOf(world, id);
    const Ticks work = building.condemned ? workToDemolish(rules, building) : workToRaise(rules, building);
    protocol::BuildingCard card{.kind = building.kind,
                                .area = building.area,
                                .cell = building.footprint.middleCell(),
                                .footprint = building.footprint,
                                .planned = building.planned,
                                .stage = std::string(enumKey(building.stage)),
                                .finished = building.stage == Stage::Finished,
                                .tier = building.tier,
                                .progress = percentOf(building.workDone, work),
                                .paused = building.paused,
                                .condemned = building.condemned,
                                .priority = building.priority,
                                .posts = building.posts,
                                .mostPosts = mostPosts(rules, building),
                                .stall = {building.stall, building.stallGood},
                                .damage = building.damage,
                                .upkeep = upkeepCardOf(world, id),
                                .residents = linksTo(world, tally.residents),
                                .staff = linksTo(world, tally.staff),
                                .recipe = {building.recipe, rule.recipes},
                                .upgrade = upgradeOf(world, building)};
    for (const auto& [good, amount] : stockOf(world, id)) {
        card.stock.push_back({good, amount});
    }
    if (!card.finished) {
        addRaising(card, world, building);
    }
    if (card.finished && rule.isStore()) {
        card.fullness = percentOf(tally.weight, capacityOf(rules, building));
    }
    if (rule.deposit > 0) {
        card.depositLeft = percentOf(depositLeft(world.state, rule, building.footprint), rule.deposit);
    }
    if (rule.fallBonus > 0 && !rules.ground.falls.empty()) {
        card.fallBonus = fallBonusAt(rules.ground, rule, building.footprint.middleCell());
    }
    if (card.upgrade && awaitsUpgrade(world, id)) {
        const UpgradeDelay delay = delayOfUpgrade(world, id);
        card.upgradeDelay = {delay.reason, delay.good};
    }
    if (building.condemned && !building.paused && workersOf(world, rules.builder).empty()) {
        card.stall = {Reason::NoBuilders};
    }
    if (const Relocation* move = destinationOf(world, id)) {
        const Ticks whole = workToMove(rules, building);
        card.move = {move->footprint.middleCell(), whole > 0 ? percentOf(move->workDone, whole) : 100,
                     delayOfMove(world, id)};
    }
    card.household = householdCardOf(world, id);
    card.surroundings = surroundingsCardOf(world, id);
    card.work = workCardOf(world, id);
    card.lacksStanding = building.inUse() && lacksPeopleOfStanding(world, id);
    if (rule.isFarm()) {
        addFarm(world, building, card);
    }
    return card;
}

protocol::LandCard landCard(const Entry& entry, Cell cell)
{
    return {.kind = {entry.key, entry.name, entry.about}, .cell = cell};
}

protocol::LandCard describe(const World& world, const Feature& feature)
{
    const FeatureRule& rule = (*world.rules)[feature.kind];
    protocol::LandCard card = landCard(rule, feature.cell);
    if (rule.growMonths > 0) {
        card.growth = percentOf(feature.growth, fullGrowth);
    }
    card.yield = feature.pile.amount > 0
                     ? protocol::Amount{feature.pile.good, feature.pile.amount}
                     : protocol::Amount{rule.yield.good, rule.yield.amount * feature.growth / fullGrowth};
    card.clearable =
        rule.type == FeatureClass::Tree || rule.type == FeatureClass::Stone || rule.type == FeatureClass::Iron;
    card.marked = feature.mark != ClearMark::None;
    return card;
}

protocol::LandCard describe(const World& world, const Herd& herd)
{
    protocol::LandCard card = landCard((*world.rules)[herd.kind], herd.cell);
    card.animals = herd.animals;
    return card;
}

protocol::LandCard describe(const World& world, const Roadwork& work)
{
    // With no kind of its own, it takes up the road that is there.
    const RoadKind kind = work.kind ? work.kind : world.state.surface[work.cell].road;
    protocol::LandCard card = landCard(kind ? Entry((*world.rules)[kind]) : Entry{}, work.cell);
    card.marked = !work.kind;
    card.awaited = work.awaited;
    card.isRoadwork = true;
    card.planned = work.planned;
    if (const Tunnel* tunnel = tunnelAt(world.state, work.cell); tunnel != nullptr && !tunnel->isOpen()) {
        card.dug = 100 * tunnel->stintsDone / (tunnel->stintsDone + tunnel->stintsLeft);
    }
    return card;
}

protocol::Card boatCard(const World& world)
{
    const Merchant& merchant = world.state.town.merchant;
    if (merchant.voyage == Voyage::Away) {
        return {};
    }
    protocol::BoatCard card{std::string(enumKey(merchant.voyage)), merchant.until - world.state.tick};
    for (const GoodRule& good : world.rules->goods) {
        const GoodKind kind = world.rules->goods.kindOf(good);
        if (merchant.voyage == Voyage::Moored && merchant.wares[kind] > 0) {
            card.forSale.push_back({kind, merchant.wares[kind]});
        }
    }
    return card;
}

template <class Row>
protocol::Card cardIn(const World& world, const Pool<Row>& pool, EntityRef entity)
{
    const Row* row = pool.find(entity.id<Row>());
    return row != nullptr ? protocol::Card(describe(world, *row)) : protocol::Card();
}

} // namespace

protocol::Card cardOf(const World& world, EntityRef entity)
{
    switch (entity.kind) {
    case EntityKind::Citizen:
        return cardIn(world, world.state.citizens, entity);
    case EntityKind::Building:
        return cardIn(world, world.state.buildings, entity);
    case EntityKind::Feature:
        return cardIn(world, world.state.features, entity);
    case EntityKind::Herd:
        return cardIn(world, world.state.herds, entity);
    case EntityKind::Roadwork:
        return cardIn(world, world.state.roadworks, entity);
    case EntityKind::Merchant:
        return boatCard(world);
    case EntityKind::Portal:
        return cardOfPortal(world, entity);
    case EntityKind::None:
        break;
    }
    return {};
}

} // namespace steading::reports

namespace steading::protocol {

ReportMaker<CardReport> CardReport::maker(const Parameters& parameters)
{
    return reports::fromWorld(
        [parameters](const World& world) { return CardReport{reports::cardOf(world, parameters.entity)}; });
}

} // namespace steading::protocol
