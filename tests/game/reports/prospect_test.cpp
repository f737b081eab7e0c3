// The yield that a ghost promises, against what the building then makes on generated land.
#include "game/reports/placing/wild_yield.h"
#include "game/reports/preview.h"
#include "game/sim/orders/siting.h"
#include "game/sim/tick.h"
#include "game/worldgen/start.h"
#include "tests/game/sim/tiny_world.h"
#include "tests/runner/suite.h"

#include <QTest>

#include <cmath>
#include <map>
#include <stdexcept>

namespace steading::prospect_test {
namespace {

enum class IdleHands : std::uint8_t { Help, StayAway };

World worldOf(std::uint64_t seed, IdleHands hands)
{
    Start start{.seed = seed, .disasters = false};
    if (hands == IdleHands::StayAway)
        start.mod = {{"mod.toml", R"(priorities.order = ["emergency", "stow", "survive", "sickbed", "equip",
                                                         "housekeep", "comfort", "own_trade", "labour"])"}};
    return *foundWorld(start);
}

/// A young town that wants all that it can make, and lacks nothing for making it.
class TrialTown {
public:
    TrialTown(std::uint64_t seed, IdleHands hands) : m_world(worldOf(seed, hands)), m_hands(hands)
    {
        for (const char* kind :
             {"barn", "barn", "barn", "barn", "barn", "stockpile", "stockpile", "stockpile", "stockpile", "stockpile",
              "stockpile", "stockpile", "stockpile", "lodging_house", "lodging_house"})
            finish(*nearestSite(m_world, rules().buildings.find(kind)));
        give(orders::AddCitizens{16});
        for (const GoodRule& good : rules().goods)
            give(orders::SetTarget{rules().goods.kindOf(good), 100'000});
        for (const auto& [good, amount] : {std::pair("firewood", 600), {"bread", 5000}, {"iron", 120}, {"log", 120}})
            give(orders::GrantGoods{rules().goods.find(good), amount});
    }

    /// At the first legal site from so far out. Gives the last of the yields that its ghost showed, and has it make
    /// that.
    std::vector<protocol::Amount> build(const char* key, Cell way)
    {
        const BuildingKind kind = rules().buildings.find(key);
        orders::Build order{kind};
        searchOutwards(m_world, m_world.state.town.centre + way, 60, [&](Cell cell) {
            return std::ranges::any_of(std::array{0, 90, 180, 270}, [&](int degrees) {
                order = {kind, cell, Angle(degrees)};
                const auto place = checkSite(m_world, order);
                return place && connected(m_world, place->door, (*m_world.state.buildings.begin()).door);
            });
        });
        const protocol::Prospect prospect = reports::previewOf(m_world, order).prospect;
        const Cell cell = finish(order);
        if (!rules()[kind].recipes.empty())
            give(orders::SetRecipe{cell, rules()[kind].recipes.back()});
        if (rules()[kind].worksOn == WorksOn::Crops)
            give(orders::SetCrop{cell, rules().crops.find("turnip")});
        std::vector<protocol::Amount> promised = prospect.yields.back();
        for (protocol::Amount& some : promised)
            some.amount *= prospect.takesHands && m_hands == IdleHands::Help ? 2 : 1;
        return promised;
    }

    /// In an average year, by good.
    std::map<GoodKind, double> play(int years)
    {
        std::map<GoodKind, double> made;
        const auto count = [&](double sign) {
            for (const GoodRule& rule : rules().goods) {
                const GoodKind good = rules().goods.kindOf(rule);
                made[good] += sign * static_cast<double>(m_world.state.town.accounts[good].made) / years;
            }
        };
        count(-1);
        for (Ticks tick = 0; tick < years * ticksPerYear; ++tick)
            runTick(m_world);
        count(1);
        return made;
    }

private:
    const Rules& rules() const { return *m_world.rules; }

    void give(const Command& command)
    {
        if (const auto given = giveOrder(m_world, command); !given)
            throw std::runtime_error(given.error().reason.english());
    }

    Cell finish(const orders::Build& order)
    {
        const Cell cell = footprintOf(rules(), order).middleCell();
        give(order);
        if (buildingAt(m_world, cell)->isSite())
            give(orders::FinishBuilding{cell});
        return cell;
    }

    World m_world;
    IdleHands m_hands;
};

int yieldAt(const TinyWorld& town, const char* kind, Cell corner, Cell size = {})
{
    const auto yields =
        reports::previewOf(town.world, orders::Build{town.kind(kind), corner, {}, size}).prospect.yields;
    return yields.front().empty() ? 0 : yields.front().front().amount;
}

} // namespace

class ProspectTest : public QObject {
    Q_OBJECT

private slots:
    void whatIsPromisedIsAboutWhatIsMade_data()
    {
        QTest::addColumn<int>("seed");
        QTest::addColumn<int>("out");
        QTest::addColumn<bool>("helped");
        QTest::newRow("near the stores") << 11 << 12 << false;
        QTest::newRow("far out, with idle hands") << 12 << 28 << true;
    }

