#include "game/reports/production/survey.h"

#include "game/reports/production/time_left.h"
#include "game/rules/products.h"
#include "game/sim/matching/local_stock.h"
#include "game/world/figures/time_sheet.h"
#include "game/world/queries.h"

#include <algorithm>
#include <map>
#include <numeric>
#include <utility>

namespace steading::reports {
namespace {

using protocol::Harm;

/// Of a good that its kind can make.
bool isSetToMake(const Rules& rules, const Building& building, const Farm& farm, GoodKind good)
{
    if (building.recipe) {
        return amountOf(rules[building.recipe].outputs, good) > 0;
    }
    if (!rules[building.kind].isFarm()) {
        return true;
    }
    if (const LivestockKind animals = farm.chosenLivestock ? farm.chosenLivestock : farm.livestock) {
        return rules[animals].produce.good == good || amountOf(rules[animals].carcass, good) > 0;
    }
    const CropKind crop = farm.chosenCrop ? farm.chosenCrop : farm.crop;
    return crop && rules[crop].yield.good == good;
}

/// Over the last twelve whole months.
struct Turnover {
    std::uint64_t in = 0;
    std::uint64_t out = 0;
    std::uint64_t sold = 0; ///< Part of what went out, like the next.
    std::uint64_t asInput = 0;
};

Turnover turnoverOf(const World& world, GoodKind good)
{
    Turnover turnover;
    for (const GoodsFlow& line : world.state.town.flows.lines) {
        if (line.key.good == good) {
            const auto amount = std::accumulate(line.months.begin(), line.months.end(), std::uint64_t{0});
            (isSource(line.key.type) ? turnover.in : turnover.out) += amount;
            turnover.sold += line.key.type == FlowType::Sold ? amount : 0;
            turnover.asInput += line.key.type == FlowType::Input ? amount : 0;
        }
    }
    return turnover;
}

/// What is mostly sold is low by choice. People will eat any food, and each runs low before its harvest, so one counts
/// only as a workshop's input of which a quarter more goes out than comes in.
bool isRunningOut(const World& world, GoodKind good)
{
    constexpr Ticks soon = 3 * ticksPerMonth;
    if (!isScarce(world, good) || timeLeftOf(world, good).value_or(soon) >= soon) {
        return false;
    }
    const auto [in, out, sold, asInput] = turnoverOf(world, good);
    return 2 * sold < out && ((*world.rules)[good].use != Use::Food || (asInput > 0 && out > in + in / 4));
}

class GoodsSurveyor {
public:
    explicit GoodsSurveyor(const World& world) : m_world(world), m_goods(world.rules->goods.size())
    {
        for (std::size_t index = 0; index < m_goods.size(); ++index) {
            m_ample.push_back(isAmple(world, GoodKind::of(index)));
        }
    }

    std::vector<GoodSurvey> survey() &&
    {
        for (const BuildingRule& rule : m_world.rules->buildings) {
            surveyKind(rule);
        }
        surveyHouseholds();
        surveyHomeCrafts();
        for (std::size_t index = 0; index < m_goods.size(); ++index) {
            sumTime(m_goods[index]);
            surveyStock(GoodKind::of(index));
        }
        passDemandToInputs();
        return std::move(m_goods);
    }

private:
    void noteDemand(GoodKind good, Harm harm, BuildingId waiting = {})
    {
        GoodSurvey& survey = m_goods[good.index()];
        if (waiting && (harm > survey.demand || !survey.waiting)) {
            survey.waiting = waiting;
        }
        survey.demand = std::max(survey.demand, harm);
    }

    void surveyKind(const BuildingRule& rule)
    {
        const std::vector<GoodKind> products = productsOf(*m_world.rules, rule);
        for (const BuildingId id : buildingsOf(m_world, m_world.rules->buildings.kindOf(rule))) {
            const Building& building = m_world.state.buildings[id];
            if (!building.inUse()) {
                if (building.stall == Reason::NoMaterials && building.stallGood && !building.paused) {
                    noteDemand(building.stallGood, Harm::Pressing, id);
                }
            } else if (const WorkLog* log = rule.profession ? m_world.state.buildingParts.work.find(id) : nullptr) {
                surveyWorkplace({id, log}, products);
            }
        }
    }

    void surveyWorkplace(const Workplace& workplace, const std::vector<GoodKind>& products)
    {
        constexpr int worthNoting = 20;
        const Building& building = m_world.state.buildings[workplace.id];
        const TimeSheet& lately = workplace.log->lately;
        const bool waits = percentOfWorkingTime(lately, looksWaitingForInputs(lately)) >= worthNoting;
        const Farm farm = (*m_world.rules)[building.kind].isFarm() ? farmOf(m_world, building) : Farm{};
        std::vector<GoodKind> chosen;
        for (const GoodKind good : products) {
            if (!isSetToMake(*m_world.rules, building, farm, good)) {
                m_goods[good.index()].otherwiseSet = workplace.id;
                continue;
            }
            m_goods[good.index()].makers.push_back(workplace);
            if (waits) {
                chosen.push_back(good);
            }
        }
        if (!chosen.empty()) {
            surveyWaits(workplace, std::move(chosen));
        } else if (const GoodKind supply = waits ? missingInputOf(m_world, workplace, {}) : GoodKind{}) {
            noteDemand(supply, Harm::Pressing, workplace.id);
        }
    }

