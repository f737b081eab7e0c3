#include "game/steward/trade/trade_needs.h"

#include "game/orders/quote.h"
#include "game/steward/advice.h"
#include "game/steward/economy.h"
#include "game/world/region/convoys.h"
#include "game/world/region/neighbours.h"
#include "game/world/region/trade_stock.h"
#include "game/world/town/great_works.h"
#include "game/world/town/progress.h"

namespace steading::advice {
namespace {

/// In percent of a good's value. Any food feeds as well as another, so for food it is in hundredths.
constexpr std::array<int, enumSize<Pressing>> highestPrices{400, 220, 145};

class NeedsSurvey {
public:
    explicit NeedsSurvey(const World& world)
        : m_world(world), m_rules(*world.rules), m_economy(world, Strategy::Mixed),
          m_wanted{std::vector<Wanted>(m_rules.goods.size())}
    {
        wantForSurvival();
        wantForPlans();
        wantForSites();
        wantForWorkshops();
    }

    TradeNeeds needs() const
    {
        TradeNeeds needs{.surplus = {std::vector<int>(m_rules.goods.size())}};
        addFood(needs);
        for (const GoodRule& rule : m_rules.goods) {
            const GoodKind good = m_rules.goods.kindOf(rule);
            const auto [level, pressing] = m_wanted[good];
            if (rule.use == Use::Food)
                continue;
            if (const std::int64_t more = level - stored(good) - incoming(good); more > 0)
                needs.purchases.push_back({{good, lotOf(more)}, pressing, highestPrices[indexOf(pressing)]});
            else if (level == 0)
                needs.surplus[good] =
                    lotOf(stored(good) - std::max<std::int64_t>(keptOf(good), neededOfOthers(good)) - owed(good));
        }
        // Among those that are as pressing, small purchases come before one that would take all there is to pay with.
        std::ranges::stable_sort(needs.purchases, {}, [&](const Purchase& one) {
            const GoodRule& rule = m_rules[one.goods.good];
            return std::tuple(one.pressing, rule.use == Use::Food, Worth{one.goods.amount} * rule.value);
        });
        return needs;
    }

private:
    /// The stock to buy up to.
    struct Wanted {
        std::int64_t level = 0;
        Pressing pressing = Pressing::Welcome;
    };

    static int lotOf(std::int64_t amount) { return static_cast<int>(std::clamp<std::int64_t>(amount, 0, mostTraded)); }
    int stored(GoodKind good) const { return m_world.derived.stored[good]; }
    std::int64_t ownTarget(GoodKind good) const { return targetOf(m_world, good) - setAsideForTrade(m_world, good); }
    bool isMade(GoodKind good) const { return m_world.state.town.accounts[good].made > 0; }
    bool isOutOfReach(GoodKind good) const { return !isMade(good) && !m_economy.canMake(good); }
    bool isOwnProduct(GoodKind good) const
    {
        return m_world.state.town.accounts[good].made > 2 * std::int64_t{m_world.state.town.region.bought[good]};
    }

    /// Most of its fuel, and more of what keeps other work going than of finished wares. Of what it has bought, it
    /// sells only a glut, such as a contract may have paid.
    std::int64_t keptOf(GoodKind good) const
    {
        const bool isRaw = m_rules[good].storage == Storage::Bulk || !m_economy.makerOf(good);
        const int ofWares = m_economy.yearlyNeed(good) > 0 ? 60 : 45;
        const int ofOwn = m_rules[good].use == Use::Fuel ? 85 : isRaw ? 70 : ofWares;
        return ownTarget(good) * (isOwnProduct(good) ? ofOwn : 200) / 100;
    }

    /// Two years' need of what it cannot count on making.
    int neededOfOthers(GoodKind good) const { return isOwnProduct(good) ? 0 : 2 * m_economy.yearlyNeed(good); }

    int owed(GoodKind good) const
    {
        int total = 0;
        for (const Neighbour& neighbour : m_world.state.town.region.neighbours.values)
            total += neighbour.contract.owed(good);
        return total;
    }

    int incoming(GoodKind good) const
    {
        int total = 0;
        for (const Convoy& convoy : m_world.state.town.region.convoys)
            total += convoy.stage == ConvoyStage::Outward ? amountOf(convoy.voyage.buy, good) : convoy.cargo[good];
        return total;
    }

    /// If the stock is below `low`.
    void want(GoodKind good, std::int64_t low, std::int64_t level, Pressing pressing)
    {
        Wanted& wanted = m_wanted[good];
        if (stored(good) >= low || (wanted.level > 0 && wanted.pressing < pressing))
            return;
        wanted = {wanted.pressing == pressing ? std::max(wanted.level, level) : level, pressing};
    }

    void wantForSurvival()
    {
        const int people = population(m_world);
        const auto wantCheapest = [&](Use use, int amount) {
            if (const std::vector<GoodKind>& goods = m_rules.goodsFor(use); !goods.empty())
                want(std::ranges::min(goods, {}, [&](GoodKind good) { return m_rules[good].value; }), amount, amount,
                     Pressing::Dire);
        };
        if (m_world.state.town.fuelLow)
            wantCheapest(Use::Fuel, 5 * people);
        for (const Use use : {Use::Tool, Use::Coat})
            if (storedFor(m_world, use) * 30 < people)
                wantCheapest(use, 1 + people / 8);
    }

