#include "game/reports/map_overlay.h"
#include "game/reports/standing/household.h"
#include "game/reports/standing/surroundings.h"
#include "game/scene/models/model_library.h"
#include "game/scene/scene.h"
#include "game/scene_builder/scene_builder.h"
#include "game/sim/orders/siting.h"
#include "game/sim/systems/buildings/construction.h"
#include "game/sim/systems/people/housing.h"
#include "game/world/edit/places.h"
#include "game/world/town/surroundings.h"
#include "game/worldgen/start.h"
#include "tests/game/sim/tiny_world.h"
#include "tests/runner/suite.h"

#include <QTest>

#include <algorithm>

namespace steading::surroundings_reports_test {
namespace {

struct Quarter : TinyWorld {
    Quarter() : TinyWorld({.map = {"~.........TTTT.", "~.........TTTT.", "~.........TTTT.", "~.............."}})
    {
        order(orders::GrantRank{4});
        home = built("cottage", 20, 20);
        moveTo(world, person(20, 26), home);
        order(orders::GrantStanding{cellOf(home), rules().standings.find("townsfolk")});
        built("rowan", 18, 20);
        built("rowan", 18, 22);
        built("tanner", 20, 14);
        built("smithy", 26, 20, Angle{30});
    }

    BuildingId home;
};

} // namespace

class SurroundingsReportsTest : public QObject {
    Q_OBJECT

private slots:
    void theOverlayShowsWhatHomesFeel()
    {
        const Quarter t;
        const Area area{{0, 2}, {40, 30}};
        for (const Sense sense : allSenses) {
            const Grid<int> field = reports::fieldOf(t.world, sense, area);
            QVERIFY(std::ranges::max(field.cells) > 0);
            for (const Cell cell : area)
                QCOMPARE(field[cell - area.min], surroundingsAt(t.world, cell).points.at(indexOf(sense)));
        }
        const Cell source = heartOf(*buildingAt(t.world, {22, 16}));
        const protocol::OverlayReport stench =
            reports::overlayOf(t.world, protocol::MapOverlay::Stench, {source, source});
        QCOMPARE(stench.patches.at(0).value, 40);
        QVERIFY(reports::overlayOf(t.world, protocol::MapOverlay::Beauty, {{-9, -9}, {-1, -1}}).patches.empty());
    }

    void aCardsSourcesAddUpToItsBalance()
    {
        const Quarter t;
        const protocol::SurroundingsCard card = reports::surroundingsCardOf(t.world, t.home).value();
        int sum = card.trees + card.water;
        for (const protocol::SurroundingsRow& row : card.rows)
            sum += row.sense == Sense::Beauty ? row.points : -row.points;
        QCOMPARE(sum, card.balance);
        QVERIFY(card.rows.front().kind == t.kind("tanner") && card.happiness < 0);
        QCOMPARE(std::ranges::find(card.rows, t.kind("rowan"), &protocol::SurroundingsRow::kind)->count, 2);

        const protocol::HouseholdCard household = reports::householdCardOf(t.world, t.home).value();
        const auto want =
            std::ranges::find(household.wants, t.rules().wants.find("surroundings"), &protocol::WantRow::want);
        QVERIFY(want->lack == protocol::Unmet::Unpleasant && want->shortBy == 10 - card.balance);
    }

    void aReadyMadeTownHasTheSurroundingsThatItsHouseholdsWant()
    {
        const World town = *foundWorld({.seed = 1, .town = TownSize::Large});
        int caring = 0;
        int lacking = 0;
        for (const BuildingId home : town.state.buildingParts.household.owners) {
            const protocol::HouseholdCard card = reports::householdCardOf(town, home).value();
            caring += tallyOf(town, home).level >= 3 ? 1 : 0;
            lacking += std::ranges::any_of(card.wants,
                                           [](const protocol::WantRow& row) {
                                               return !row.ofNext && row.lack == protocol::Unmet::Unpleasant;
                                           })
                           ? 1
                           : 0;
        }
        QVERIFY(caring > 20);
        QCOMPARE(lacking, 0);
    }

    void anOrnamentGrowsUpAsItIsRaised()
    {
        World world = *foundWorld({.seed = 1});
        const BuildingKind kind = world.rules->buildings.find("poplar");
        const BuildingId tree = placeFinished(world, kind, placementOf(*world.rules, {kind, {165, 90}}));
        setStage(world, tree, Stage::Raising);
        world.state.buildings[tree].tier = 0;
        world.state.buildings[tree].workDone = static_cast<std::uint32_t>((*world.rules)[kind].buildWork / 2);
        const auto scene = (*scene_builder::SceneBuilder::create())->build(world, scene_builder::Continuity::Restored);
        std::vector<int> heights;
        for (const scene::Chunk& chunk : *scene->chunks)
            for (const scene::Instance& instance :
                 chunk.scenery ? chunk.scenery->instances : std::vector<scene::Instance>())
                if (instance.model == scene->models->find("poplar"))
                    heights.push_back(instance.stretch);
        QVERIFY(heights.size() == 1 && heights.front() >= 45 && heights.front() <= 55);
    }

    void stylesAndLinksAreDrawnAsSoonAsTheyChange()
    {
        // Scenes are made only of whole maps.
        TinyWorld t;
        t.world = *foundWorld({.seed = 1});
        const auto place = [&](std::string_view key, int x, int y) {
            return placeFinished(t.world, t.kind(key), placementOf(t.rules(), {t.kind(key), Cell::at(x, y)}));
        };
        const BuildingId home = place("town_house", 165, 90);
        const auto builder = *scene_builder::SceneBuilder::create();
        const auto drawn = [&](std::string_view prefix) {
            const auto scene = builder->build(t.world, scene_builder::Continuity::Played);
            std::ptrdiff_t count = 0;
            for (const scene::Chunk& chunk : *scene->chunks)
                if (chunk.scenery)
                    count += std::ranges::count_if(chunk.scenery->instances, [&](const scene::Instance& instance) {
                        return (*scene->models)[instance.model].name.starts_with(prefix);
                    });
            return count;
        };
        QCOMPARE(drawn("town_house"), 1);
        for (const HouseStyleRule& style : t.rules().houseStyles) {
            t.order(orders::SetTownStyle{t.rules().houseStyles.kindOf(style)});
            QCOMPARE(drawn(style.key + "_town_house"), 1);
        }
        t.order(orders::SetHouseStyle{t.cellOf(home), t.rules().houseStyles.find("redwood")});
        QCOMPARE(drawn("redwood_town_house"), 1);

        // The gap lies on the edge of a chunk.
        place("hedge", 157, 84);
        place("hedge", 155, 84);
        QCOMPARE(drawn("hedge_link"), 0);
        place("wicket_gate", 160, 84);
        QCOMPARE(drawn("hedge_link"), 2);
    }
};
STEADING_SUITE(SurroundingsReportsTest);

} // namespace steading::surroundings_reports_test

#include "surroundings_reports_test.moc"
