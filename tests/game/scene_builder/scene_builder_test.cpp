#include "game/base/enum_keys.h"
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
#include <glm/geometric.hpp>

#include <algorithm>
#include <set>
#include <tuple>

namespace steading::scene_builder_test {

using scene::Instance;
using scene::Scene;
using scene_builder::Continuity;

namespace {

struct Village {
    World world = *foundWorld({.seed = 3});
    std::unique_ptr<scene_builder::SceneBuilder> builder = *scene_builder::SceneBuilder::create();
    std::shared_ptr<const Scene> scene = builder->build(world, Continuity::Restored);

    /// Returns how many chunks have a part that is not shared with the scene before.
    int look(Continuity continuity = Continuity::Played)
    {
        const auto before = std::exchange(scene, builder->build(world, continuity));
        int changed = 0;
        for (std::size_t i = 0; i < scene->chunks->size(); ++i) {
            const scene::Chunk& was = (*before->chunks)[i];
            const scene::Chunk& now = (*scene->chunks)[i];
            changed += was.shape != now.shape || was.paint != now.paint || was.scenery != now.scenery ? 1 : 0;
        }
        return changed;
    }

    Building& placeSite(std::string_view key)
    {
        const orders::Build order = *nearestSite(world, world.rules->buildings.find(key));
        if (!giveOrder(world, order))
            throw std::runtime_error("the nearest site was refused");
        return world.state.buildings[occupantsOf(world, order.corner).building];
    }

    Building& finished(std::string_view key)
    {
        Building& site = placeSite(key);
        if (!giveOrder(world, orders::FinishBuilding{site.area.min}))
            throw std::runtime_error("the site could not be finished");
        return site;
    }

    [[nodiscard]] std::vector<Instance> instancesOf(EntityRef owner, std::string_view model = {}) const
    {
        std::vector<Instance> found;
        const auto search = [&](const scene::Props& props) {
            for (std::size_t i = 0; i < props.owners.size(); ++i) {
                if (props.owners[i] == owner &&
                    (model.empty() || props.instances[i].model == scene->models->find(model)))
                    found.push_back(props.instances[i]);
            }
        };
        search(scene->movers);
        for (const scene::Chunk& chunk : *scene->chunks)
            search(*chunk.scenery);
        return found;
    }

    [[nodiscard]] EntityRef refOf(const Building& building) const
    {
        return EntityRef::of(EntityKind::Building, world.state.buildings.idOf(building));
    }
};

std::vector<const scene::Model*> variantsOf(const scene::ModelLibrary& models, const BuildingRule& rule)
{
    std::vector<const scene::Model*> variants;
    for (auto id = models.find(rule.key); id; id = models.find(rule.key + '_' + std::to_string(variants.size() + 1)))
        variants.push_back(&models[*id]);
    return variants;
}

bool sameChunks(const Scene& a, const Scene& b)
{
    return std::ranges::equal(*a.chunks, *b.chunks, [](const scene::Chunk& one, const scene::Chunk& other) {
        return one.shape->corners == other.shape->corners && *one.paint == *other.paint &&
               one.scenery->sameContent(*other.scenery);
    });
}

} // namespace

class SceneBuilderTest : public QObject {
    Q_OBJECT

private slots:
    void everyKindInTheRulesHasALookOfItsOwn()
    {
        const Village village;
        const Rules& rules = *village.world.rules;
        std::vector<std::string> names;
        for (const auto& keys : {rules.crops.keys(), rules.livestock.keys(), rules.wildlife.keys()})
            names.insert(names.end(), keys.begin(), keys.end());
        for (const BuildingRule& rule : rules.buildings)
            names.push_back(rule.dragged() ? "fence" : rule.key);
        for (const FeatureRule& rule : rules.features)
            names.push_back(rule.type == FeatureClass::Pile ? "any_pile" : rule.key);
        for (const GoodRule& rule : rules.goods)
            names.insert(names.end(), {"load_" + rule.key, "heap_" + rule.key});
        for (const ProfessionRule& rule : rules.professions)
            names.push_back("clothes_" + rule.key);
        for (const std::string& group : enumKeys<BuildingGroup>())
            names.push_back("any_" + group);
        for (const std::string& name : names)
            QVERIFY2(village.scene->models->look(name), name.c_str());
    }

    void modelsAreMadeForTheirFootprints()
    {
        const Village village;
        for (const BuildingRule& rule : village.world.rules->buildings) {
            for (const scene::Model* model : variantsOf(*village.scene->models, rule))
                QVERIFY2(model->footprint == glm::vec2(rule.size.x, rule.size.y), model->name.c_str());
        }
    }

