// The work of building a scene follows what can be seen, in a town of ten thousand.
#include "game/profile/recorder.h"
#include "game/profile/recording.h"
#include "game/scene/culling/field_of_view.h"
#include "game/scene/models/model_library.h"
#include "game/scene/viewer/picking.h"
#include "game/scene_builder/scene_builder.h"
#include "game/sim/orders/orders.h"
#include "game/sim/orders/siting.h"
#include "game/sim/tick.h"
#include "game/world/citizen_queries.h"
#include "game/world/queries.h"
#include "game/worldgen/start.h"
#include "tests/runner/suite.h"

#include <QTest>
#include <glm/vector_relational.hpp>

#include <algorithm>
#include <map>

namespace steading::sight_test {

using scene::CameraPose;
using scene::Chunk;
using scene::Scene;
using scene::Sight;
using scene_builder::Continuity;

namespace {

using Work = std::map<std::string, std::int64_t>;

std::int64_t chunksInSight(const Scene& scene)
{
    return std::ranges::count_if(*scene.chunks, &Chunk::upToDate);
}

std::int64_t chunksBuilt(const Scene& scene)
{
    return std::ranges::count_if(*scene.chunks, &Chunk::built);
}

bool inSight(const Scene& scene, Cell cell)
{
    return scene.chunkAt(scene::middleOf({cell, cell})).upToDate;
}

bool contains(const scene::Box& outer, const scene::Box& inner)
{
    return inner.empty() ||
           (glm::all(glm::lessThanEqual(outer.low, inner.low)) && glm::all(glm::lessThanEqual(inner.high, outer.high)));
}

} // namespace

class SightTest : public QObject {
    Q_OBJECT

    /// Builds the next scene, and gives its counters.
    Work look(const Sight& sight, Continuity continuity = Continuity::Played)
    {
        profile::Recording recording;
        profile::Recorder recorder(recording, "test");
        recorder.begin();
        m_scene = m_builder->build(m_world, continuity, sight);
        recorder.end(profile::IterationKind::Update);
        return recording.read([](const profile::Profile& measured) {
            Work work;
            for (const profile::CountColumn& counter : measured.updates.counters)
                work[counter.name] = static_cast<std::int64_t>(counter.total);
            return work;
        });
    }

    [[nodiscard]] Sight opening() const { return {{scene::openingView(m_world.state.town.centre)}}; }
    static Sight inACorner() { return {{CameraPose{.x = 40, .y = 40}}}; }

    [[nodiscard]] std::int64_t outdoorsInSight() const
    {
        std::int64_t count = 0;
        for (const Citizen& citizen : m_world.state.citizens) {
            const Cell cell = positionOf(m_world, citizen, m_world.state.tick).cell();
            count += poseOf(*m_world.rules, citizen) != Pose::Indoors && inSight(*m_scene, cell) ? 1 : 0;
        }
        return count;
    }

    [[nodiscard]] std::int64_t inOrBesideSight() const
    {
        std::int64_t count = 0;
        for (const Citizen& citizen : m_world.state.citizens) {
            bool near = false;
            for (const Cell step : Area::around({0, 0}, 1)) {
                const Cell cell = citizen.cell + Cell::at(step.x * chunkSide, step.y * chunkSide);
                near = near || (onMap(m_world, cell) && inSight(*m_scene, cell));
            }
            count += near ? 1 : 0;
        }
        return count;
    }

    /// Whether all that is in sight is as a builder with no past would have it.
    [[nodiscard]] bool sceneIsTrue() const
    {
        const auto fresh =
            (*scene_builder::SceneBuilder::create())->build(m_world, Continuity::Restored, m_scene->sight);
        return std::ranges::equal(m_scene->chunksInSight(), fresh->chunksInSight(), [](const Chunk& a, const Chunk& b) {
            return a.shape->corners == b.shape->corners && *a.paint == *b.paint && a.scenery->sameContent(*b.scenery);
        });
    }

    State m_start;
    World m_world;
    std::unique_ptr<scene_builder::SceneBuilder> m_builder;
    std::shared_ptr<const Scene> m_scene;

private slots:
    void initTestCase()
    {
        m_world = *foundWorld({.town = TownSize::Huge});
        for (int tick = 0; tick < 300; ++tick)
            runTick(m_world);
        m_start = m_world.state;
    }

    void init()
    {
        restoreState(m_world, m_start);
        m_builder = *scene_builder::SceneBuilder::create();
    }

    void theFirstSceneBuildsNoMoreChunksThanAreKept()
    {
        const Work work = look(opening());
        QCOMPARE(work.at("chunks rebuilt"), chunksBuilt(*m_scene));
        QCOMPARE_LE(chunksBuilt(*m_scene) - chunksInSight(*m_scene), std::int64_t{scene_builder::mostKeptOutOfSight});
        QCOMPARE_LE(chunksInSight(*m_scene), std::ssize(*m_scene->chunks) / 10);
        QVERIFY(covers(*m_scene, opening().cameras.front(), opening().aspect, scene::Leeway::Half));
        QVERIFY(!covers(*m_scene, inACorner().cameras.front(), opening().aspect));
    }

