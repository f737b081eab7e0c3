#include "tests/game/scene/sample_scene.h"

#include <glm/geometric.hpp>

#include <algorithm>

namespace steading::scene {

std::shared_ptr<const ModelLibrary> builtInModels()
{
    static const auto models = ModelLibrary::builtIn();
    if (!models)
        throw std::runtime_error(models.error().english());
    return *models;
}

float SampleScene::plainWithLake(glm::vec2 place)
{
    return std::clamp((glm::distance(place, glm::vec2(100)) - 12) / 4, -2.0F, 1.0F);
}

SampleScene::SampleScene(const std::function<float(glm::vec2)>& heightAt)
    : m_scene{.mapSide = side, .snowLine = 100, .weather = {.year = 0.35F}, .models = builtInModels()}
{
    const int last = m_scene.chunksAcross() - Scene::surroundChunks - 1;
    std::vector<Chunk> chunks;
    for (const Cell place : Area{Cell::at(-Scene::surroundChunks, -Scene::surroundChunks), Cell::at(last, last)}) {
        const Cell origin = Cell::at(place.x * chunkSide, place.y * chunkSide);
        GroundShape shape;
        for (const Cell at : Area{{0, 0}, {chunkSide, chunkSide}}) {
            shape.at(at.x, at.y) = {.height = heightAt({origin.x + at.x, origin.y + at.y}),
                                    .x = static_cast<std::uint8_t>(at.x),
                                    .z = static_cast<std::uint8_t>(at.y),
                                    .hue = 110};
        }
        shape.measure(origin);
        chunks.push_back({origin, std::make_shared<GroundShape>(shape), std::make_shared<GroundPaint>()});
        chunks.back().upToDate = true;
    }
    m_scenery.resize(chunks.size());
    m_scene.chunks = std::make_shared<std::vector<Chunk>>(std::move(chunks));
}

Instance& SampleScene::place(std::string_view model, glm::vec2 where, EntityRef owner)
{
    return add(sceneryAt(where), model, where, owner);
}

Instance& SampleScene::move(std::string_view model, glm::vec2 where, EntityRef owner)
{
    return add(m_scene.movers, model, where, owner);
}

Props& SampleScene::sceneryAt(glm::vec2 where)
{
    return m_scenery[static_cast<std::size_t>(&m_scene.chunkAt(where) - m_scene.chunks->data())];
}

Instance& SampleScene::add(Props& props, std::string_view model, glm::vec2 where, EntityRef owner)
{
    props.add(m_scene.models->look(model).value().at({where.x, m_scene.heightAt(where), where.y}), owner);
    return props.instances.back();
}

Scene SampleScene::finished() const
{
    Scene scene = m_scene;
    std::vector<Chunk> chunks = *scene.chunks;
    for (std::size_t i = 0; i < chunks.size(); ++i) {
        Props props = m_scenery[i];
        props.measure(*scene.models);
        chunks[i].scenery = std::make_shared<Props>(std::move(props));
    }
    scene.chunks = std::make_shared<std::vector<Chunk>>(std::move(chunks));
    scene.movers.measure(*scene.models);
    return scene;
}

} // namespace steading::scene