    void noTwoBuildingsShareAModelAndNoTwoGoodsALook()
    {
        const Village village;
        const scene::ModelLibrary& models = *village.scene->models;
        std::set<const scene::Model*> built;
        for (const BuildingRule& rule : village.world.rules->buildings) {
            for (const scene::Model* model : variantsOf(models, rule))
                QVERIFY2(built.insert(model).second, rule.key.c_str());
        }
        std::set<std::tuple<scene::ModelId, int, int, int>> looks;
        for (const GoodRule& rule : village.world.rules->goods) {
            for (const std::string& name : {"load_" + rule.key, "heap_" + rule.key}) {
                const scene::Look look = models.look(name).value();
                QVERIFY2(looks.emplace(look.model, look.tint.red, look.tint.green, look.tint.blue).second,
                         name.c_str());
            }
        }
    }

    void everyWorkshopHasASound()
    {
        const Village village;
        for (const BuildingRule& rule : village.world.rules->buildings) {
            for (const scene::Model* model : variantsOf(*village.scene->models, rule))
                QVERIFY2(rule.recipes.empty() || !model->sounds.empty(), model->name.c_str());
        }
    }

    void aHomeStandsInScaffoldingWhileItIsRebuilt()
    {
        Village village;
        const Building& home = village.finished("cottage");
        const EntityRef ref = village.refOf(home);
        Household& household = village.world.state.buildingParts.household[village.world.state.buildings.idOf(home)];
        household.rebuilding = Rebuilding::Gathering;
        village.look(Continuity::Restored);
        const std::vector<Instance> before = village.instancesOf(ref);
        QVERIFY(village.instancesOf(ref, "scaffolding").empty());

        household.rebuilding = Rebuilding::Raising;
        village.look(Continuity::Restored);
        QCOMPARE(village.instancesOf(ref, "scaffolding").size(), 1U);
        QVERIFY(village.instancesOf(ref).front() == before.front());
    }

    void onlyAVenueIsDressedForAFestival()
    {
        Village village;
        QVERIFY(giveOrder(village.world, orders::GrantRank{2}));
        const EntityRef green = village.refOf(village.finished("green"));
        const EntityRef well = village.refOf(village.finished("well"));
        village.look(Continuity::Restored);
        QVERIFY(village.instancesOf(green, "bunting").empty());

        village.world.state.town.council.festivity.kind = village.world.rules->festivals.find("may_dance");
        village.look(Continuity::Restored);
        QCOMPARE(village.instancesOf(green, "bunting").size(), 12U);
        QCOMPARE(village.instancesOf(green, "festival_standard").at(0).flags, scene::flag::active);
        QVERIFY(village.instancesOf(well, "bunting").empty());
    }

    void aCitizenWearsTheStandingOfTheirHousehold()
    {
        Village village;
        World& world = village.world;
        const BuildingId home = world.state.buildings.idOf(village.finished("cottage"));
        Citizen& citizen = *world.state.citizens.begin();
        const EntityRef ref = EntityRef::of(EntityKind::Citizen, world.state.citizens.idOf(citizen));
        citizen.home = home;
        for (const int level : {1, 4}) {
            world.state.buildingParts.household[home].level = static_cast<std::uint8_t>(level);
            rebuildDerived(world);
            village.look(Continuity::Restored);
            QCOMPARE(village.instancesOf(ref, "finery_burghers").size(), level == 4 ? 1U : 0U);
        }
    }

    void aPausedWorldGivesTheSameScene()
    {
        Village village;
        const auto first = village.scene;
        village.look();
        QCOMPARE(village.scene, first);
    }

    void neighbouringChunksMeetExactly()
    {
        const Village village;
        const auto& chunks = *village.scene->chunks;
        const auto across = static_cast<std::size_t>(village.scene->chunksAcross());
        for (std::size_t i = 0; i + across < chunks.size(); ++i) {
            for (int x = 0; x <= chunkSide; ++x) {
                const scene::GroundVertex& north = chunks[i].shape->at(x, chunkSide);
                const scene::GroundVertex& south = chunks[i + across].shape->at(x, 0);
                QVERIFY(north.height == south.height && north.normal == south.normal && north.hue == south.hue);
                QVERIFY(chunks[i].paint->at(2 * x, scene::GroundPaint::side - 1) ==
                        chunks[i + across].paint->at(2 * x, 0));
            }
        }
    }

    void anOrderRebuildsOnlyTheChunksThatItTouches()
    {
        Village village;
        const Building& site = village.placeSite("cottage");
        const int changed = village.look();
        QVERIFY(changed >= 1 && changed <= 4);
        QCOMPARE(village.instancesOf(village.refOf(site), "stake").size(), 4U);
        QVERIFY(village.instancesOf(village.refOf(site), "cottage").at(0).isToCome(0));
    }

