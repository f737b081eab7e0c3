#include "game/scene_builder/roads/bridge_scenery.h"
#include "game/scene_builder/roads/bridge_span.h"
#include "game/scene_builder/roads/road_painter.h"
#include "game/scene_builder/roads/road_scenery.h"
#include "game/sim/systems/buildings/roads/roadworks.h"
#include "tests/game/sim/tiny_world.h"
#include "tests/runner/suite.h"

#include <QTest>
#include <glm/geometric.hpp>

#include <algorithm>
#include <cmath>
#include <utility>

namespace steading::road_scenery_test {

using namespace scene_builder;
using scene::GroundPaint;

constexpr Curve bend{{6, 26}, {30, 8}, {58, 20}};
constexpr Curve overTheRiver{{28, 26}, {17, 17}, {8, 4}};

void buildAtOnce(TinyWorld& t)
{
    for (const Cell cell : mapArea(t.world))
        if (const RoadworkId id = occupantsOf(t.world, cell).roadwork)
            finishRoadwork(t.world, id);
}

GroundPaint paintOf(const TinyWorld& t, Cell origin)
{
    GroundPaint paint;
    paintRoads(t.world, origin, paint);
    return paint;
}

class RoadSceneryTest : public QObject {
    Q_OBJECT

private slots:
    void aRoadsEdgeKeepsToItsCurveAcrossChunks()
    {
        TinyWorld t;
        t.order(orders::LayCurve{t.road("dirt_road"), bend});
        buildAtOnce(t);
        const GroundPaint west = paintOf(t, {0, 0});
        const GroundPaint east = paintOf(t, {chunkSide, 0});
        for (const Cell at : Area{{0, 0}, {GroundPaint::side - 1, GroundPaint::side - 1}}) {
            const Point point{at.x * Point::perCell / 2, at.y * Point::perCell / 2};
            const float exact = static_cast<float>(distanceBetween(point, nearestOn(bend, point).on)) / Point::perCell;
            const float painted =
                (1 - static_cast<float>(west.roadAt(at.x, at.y).track) / 255) * scene::RoadSample::reach;
            QVERIFY(std::abs(painted - std::min(exact, scene::RoadSample::reach)) < 0.04F);
            QVERIFY(std::abs(west.roadAt(GroundPaint::side - 1, at.y).track - east.roadAt(0, at.y).track) <= 1);
        }
    }

    void aPlanIsPaintedAnewAsItIsReleasedAndBuilt()
    {
        TinyWorld t;
        std::uint64_t digest = roadDigest(t.world, {0, 0});
        const auto shows = [&](scene::RoadSample layers) {
            return std::exchange(digest, roadDigest(t.world, {0, 0})) != roadDigest(t.world, {0, 0}) &&
                   paintOf(t, {0, 0}).roadAt(21, 21) == layers;
        };
        t.order(orders::LayRoad{t.road("stone_road"), {4, 10}, {20, 10}, true});
        QVERIFY(shows({.planned = 255}));
        t.order(orders::Release{mapArea(t.world)});
        QVERIFY(shows({.ordered = 255}));
        buildAtOnce(t);
        QVERIFY(shows({.track = 255, .paved = 255}));
    }

    void aStoneBridgeIsOneSpanWithWalkersOnItsDeck()
    {
        TinyWorld t({{"..............~~~~~~~."}});
        t.order(orders::LayCurve{t.road("stone_road"), overTheRiver});
        buildAtOnce(t);
        const ModelLookup lookup(t.rules(), *scene::ModelLibrary::builtIn());
        scene::Props props;
        const SceneContext context{t.world, lookup, props};
        addRoadScenery(context, {0, 0});
        const auto piecesOf = [&](const char* name) {
            return std::ranges::count(props.instances, lookup.models->look(name).value_or(Look{}).model,
                                      &scene::Instance::model);
        };
        const std::vector<BridgeSpan> spans = spansOf(t.world, overTheRiver);
        QCOMPARE(spans.size(), 1U);
        QCOMPARE(piecesOf("stone_bridge_ramp"), 2);
        QCOMPARE(piecesOf("stone_bridge_deck"), std::lround(std::ceil(spans.front().length() - 2)));

        const glm::vec2 crown = spans.front().placeAt(spans.front().length() / 2);
        const glm::vec3 walker = placeOnBridge(context, crown + glm::vec2(0.4F, -0.3F)).value_or(glm::vec3(0));
        QCOMPARE(walker.y, 1.0F);
        QVERIFY(glm::distance(glm::vec2(walker.x, walker.z), crown) < 0.3F);
        QVERIFY(!placeOnBridge(context, {21.5F, 5.5F}));
    }
};
STEADING_SUITE(RoadSceneryTest);

} // namespace steading::road_scenery_test

#include "road_scenery_test.moc"