    /// A workshop that is free to choose also waits for the inputs of goods that it has never made. While it has other
    /// goods to show, those matter only as much as what it would make of them.
    void surveyWaits(const Workplace& workplace, std::vector<GoodKind> products)
    {
        const Cell door = m_world.state.buildings[workplace.id].door;
        const auto isMade = [&](GoodKind good) { return recentCount(m_world, workplace, WorkSide::Made, good) > 0; };
        const bool anyMet = std::erase_if(products, [&](GoodKind g) { return targetMetAround(m_world, door, g); }) > 0;
        const bool useless = !anyMet && std::ranges::none_of(products, isMade);
        for (const GoodKind product : products) {
            if (const GoodKind input = missingInputOf(m_world, workplace, product)) {
                const bool starved = (useless || isMade(product)) && !m_ample[product.index()];
                m_goods[product.index()].starved |= starved;
                noteDemand(input, starved ? Harm::Pressing : Harm::None, workplace.id);
                m_waits.try_emplace({product, input}, workplace.id);
            }
        }
    }

    /// A want that any of several goods will meet counts against those that the town makes, or else against the first.
    void noteUnmetWant(const WantRule& want, BuildingId home)
    {
        const auto isMade = [&](GoodKind good) { return !m_goods[good.index()].makers.empty(); };
        if (want.goods.empty() ||
            std::ranges::any_of(want.goods, [&](GoodKind good) { return m_world.derived.stored[good] > 0; })) {
            return;
        }
        const auto made = std::ranges::find_if(want.goods, isMade);
        noteDemand(made != want.goods.end() ? *made : want.goods.front(), Harm::Pressing, home);
    }

    /// Only the wants of the standing that a household has. What it would need to rise is the Standing dock's matter.
    void surveyHouseholds()
    {
        const Rules& rules = *m_world.rules;
        const PartTable<Building, Household>& households = m_world.state.buildingParts.household;
        for (const StandingRule& standing : rules.standings) {
            for (const WantKind want : standing.wants) {
                const auto lacking = std::ranges::find_if(households.parts, [&](const Household& household) {
                    return household.level >= standing.level && household.unmet.has(want);
                });
                if (lacking != households.parts.end()) {
                    const auto index = static_cast<std::size_t>(lacking - households.parts.begin());
                    noteUnmetWant(rules[want], households.owners[index]);
                }
            }
        }
    }

    /// Whoever waits for what is made at home waits for its inputs too.
    void surveyHomeCrafts()
    {
        for (const RecipeKind kind : m_world.rules->households.crafts) {
            const RecipeRule& recipe = (*m_world.rules)[kind];
            const GoodKind product = recipe.outputs.front().good;
            for (const Goods& input : recipe.inputs) {
                if (m_world.derived.stored[input.good] < input.amount) {
                    m_waits.try_emplace({product, input.good}, m_goods[product.index()].waiting);
                }
            }
        }
    }

    static void sumTime(GoodSurvey& good)
    {
        TimeSum time;
        for (const Workplace& maker : good.makers) {
            time.add(maker.log->lately);
        }
        good.lately = time.sheet();
    }

    void surveyStock(GoodKind good)
    {
        if (!m_goods[good.index()].makers.empty() && isShortOf(m_world, good)) {
            noteDemand(good, Harm::Pressing);
        } else if (isRunningOut(m_world, good)) {
            noteDemand(good, Harm::Wasteful);
        }
    }

    /// Each round takes it at least one step further up the chains.
    void passDemandToInputs()
    {
        for (bool raised = true; std::exchange(raised, false);) {
            for (const auto& [step, waiting] : m_waits) {
                const Harm harm = m_goods[step.first.index()].demand;
                raised = raised || harm > m_goods[step.second.index()].demand;
                noteDemand(step.second, harm, waiting);
            }
        }
    }

    const World& m_world;
    std::vector<GoodSurvey> m_goods;
    std::vector<bool> m_ample;
    std::map<std::pair<GoodKind, GoodKind>, BuildingId> m_waits; ///< Who waits, by the product and its missing input.
};

} // namespace

std::vector<GoodSurvey> surveyGoods(const World& world)
{
    return GoodsSurveyor(world).survey();
}

bool isScarce(const World& world, GoodKind good)
{
    return world.derived.stored[good] <= targetOf(world, good) / 4;
}

bool isAmple(const World& world, GoodKind good)
{
    return !isScarce(world, good) && timeLeftOf(world, good) >= ticksPerYear;
}

int percentOfWorkingTime(const TimeSheet& sheet, std::int64_t looks)
{
    const std::int64_t whole = totalLooks(sheet) - sheet.looks[indexOf(TimeUse::Living)];
    return whole > 0 ? static_cast<int>(std::min(looks, whole) * 100 / whole) : 0;
}

} // namespace steading::reports
