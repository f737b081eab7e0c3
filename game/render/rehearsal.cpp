#include "game/render/rehearsal.h"

#include "game/scene/models/model_library.h"

namespace steading::render {
namespace {

constexpr EntityRef outlined{EntityKind::Citizen, 0, 0};

scene::Props everyModelAt(glm::vec2 place, const scene::ModelLibrary& models)
{
    const glm::vec3 position(place.x, scene::seaLevel, place.y);
    scene::Props props;
    for (std::size_t model = 0; model < models.all().size(); ++model)
        props.add({.position = position, .model = static_cast<scene::ModelId>(model)}, outlined);
    props.emitters.push_back({position});
    props.measure(models);
    return props;
}

scene::Chunk pondAt(Cell origin, const scene::ModelLibrary& models)
{
    scene::GroundShape shape;
    for (const Cell at : Area{{0, 0}, {chunkSide, chunkSide}})
        shape.at(at.x, at.y) = {
            .height = scene::seaLevel - 1, .x = static_cast<std::uint8_t>(at.x), .z = static_cast<std::uint8_t>(at.y)};
    shape.measure(origin);
    return {.origin = origin,
            .shape = std::make_shared<const scene::GroundShape>(shape),
            .paint = std::make_shared<const scene::GroundPaint>(),
            .scenery = std::make_shared<const scene::Props>(everyModelAt({origin.x, origin.y}, models)),
            .upToDate = true};
}

} // namespace

Rehearsal::Rehearsal(std::shared_ptr<const scene::ModelLibrary> models, scene::Quality quality)
    : scene{.mapSide = 16 * chunkSide, .weather = {.rain = 1}, .models = std::move(models)}
{
    // One chunk is under the camera, and one so far off that its scenery is merged.
    constexpr Cell middle{chunkSide / 2, chunkSide / 2};
    const auto across = static_cast<std::size_t>(scene.chunksAcross());
    std::vector<scene::Chunk> chunks(across * across, {.extent = {glm::vec3(0), glm::vec3(0)}});
    for (const int place : {0, scene.mapSide / chunkSide - 1}) {
        const int row = place + scene::Scene::surroundChunks;
        chunks[scene::offsetIn(scene.chunksAcross(), row, row)] =
            pondAt(Cell::at(place * chunkSide, place * chunkSide), *scene.models);
    }
    scene.chunks = std::make_shared<const std::vector<scene::Chunk>>(std::move(chunks));
    scene.water = std::make_shared<const scene::WaterTable>(scene::WaterTable{.openSea = glm::vec4(1)});
    scene.movers = everyModelAt({middle.x, middle.y}, *scene.models);
    shot = {.camera = {.x = middle.x, .y = middle.y, .zoom = 4},
            .settings = {.quality = quality, .cull = false},
            .overlay = {.selected = outlined, .tool = {{{"cottage", Footprint::over(Area::around(middle, 2))}}}}};
}

} // namespace steading::render