    /// For the households and the building that the steward has in mind.
    void wantForPlans()
    {
        for (const GoodRule& rule : m_rules.goods) {
            const GoodKind good = m_rules.goods.kindOf(rule);
            const int need = m_economy.yearlyNeed(good);
            const std::int64_t target = ownTarget(good);
            if (need > 0 && isOutOfReach(good))
                want(good, need, std::max<std::int64_t>(need * 3 / 2, target), Pressing::Needed);
            else if (need > 0 && isMade(good))
                want(good, std::min<std::int64_t>(need, target) / 6, std::min<std::int64_t>(need, target) / 3,
                     Pressing::Needed);
            if (rule.storage == Storage::Bulk && m_world.state.town.accounts[good].used > 0)
                want(good, target / 2, target * 2 / 3, Pressing::Welcome);
        }
        for (const GoodKind good : scarceMaterials(m_world))
            want(good, 5, 20 + population(m_world) / 4, Pressing::Needed);
    }

    void wantForSites()
    {
        for (const BuildingRule& rule : m_rules.buildings)
            if (const BuildingKind kind = m_rules.buildings.kindOf(rule); rule.rank && rule.buildable &&
                                                                          !rule.hasStages() && isOpen(m_world, kind) &&
                                                                          buildingsOf(m_world, kind).empty())
                for (const auto& [good, amount] : rule.cost)
                    want(good, amount, amount, isOutOfReach(good) ? Pressing::Needed : Pressing::Welcome);
        for (const BuildingId yard : yardsOf(m_world))
            if (const VesselRule& vessel = m_rules[m_rules[m_world.state.buildings[yard].kind].vessel];
                needsMaterials(vessel, convoyOf(m_world, yard)))
                for (const auto& [good, amount] : vessel.cost)
                    want(good, amount, amount, isMade(good) ? Pressing::Welcome : Pressing::Needed);
        for (const Board board : {Board::ForUrgentSites, Board::ForSites, Board::ForMending})
            for (const GoodKind good : boardOf(m_world, board).posted())
                want(good, 1, std::max<std::int64_t>(ownTarget(good) / 3, 1), Pressing::Needed);
        forEachGreatWork(m_world, [&](const Building& work) {
            for (const auto& [good, amount] : materialsOf(m_world, work)) {
                const std::int64_t level = reserveFromGreatWorks(m_world, good) + amount;
                if (work.isSite() && !work.paused)
                    want(good, level, level + amount, isMade(good) ? Pressing::Welcome : Pressing::Needed);
            }
        });
    }

    /// Inputs that the valley does not give: enough to keep a workshop going, or to make a new one worth building.
    void wantForWorkshops()
    {
        constexpr int batchesToGoOn = 8;
        for (const BuildingRule& rule : m_rules.buildings) {
            const BuildingKind kind = m_rules.buildings.kindOf(rule);
            const bool stands = !buildingsOf(m_world, kind).empty();
            if (!rule.rank || !(stands || (rule.buildable && isOpen(m_world, kind))))
                continue;
            for (const RecipeKind recipe : rule.recipes) {
                const GoodKind product = m_rules[recipe].outputs.front().good;
                if (targetMet(m_world, product) || hasWayOfItsOwn(rule, product))
                    continue;
                const bool needed = stands && m_economy.yearlyNeed(product) > 0;
                for (const auto& [good, amount] : m_rules[recipe].inputs)
                    if (!isMade(good))
                        want(good, amount * (stands ? batchesToGoOn / 2 : 1), amount * (stands ? batchesToGoOn : 2),
                             needed ? Pressing::Needed : Pressing::Welcome);
            }
        }
    }

    bool hasWayOfItsOwn(const BuildingRule& workshop, GoodKind product) const
    {
        return std::ranges::any_of(workshop.recipes, [&](RecipeKind recipe) {
            return m_rules[recipe].outputs.front().good == product &&
                   std::ranges::all_of(m_rules[recipe].inputs, [&](const Goods& input) { return isMade(input.good); });
        });
    }

    /// It buys up to a year's food, and sells what is beyond plenty from the largest stocks.
    void addFood(TradeNeeds& needs) const
    {
        const std::vector<GoodKind>& foods = m_rules.goodsFor(Use::Food);
        const std::int64_t monthly = std::int64_t{population(m_world)} * m_rules.body.foodPerYear / monthsPerYear;
        const int months = monthsOfFood(m_world);
        const std::int64_t inStore = storedFor(m_world, Use::Food);
        if (const std::int64_t beyond = inStore - monthsOfPlenty * monthly; beyond > 0) {
            for (const GoodKind food : foods)
                if (isOwnProduct(food) && stored(food) * 12 > inStore)
                    needs.surplus[food] = lotOf(std::min(beyond, inStore / 2) * stored(food) / inStore - owed(food));
            return;
        }
        const Pressing pressing = months < 3 ? Pressing::Dire : months < 7 ? Pressing::Needed : Pressing::Welcome;
        std::int64_t lacking = (pressing == Pressing::Welcome ? monthsPerYear : 9) * monthly - inStore;
        for (const GoodKind food : foods)
            lacking -= incoming(food);
        needs.food = static_cast<int>(std::clamp<std::int64_t>(lacking, 0, 100 * mostTraded));
        for (const GoodKind food : foods)
            if (const int price = highestPrices[indexOf(pressing)] / m_rules[food].value;
                lacking > monthly / 2 && price >= 100)
                needs.purchases.push_back({{food, lotOf(lacking / 3 + 1)}, pressing, price});
    }

    const World& m_world;
    const Rules& m_rules;
    Economy m_economy;
    PerGood<Wanted> m_wanted;
};

} // namespace

TradeNeeds tradeNeedsOf(const World& world)
{
    return NeedsSurvey(world).needs();
}

} // namespace steading::advice
