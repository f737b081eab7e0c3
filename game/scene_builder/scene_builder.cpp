#include "game/scene_builder/scene_builder.h"

#include "game/profile/zone.h"
#include "game/scene_builder/chunk_keeper.h"
#include "game/scene_builder/crowd.h"
#include "game/world/town/surroundings.h"

#include <fmt/format.h>

namespace steading::scene_builder {
namespace {

/// After more ticks than this between two scenes, nothing of the earlier one is worth easing from.
constexpr Ticks longestEasedGap = 10 * ticksPerSecond;

scene::Weather weatherOf(const World& world)
{
    const State& state = world.state;
    const auto share = [](Percent percent) { return static_cast<float>(percent) / 100; };
    const float falling = share(state.weather.rain);
    const bool frost = state.weather.temperature <= 0;
    return {.year = static_cast<float>(state.tick.value % ticksPerYear) / ticksPerYear,
            .snowCover = share(state.weather.snowCover),
            .rain = frost ? 0 : falling,
            .snowfall = frost ? falling : 0,
            .overcast = glm::smoothstep(0.0F, 0.9F, falling),
            .wind = share(state.weather.wind),
            .windward = prevailingWind(world)};
}

/// The mean happiness of a few citizens, halved in a famine.
float moodOf(const State& state)
{
    constexpr int mostAsked = 64;
    int asked = 0;
    int sum = 0;
    for (const Citizen& citizen : state.citizens) {
        sum += citizen.hunger < 90 && citizen.chill < 90 ? citizen.happiness : 0;
        if (++asked == mostAsked)
            break;
    }
    return static_cast<float>(sum) / static_cast<float>(100 * std::max(asked, 1)) * (state.town.foodLow ? 0.5F : 1);
}

template <class Item>
std::size_t bytesIn(const std::vector<Item>& items)
{
    return items.capacity() * sizeof(Item);
}

std::size_t bytesOfMeshes(const scene::ModelLibrary& models)
{
    std::size_t bytes = 0;
    for (const scene::Model& model : models.all())
        for (const scene::Mesh& mesh : model.levels)
            bytes += bytesIn(mesh.vertices) + bytesIn(mesh.indices);
    return bytes;
}

std::size_t bytesOfChunks(const std::vector<scene::Chunk>& chunks)
{
    std::size_t bytes = 0;
    for (const scene::Chunk& chunk : chunks) {
        if (chunk.built())
            bytes += sizeof(scene::GroundShape) + bytesIn(chunk.shape->waters) + sizeof(scene::GroundPaint) +
                     bytesIn(chunk.scenery->instances) + bytesIn(chunk.scenery->owners) +
                     bytesIn(chunk.scenery->spheres);
    }
    return bytes;
}

} // namespace

struct SceneBuilder::Parts {
    unsigned threads = 0;
    std::shared_ptr<const scene::ModelLibrary> models;
    scene::ArtFolder modelFolder{"models"};

    // For one set of rules and models.
    std::shared_ptr<const Rules> rules;
    std::optional<ModelLookup> modelLookup;
    std::optional<ChunkKeeper> chunks;
    float snowLine = 0;
    float lowestGround = 0;
    std::shared_ptr<const scene::WaterTable> water;

    Crowd crowd;
    std::shared_ptr<const scene::Scene> last;
    std::uint64_t scenesBuilt = 0;

    /// Now and then, since it visits every chunk.
    void reportMemory()
    {
        constexpr std::uint64_t period = 120;
        if (scenesBuilt++ % period == 0) {
            STEADING_MEMORY("meshes", bytesOfMeshes(*models));
            STEADING_MEMORY("chunks", bytesOfChunks(chunks->chunks()));
        }
    }

    /// A mistake in an edited model is reported, and the last good ones stay in use.
    void reloadEditedModels()
    {
        const auto files = modelFolder.changes();
        if (!files)
            return;
        if (const auto edited = scene::ModelLibrary::load(*files, threads))
            models = *edited;
        else
            fmt::print(stderr, "steading: {}\n", edited.error().english());
    }

