#include "game/scene/models/model_library.h"

#include "game/base/system/parallel.h"
#include "game/scene/models/mesher.h"
#include "game/scene/models/model_reader.h"

#include <fmt/format.h>

#include <algorithm>

namespace steading::scene {

Result<std::shared_ptr<const ModelLibrary>> ModelLibrary::load(const std::vector<ArtFile>& files, unsigned threads)
{
    const auto designs = readModels(files);
    if (!designs)
        return designs.error();
    if (designs->models.empty())
        return diagnostic("the model files define no model");
    std::map<std::string, Look, std::less<>> looks;
    for (const LookDesign& look : designs->looks)
        looks[look.name] = {static_cast<ModelId>(look.model), look.tint};
    const auto mesh = [&](std::size_t i) { return meshed(designs->models[i]); };
    return std::make_shared<const ModelLibrary>(parallelMap(designs->models.size(), threads, mesh), std::move(looks));
}

Result<std::shared_ptr<const ModelLibrary>> ModelLibrary::builtIn(unsigned threads)
{
    return load(builtInArt("models"), threads);
}

ModelLibrary::ModelLibrary(std::vector<Model> models, std::map<std::string, Look, std::less<>> looks)
    : m_models(std::move(models)), m_looks(std::move(looks))
{
    for (std::size_t i = 0; i < m_models.size(); ++i)
        m_looks.emplace(m_models[i].name, Look{static_cast<ModelId>(i), {}});
}

std::optional<ModelId> ModelLibrary::find(std::string_view name) const
{
    const auto found = look(name);
    return found ? std::optional(found->model) : std::nullopt;
}

std::optional<Look> ModelLibrary::look(std::string_view name) const
{
    const auto found = m_looks.find(name);
    return found == m_looks.end() ? std::nullopt : std::optional(found->second);
}

std::vector<std::string> ModelLibrary::overBudget() const
{
    std::vector<std::string> lines;
    for (const Model& model : m_models) {
        if (const std::int64_t triangles = model.levels[0].triangles(); triangles > model.budget)
            lines.push_back(
                fmt::format("{}: {} triangles, over its budget of {}", model.name, triangles, model.budget));
    }
    return lines;
}

Instance standOn(const ModelLibrary& models, ModelId model, const Footprint& footprint, float height)
{
    const glm::vec2 middle = placeOf(footprint.middle);
    Instance instance{.position = {middle.x, height, middle.y}, .model = model};
    instance.setYawRadians(yawOf(footprint.angle));
    if (const glm::vec2 made = models[model].footprint; made.x > 0 && made.y > 0) {
        const glm::vec2 room(footprint.size.x, footprint.size.y);
        instance.setScale(std::min(room.x / made.x, room.y / made.y));
    }
    return instance;
}

} // namespace steading::scene
