#include "game/reports/output.h"

#include "game/rules/products.h"
#include "game/sim/matching/local_stock.h"
#include "game/world/figures/time_sheet.h"
#include "game/world/queries.h"

#include <algorithm>
#include <functional>
#include <limits>

namespace steading::reports {
namespace {

using protocol::Amount;

enum class WhichYear : std::uint8_t { Last, This };

const WorkYear* recordOf(const World& world, BuildingId id, WhichYear which)
{
    const BuildingParts& parts = world.state.buildingParts;
    const WorkLog* log = which == WhichYear::This ? parts.work.find(id) : nullptr;
    const WorkYear* year = which == WhichYear::Last ? parts.lastYear.find(id) : log ? &log->thisYear : nullptr;
    return year != nullptr && (year->looksOpen > 0 || year->goods.front().good) ? year : nullptr;
}

int roundedPercent(std::int64_t part, std::int64_t whole)
{
    return static_cast<int>((part * 100 + whole / 2) / whole);
}

std::int32_t amountIn(const GoodsCount& count)
{
    return static_cast<std::int32_t>(std::min<std::uint32_t>(count.amount, std::numeric_limits<std::int32_t>::max()));
}

std::vector<Amount> amountsOn(const WorkYear& year, WorkSide side)
{
    std::vector<Amount> amounts;
    for (const GoodsCount& count : year.goods) {
        if (count.good && count.side == side) {
            amounts.push_back({count.good, amountIn(count)});
        }
    }
    std::ranges::stable_sort(amounts, std::greater(), &Amount::amount);
    return amounts;
}

std::int64_t worthMadeIn(const Rules& rules, const WorkYear& year)
{
    // Far beyond any workplace, and small enough to be summed over a kind.
    constexpr std::int64_t most = 1'000'000'000;
    std::int64_t worth = 0;
    for (const GoodsCount& count : year.goods) {
        if (count.good && count.side == WorkSide::Made) {
            worth = std::min(worth + std::int64_t{amountIn(count)} * std::max(rules[count.good].value, 1), most);
        }
    }
    return worth;
}

/// None unless it has had half a month of one worker, since less says nothing.
std::optional<std::int64_t> worthPerWorkerIn(const Rules& rules, const WorkYear& year)
{
    const std::int64_t staffed = totalLooks(year.time) - year.time.looks[indexOf(TimeUse::Vacant)];
    if (staffed * ticksPerLook < ticksPerMonth / 2) {
        return std::nullopt;
    }
    return worthMadeIn(rules, year) * looksPerYear / staffed;
}

std::optional<protocol::YearOfWork> yearOfWork(const World& world, BuildingId id, WhichYear which)
{
    const WorkYear* year = recordOf(world, id, which);
    if (year == nullptr) {
        return std::nullopt;
    }
    return protocol::YearOfWork{.open = std::min(year->looksOpen * ticksPerLook, ticksPerYear),
                                .made = amountsOn(*year, WorkSide::Made),
                                .used = amountsOn(*year, WorkSide::Used),
                                .time = sharesOf(year->time),
                                .worth = worthMadeIn(*world.rules, *year),
                                .worthPerWorker = worthPerWorkerIn(*world.rules, *year).value_or(0)};
}

std::optional<std::int64_t> scoreOf(const World& world, BuildingId id, WhichYear which)
{
    const WorkYear* year = recordOf(world, id, which);
    return year != nullptr ? worthPerWorkerIn(*world.rules, *year) : std::nullopt;
}

std::optional<protocol::WorkRanking> rankingOf(const World& world, BuildingId id, WhichYear which)
{
    const std::optional<std::int64_t> own = scoreOf(world, id, which);
    protocol::WorkRanking ranking{.place = 1, .best = EntityRef::of(EntityKind::Building, id)};
    KindAverage average;
    std::optional<std::int64_t> best = own;
    for (const BuildingId other : buildingsOf(world, world.state.buildings[id].kind)) {
        const std::optional<std::int64_t> score = scoreOf(world, other, which);
        average.add(score);
        ranking.place += score > own ? 1 : 0;
        if (score > best) {
            best = score;
            ranking.best = EntityRef::of(EntityKind::Building, other);
        }
    }
    const std::optional<int> percent = average.percentFor(own);
    ranking.among = average.among;
    ranking.percentOfAverage = percent.value_or(0);
    return percent ? std::optional(ranking) : std::nullopt;
}

/// Every use, with what is lost split by its reasons. The last part of a use is what no reason accounts for.
std::vector<LostTime> partsOfSheet(TimeSheet sheet)
{
    std::ranges::stable_sort(sheet.lost, std::greater(), &LostTime::looks);
    std::vector<LostTime> parts;
    for (std::size_t index = 0; index < enumSize<TimeUse>; ++index) {
        LostTime rest{.looks = sheet.looks[index], .use = static_cast<TimeUse>(index)};
        for (LostTime lost : sheet.lost) {
            if (lost.use == rest.use && lost.reason != Reason::None) {
                lost.looks = std::min(lost.looks, rest.looks);
                rest.looks -= lost.looks;
                parts.push_back(lost);
            }
        }
        parts.push_back(rest);
    }
    return parts;
}

/// Those whose targets stop its work. A farm has none.
std::vector<GoodKind> goodsWithTargets(const Rules& rules, const Building& building)
{
    const BuildingRule& rule = rules[building.kind];
    if (rule.worksOn != WorksOn::Recipes) {
        return rule.roams() ? productsOf(rules, rule) : std::vector<GoodKind>();
    }
    std::vector<GoodKind> goods;
    for (const RecipeKind recipe : building.recipe ? std::vector{building.recipe} : rule.recipes) {
        if (const GoodKind good = rules[recipe].outputs.front().good; std::ranges::count(goods, good) == 0) {
            goods.push_back(good);
        }
    }
    return goods;
}

} // namespace

std::optional<protocol::YearOfWork> lastYearOf(const World& world, BuildingId id)
{
    return yearOfWork(world, id, WhichYear::Last);
}

std::optional<protocol::YearOfWork> thisYearOf(const World& world, BuildingId id)
{
    return yearOfWork(world, id, WhichYear::This);
}

YearSummary summaryOf(const Rules& rules, const WorkYear& year)
{
    YearSummary summary{.worth = worthMadeIn(rules, year), .score = worthPerWorkerIn(rules, year)};
    for (const GoodsCount& count : year.goods) {
        if (count.good && count.side == WorkSide::Made) {
            summary.others += std::min(amountIn(count), summary.chief.amount);
            if (amountIn(count) > summary.chief.amount) {
                summary.chief = {count.good, amountIn(count)};
            }
        }
    }
    if (const std::int64_t total = totalLooks(year.time); total > 0) {
        summary.working = roundedPercent(year.time.looks[indexOf(TimeUse::Working)], total);
    }
    return summary;
}

void KindAverage::add(std::optional<std::int64_t> score)
{
    sum += score.value_or(0);
    among += score ? 1 : 0;
}

std::optional<int> KindAverage::percentFor(std::optional<std::int64_t> score) const
{
    if (!score || among < 2 || sum == 0) {
        return std::nullopt;
    }
    return roundedPercent(*score * among, sum);
}

protocol::TimeShares sharesOf(const TimeSheet& sheet)
{
    const std::int64_t total = totalLooks(sheet);
    if (total == 0) {
        return {};
    }
    // Rounding the running sum, and not each part, makes the parts add up.
    protocol::TimeShares shares;
    std::int64_t soFar = 0;
    int percentSoFar = 0;
    for (const LostTime& part : partsOfSheet(sheet)) {
        soFar += part.looks;
        const int percent = roundedPercent(soFar, total) - percentSoFar;
        percentSoFar += percent;
        if (percent > 0) {
            shares.push_back({part.use, part.reason, part.good, percent});
        }
    }
    return shares;
}

std::vector<protocol::MetTarget> metTargetsOf(const World& world, const Building& building)
{
    // A workshop that has nothing to make its other goods of is stopped by one target too.
    const bool stopped = building.stall == Reason::TargetMet;
    std::vector<protocol::MetTarget> targets;
    for (const GoodKind good : goodsWithTargets(*world.rules, building)) {
        if (targetMetAround(world, building.door, good)) {
            targets.push_back({good, world.derived.stored[good], targetOf(world, good)});
        } else if (!stopped) {
            return {};
        }
    }
    return targets;
}

std::optional<protocol::WorkCard> workCardOf(const World& world, BuildingId id)
{
    const WorkLog* log = world.state.buildingParts.work.find(id);
    if (log == nullptr || world.state.buildings[id].stage != Stage::Finished) {
        return std::nullopt;
    }
    protocol::WorkCard card{.lastYear = lastYearOf(world, id),
                            .thisYear = thisYearOf(world, id).value_or(protocol::YearOfWork{}),
                            .lately = sharesOf(log->lately),
                            .targets = metTargetsOf(world, world.state.buildings[id])};
    card.ranking = rankingOf(world, id, card.lastYear ? WhichYear::Last : WhichYear::This);
    return card;
}

} // namespace steading::reports