    void adopt(const World& world)
    {
        rules = world.rules;
        modelLookup.emplace(*rules, models);
        chunks.emplace(world, *modelLookup, threads);
        lowestGround = std::ranges::min(chunks->chunks(), {}, [](const scene::Chunk& chunk) {
                           return chunk.extent.low.y;
                       }).extent.low.y;
        snowLine = Landscape(world).snowLine();
        water = std::make_shared<const scene::WaterTable>(Waterscape(rules->ground).table());
        last.reset();
    }
};

Result<std::unique_ptr<SceneBuilder>> SceneBuilder::create(unsigned threads)
{
    STEADING_ZONE("mesh models");
    const auto models = scene::ModelLibrary::builtIn(threads);
    if (!models)
        return models.error();
    auto parts = std::make_unique<Parts>();
    parts->threads = threads;
    parts->models = *models;
    return std::unique_ptr<SceneBuilder>(new SceneBuilder(std::move(parts)));
}

SceneBuilder::SceneBuilder(std::unique_ptr<Parts> parts) : m_parts(std::move(parts)) {}

SceneBuilder::~SceneBuilder() = default;

std::shared_ptr<const scene::Scene> SceneBuilder::build(const World& world, Continuity continuity,
                                                        const scene::Sight& sight)
{
    STEADING_ZONE("scene building");
    Parts& parts = *m_parts;
    parts.reloadEditedModels();
    if (parts.rules != world.rules || parts.modelLookup->models != parts.models)
        parts.adopt(world);

    const Ticks gap = parts.last ? world.state.tick - parts.last->tick : -1;
    if (gap < 0)
        continuity = Continuity::Restored;
    const bool eased = continuity == Continuity::Played && gap <= longestEasedGap;
    scene::Scene next{.tick = world.state.tick,
                      .ticksSincePrevious = eased ? static_cast<int>(gap) : 0,
                      .mapSide = world.state.surface.width,
                      .townCentre = world.state.town.centre,
                      .snowLine = parts.snowLine,
                      .lowestGround = parts.lowestGround,
                      .weather = weatherOf(world),
                      .spirits = moodOf(world.state),
                      .models = parts.models,
                      .water = parts.water,
                      .sight = sight};
    parts.chunks->makeRoomForGreatWorks(world);
    const ChunksInSight inSight(world, next, parts.chunks->chunks());
    {
        STEADING_ZONE("scenery");
        parts.chunks->update(world, inSight, continuity);
        if (!parts.last && !sight.cameras.empty())
            parts.chunks->buildAround(world, {sight.cameras.front().x, sight.cameras.front().y});
        next.chunks = parts.chunks->published();
    }
    {
        STEADING_ZONE("movers");
        const SceneContext context{world, *parts.modelLookup, next.movers};
        const std::size_t expected = parts.last ? parts.last->movers.instances.size() * 9 / 8 : 0;
        next.movers.instances.reserve(expected);
        next.movers.owners.reserve(expected);
        parts.crowd.addTo(context, inSight, eased ? std::optional(gap) : std::nullopt);
        addAnimals(context, inSight, next.tick - Ticks{next.ticksSincePrevious});
    }
    parts.reportMemory();
    const bool unchanged = gap == 0 && next.chunks == parts.last->chunks && next.weather == parts.last->weather &&
                           next.sight == parts.last->sight && next.movers.sameContent(parts.last->movers);
    if (!unchanged) {
        next.movers.measure(*parts.models);
        parts.last = std::make_shared<const scene::Scene>(std::move(next));
    }
    return parts.last;
}

bool SceneBuilder::behind() const
{
    return m_parts->chunks && m_parts->chunks->behind();
}

} // namespace steading::scene_builder
