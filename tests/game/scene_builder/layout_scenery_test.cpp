#include "game/scene/models/model_library.h"
#include "game/scene/viewer/picking.h"
#include "game/scene_builder/scene_builder.h"
#include "game/sim/systems/buildings/construction.h"
#include "tests/game/sim/layout/laid_out.h"
#include "tests/runner/suite.h"

#include <QTest>

namespace steading::layout_scenery_test {

using namespace orders;

/// One builder for all looks, so that a chunk which should have been stamped and was not shows stale.
struct Seen : LaidOut {
    Seen() : LaidOut({.height = 64}) {}

    std::unique_ptr<scene_builder::SceneBuilder> builder = *scene_builder::SceneBuilder::create();

    std::shared_ptr<const scene::Scene> look() { return builder->build(world, scene_builder::Continuity::Played); }

    int countOf(std::string_view modelEnding)
    {
        const auto scene = look();
        int count = 0;
        for (const scene::Chunk& chunk : *scene->chunks)
            for (const scene::Instance& instance : chunk.scenery->instances)
                count += (*scene->models)[instance.model].name.ends_with(modelEnding) ? 1 : 0;
        return count;
    }
};

class LayoutSceneryTest : public QObject {
    Q_OBJECT

private slots:
    void housesAreJoinedWhileBothStandEvenAcrossAChunksEdge()
    {
        Seen t;
        t.built("cottage", 28, 10);
        const BuildingId next = t.site("cottage", 32, 10);
        t.built("cottage", 23, 10);
        t.built("cottage", 36, 10, Facing::North);
        QCOMPARE(t.countOf("cottage_link"), 0);
        completeSite(t.world, next);
        QCOMPARE(t.countOf("cottage_link"), 1);
        raze(t.world, next);
        QCOMPARE(t.countOf("cottage_link"), 0);
    }

    void aPlanAndASiteShowAPaleModelUntilItStands()
    {
        Seen t;
        const auto flagsOfCottages = [&] {
            const auto scene = t.look();
            std::vector<int> flags;
            for (const scene::Chunk& chunk : *scene->chunks)
                for (const scene::Instance& instance : chunk.scenery->instances)
                    if ((*scene->models)[instance.model].name.starts_with("cottage"))
                        flags.push_back(instance.flags & (scene::flag::coming | scene::flag::planned));
            return flags;
        };
        constexpr int asPlan = scene::flag::coming | scene::flag::planned;
        t.order(Build{.kind = t.kind("cottage"), .corner = {10, 10}, .planned = true});
        QCOMPARE(flagsOfCottages(), std::vector{asPlan});
        t.order(Release{{{10, 10}, {10, 10}}});
        QCOMPARE(flagsOfCottages(), std::vector<int>{scene::flag::coming});
        completeSite(t.world, t.at({10, 10}));
        t.order(Move{{10, 10}, {40, 10}});
        QCOMPARE(flagsOfCottages(), (std::vector{0, asPlan}));
    }

    void aRowRoundABendIsOneTerrace()
    {
        Seen t;
        t.order(LayCurve{t.road("dirt_road"), {{8, 26}, {28, 16}, {48, 24}}});
        t.order(BuildRow{t.kind("cottage"), {8, 24}, {48, 22}});
        for (const BuildingId id : std::vector(buildingsOf(t.world, t.kind("cottage"))))
            completeSite(t.world, id);
        QVERIFY(t.world.state.buildings.size() >= 10);
        QCOMPARE(t.countOf("cottage_link"), static_cast<int>(t.world.state.buildings.size()) - 1);
    }

    void aPlanAndTheGroundHeldForAMoveAreOutlined()
    {
        Seen t;
        t.order(Build{.kind = t.kind("cottage"), .corner = {4, 4}, .angle = Angle(30), .planned = true});
        QVERIFY(t.countOf("plan_line") == 16 && t.countOf("stake") == 0 && t.countOf("badge_planned") == 1);
        t.order(Release{{{0, 0}, {12, 12}}});
        QVERIFY(t.countOf("plan_line") == 0 && t.countOf("stake") == 4);
        t.built("barn", 14, 14);
        t.order(Move{{14, 14}, {45, 20}});
        QVERIFY(t.countOf("plan_line") == 22 && t.countOf("move_mark") == 1);
        t.order(Move{{14, 14}, {14, 14}});
        QCOMPARE(t.countOf("plan_line"), 0);
    }

    void aTurnedPastureIsPickedOnlyWithinItsFence()
    {
        Seen t;
        t.built("pasture", 10, 10, Angle(45));
        const auto isPicked = [&](float x, float y) {
            return scene::pickEntity(*t.look(), {{x, 20, y}, {0, -1, 0}}).kind == EntityKind::Building;
        };
        QVERIFY(isPicked(16.5F, 16.5F) && isPicked(12.5F, 16.5F) && !isPicked(11.5F, 11.5F));
    }
};
STEADING_SUITE(LayoutSceneryTest);

} // namespace steading::layout_scenery_test

#include "layout_scenery_test.moc"