    void aRewindFindsWhatChangedByContent()
    {
        Village village;
        const auto untouched = village.scene;
        const State before = village.world.state;
        const Building& site = village.placeSite("barn");
        const EntityRef barn = village.refOf(site);
        QVERIFY(giveOrder(village.world, orders::FinishBuilding{site.area.min}));
        village.look();
        QCOMPARE(village.instancesOf(barn, "barn").at(0).progress, Instance::complete);

        restoreState(village.world, before);
        const int changed = village.look(Continuity::Restored);
        QVERIFY(changed >= 1 && changed <= 4);
        QVERIFY(village.instancesOf(barn).empty());
        QVERIFY(sameChunks(*village.scene, *untouched));
    }

    void scenesBuiltStepByStepEndLikeOneBuiltAfresh()
    {
        Village village;
        village.placeSite("cottage");
        const Cell centre = village.world.state.town.centre;
        QVERIFY(giveOrder(village.world, orders::Clear{Area::around(centre, 20)}));
        for (int update = 0; update < 600; ++update) {
            for (int tick = 0; tick < 10; ++tick)
                runTick(village.world);
            village.look();
        }
        for (int paused = 0; paused < 200; ++paused)
            village.look();
        const auto fresh = (*scene_builder::SceneBuilder::create())->build(village.world, Continuity::Restored);
        QVERIFY(sameChunks(*village.scene, *fresh));
    }

    void aTreeEasesToItsSizeWhilePaused()
    {
        Village village;
        Pool<Feature>& features = village.world.state.features;
        FeatureId id;
        for (const Feature& feature : features)
            id = !id && (*village.world.rules)[feature.kind].type == FeatureClass::Tree ? features.idOf(feature) : id;
        const auto scale = [&] { return village.instancesOf(EntityRef::of(EntityKind::Feature, id)).at(0).scale; };
        features[id].growth = 0;
        village.look(Continuity::Restored);
        const int sapling = scale();

        features[id].growth = fullGrowth;
        rebuildDerived(village.world);
        for (int update = 1; update <= 30; ++update) {
            village.look();
            QCOMPARE(scale(), sapling + update);
        }
        for (int update = 0; update < 100; ++update)
            village.look();
        QCOMPARE(village.look(Continuity::Restored), 0);
    }

    void walkersGlideOnFromWhereTheyWereAndFaceTheirWay()
    {
        Village village;
        QVERIFY(giveOrder(village.world, orders::Clear{Area::around(village.world.state.town.centre, 30)}));
        int steps = 0;
        int facing = 0;
        for (int tick = 0; tick < 600; ++tick) {
            const auto before = village.scene;
            runTick(village.world);
            village.look();
            for (std::size_t i = 0; i < village.scene->movers.owners.size(); ++i) {
                const EntityRef owner = village.scene->movers.owners[i];
                const Instance& body = village.scene->movers.instances[i];
                const auto was = locate(*before, owner);
                if (owner.kind != EntityKind::Citizen || body.pose != scene::ModelPose::Walk || !was)
                    continue;
                QVERIFY(glm::distance(body.positionAt(0), *was) < 0.002F);
                ++steps;
                facing += glm::dot(body.position - *was, scene::turned({0, 0, 1}, body.yawRadians())) > 0 ? 1 : 0;
            }
        }
        QVERIFY(steps > 1000);
        QVERIFY(facing > steps * 9 / 10); // the rest are turning round
    }

    void aCitizenShowsTheirLoadAndTheirNeed()
    {
        Village village;
        Citizen& citizen = *village.world.state.citizens.begin();
        const EntityRef ref = EntityRef::of(EntityKind::Citizen, village.world.state.citizens.idOf(citizen));
        QVERIFY(village.instancesOf(ref, "load_log").empty());
        citizen.load = {village.world.rules->goods.find("log"), 1};
        citizen.hunger = 100;
        village.look();
        QCOMPARE(village.instancesOf(ref, "load_log").at(0).pose, scene::ModelPose::Carry);
        QCOMPARE(village.instancesOf(ref, "badge_no_food").size(), 1U);
    }

    void aStockpileShowsWhatItHolds()
    {
        Village village;
        Building& yard = village.placeSite("stockpile");
        QVERIFY(yard.stage == Stage::Finished || giveOrder(village.world, orders::FinishBuilding{yard.area.min}));
        const Rules& rules = *village.world.rules;
        const GoodKind log = rules.goods.find("log");
        village.world.state.buildingParts.stock[village.refOf(yard).index].add(log, rules[yard.kind].capacity * 5 / 2 /
                                                                                        rules[log].weight);
        village.look();
        QCOMPARE(village.instancesOf(village.refOf(yard), "heap_log").size(), 3U);
    }
};
STEADING_SUITE(SceneBuilderTest);

} // namespace steading::scene_builder_test

#include "scene_builder_test.moc"