    void anUpdateBuildsOnlyTheCitizensAndChunksInSight()
    {
        look(opening());
        for (int update = 0; update < 30; ++update) {
            for (int tick = 0; tick < 10; ++tick)
                runTick(m_world);
            const Work work = look(opening());
            QCOMPARE(work.at("citizens built"), outdoorsInSight());
            QCOMPARE(work.at("citizens examined"), inOrBesideSight());
            QCOMPARE_LE(work.at("citizens built"), population(m_world) / 3);
            QCOMPARE_LE(work.at("chunks examined"), chunksInSight(*m_scene) / 2);
        }
    }

    void aRestoreExaminesOnlyTheChunksInSight()
    {
        look(opening());
        restoreState(m_world, m_start);
        Work work = look(opening(), Continuity::Restored);
        QCOMPARE(work.at("chunks examined"), chunksInSight(*m_scene));
        QCOMPARE(work["chunks rebuilt"], 0);
    }

    void aChangeOutOfSightCostsNothingUntilItIsSeen()
    {
        look(opening());
        look(inACorner());
        const Area cleared = Area::around(m_world.state.town.centre, 100);
        QVERIFY(giveOrder(m_world, orders::Clear{cleared}));
        QCOMPARE(look(inACorner())["chunks rebuilt"], 0);
        QVERIFY(look(opening()).at("chunks rebuilt") > 0);
        QVERIFY(sceneIsTrue());
    }

    void distantChangesTakeTurnsAndAllArrive()
    {
        Sight wide = opening();
        wide.cameras.front().zoom = CameraPose::farthestZoom;
        look(wide);
        const scene::FieldOfView field(viewpointOf(wide.cameras.front(), *m_scene, wide.aspect), *m_scene,
                                       scene::Leeway::Full);
        const std::int64_t near = std::ranges::count_if(
            *m_scene->chunks, [&](const Chunk& chunk) { return field.nearnessOf(chunk) == scene::Nearness::Near; });
        constexpr std::int64_t distant = scene_builder::mostDistantChunksInUpdate;
        constexpr int swept = 2;

        QVERIFY(giveOrder(m_world, orders::Clear{mapArea(m_world)}));
        QCOMPARE_LE(look(wide).at("chunks examined"), near + distant + swept);
        QVERIFY(m_builder->behind());
        for (std::int64_t update = 0; update < chunksInSight(*m_scene) / distant; ++update)
            QCOMPARE_LE(look(wide)["chunks examined"], distant + swept);
        QVERIFY(!m_builder->behind());
        QVERIFY(sceneIsTrue());
    }

    void aTourOfTheMapKeepsABoundedNumberOfChunks()
    {
        const float side = static_cast<float>(mapArea(m_world).width());
        for (const glm::vec2 corner : {glm::vec2(0.1F, 0.1F), {0.9F, 0.1F}, {0.9F, 0.9F}, {0.1F, 0.9F}}) {
            look({{CameraPose{.x = corner.x * side, .y = corner.y * side}}});
            QCOMPARE_LE(chunksBuilt(*m_scene) - chunksInSight(*m_scene),
                        std::int64_t{scene_builder::mostKeptOutOfSight});
        }
        QCOMPARE(chunksBuilt(*m_scene) - chunksInSight(*m_scene), std::int64_t{scene_builder::mostKeptOutOfSight});
    }

    void whatIsFollowedIsInSightWhereverItIs()
    {
        Sight sight = inACorner();
        look(sight);
        std::vector<EntityRef> unseen(2);
        for (const Citizen& citizen : m_world.state.citizens) {
            if (isWalking(citizen) && !inSight(*m_scene, citizen.cell))
                unseen[0] = EntityRef::of(EntityKind::Citizen, m_world.state.citizens.idOf(citizen));
        }
        for (const Building& building : m_world.state.buildings) {
            if (!inSight(*m_scene, building.area.min))
                unseen[1] = EntityRef::of(EntityKind::Building, m_world.state.buildings.idOf(building));
        }
        for (const EntityRef entity : unseen) {
            look(inACorner());
            QVERIFY(entity && !locate(*m_scene, entity));
            sight.followed = entity;
            look(sight);
            QVERIFY(locate(*m_scene, entity));
        }
    }

    void aFrozenCameraKeepsItsOwnChunks()
    {
        const Sight both{{inACorner().cameras.front(), opening().cameras.front()}};
        look(both);
        for (const CameraPose& camera : both.cameras)
            QVERIFY(covers(*m_scene, camera, both.aspect));
    }

    void nothingStandsOutsideItsChunksExtent()
    {
        look(opening());
        const auto minster = nearestSite(m_world, m_world.rules->buildings.find("minster"));
        QVERIFY(minster && giveOrder(m_world, *minster) && giveOrder(m_world, orders::FinishBuilding{minster->corner}));
        look({});
        for (const Chunk& chunk : *m_scene->chunks) {
            QVERIFY(contains(chunk.extent, chunk.shape->land) && contains(chunk.extent, chunk.shape->water));
            scene::Box drawn;
            for (const scene::Instance& instance : chunk.scenery->instances) {
                for (const glm::vec3 corner : cornersOf((*m_scene->models)[instance.model].bounds))
                    drawn.include(instance.position +
                                  scene::turned(corner * instance.scaling(), instance.yawRadians()));
            }
            QVERIFY(contains(chunk.extent, drawn));
        }
    }
};
STEADING_SUITE(SightTest);

} // namespace steading::sight_test

#include "sight_test.moc"