    void whatIsPromisedIsAboutWhatIsMade()
    {
        QFETCH(const int, seed);
        QFETCH(const int, out);
        QFETCH(const bool, helped);
        TrialTown town(static_cast<std::uint64_t>(seed), helped ? IdleHands::Help : IdleHands::StayAway);
        std::map<QString, std::vector<protocol::Amount>> promised;
        for (const char* kind :
             {"gatherer", "hunter", "fisher", "forester", "herbalist", "field", "quarry", "smithy"}) {
            const Cell step = neighbourSteps.at(promised.size());
            promised[QLatin1String(kind)] = town.build(kind, Cell::at(step.x * out, step.y * out));
        }
        const std::map<GoodKind, double> made = town.play(reports::yearsForeseen);
        QStringList misses;
        for (const auto& [kind, amounts] : promised) {
            double expected = 0;
            double real = 0;
            for (const auto& [good, amount] : amounts) {
                expected += amount;
                real += made.at(good);
            }
            // A few herds, and luck at each shot, make hunting the least certain.
            const double tolerance = kind == u"hunter" ? 0.5 : 0.25;
            if (expected == 0 || std::abs(real / expected - 1) > tolerance)
                misses << QStringLiteral("%1 promised %2 and made %3").arg(kind).arg(expected).arg(real);
        }
        QVERIFY2(misses.isEmpty(), qPrintable(misses.join(u'\n')));
    }

    void theYieldFollowsTheLand()
    {
        TinyWorld town({.map = {"b..b..b..b..b.", ".", ".", "b..b..b..b..b.", "."}});
        QCOMPARE(yieldAt(town, "gatherer", {50, 38}), 0);
        const int alone = yieldAt(town, "gatherer", {6, 6});
        QVERIFY(alone > 300);
        town.built("gatherer", 1, 6);
        QVERIFY(yieldAt(town, "gatherer", {6, 6}) <= alone * 6 / 10);
        QVERIFY(yieldAt(town, "field", {30, 20}, {4, 4}) * 3 < yieldAt(town, "field", {30, 20}, {8, 8}));
    }

    void bedsAndRoomAreThoseOfTheFinishedBuilding()
    {
        TinyWorld town;
        const orders::Build stockpile{town.kind("stockpile"), {10, 10}, Angle(20), {7, 3}};
        const protocol::OrderPreview preview = reports::previewOf(town.world, stockpile);
        town.order(stockpile);
        QCOMPARE(preview.prospect.capacity, capacityOf(town.rules(), *town.world.state.buildings.begin()));
        QCOMPARE(reports::previewOf(town.world, orders::Build{town.kind("cottage"), {30, 30}}).prospect.beds, 6);
    }
};
STEADING_SUITE(ProspectTest);

} // namespace steading::prospect_test

#include "prospect_test.moc"
