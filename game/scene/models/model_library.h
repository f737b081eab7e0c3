// Every model, meshed from the text files of resources/models (docs/rendering.md has their language), and found by
// name.
#pragma once

#include "game/base/geometry/footprint.h"
#include "game/base/result.h"
#include "game/scene/art_files.h"
#include "game/scene/colour.h"
#include "game/scene/models/model.h"

#include <map>

namespace steading::scene {

/// A model, and the colour of its `tinted` parts. Many goods share one sack, and so one draw call.
struct Look {
    ModelId model{};
    Colour tint;

    [[nodiscard]] Instance at(glm::vec3 position) const
    {
        return {.position = position, .tint = {tint.red, tint.green, tint.blue}, .model = model};
    }
};

class ModelLibrary {
public:
    /// Meshes on `threads` threads, 0 meaning every core. A mistake is reported with its file and line.
    static Result<std::shared_ptr<const ModelLibrary>> load(const std::vector<ArtFile>& files, unsigned threads = 0);
    /// The models that are compiled into the program.
    static Result<std::shared_ptr<const ModelLibrary>> builtIn(unsigned threads = 0);

    ModelLibrary(std::vector<Model> models, std::map<std::string, Look, std::less<>> looks);

    [[nodiscard]] const std::vector<Model>& all() const { return m_models; }
    [[nodiscard]] const Model& operator[](ModelId id) const { return m_models[indexOf(id)]; }
    [[nodiscard]] std::optional<ModelId> find(std::string_view name) const;
    /// Every model is also a look of its own name.
    [[nodiscard]] std::optional<Look> look(std::string_view name) const;

    /// A line for each model that has more triangles than its budget: "mill: 1720 triangles, over its budget of 1500".
    [[nodiscard]] std::vector<std::string> overBudget() const;

private:
    std::vector<Model> m_models;
    std::map<std::string, Look, std::less<>> m_looks;
};

/// A building's model, turned and scaled to stand on a footprint at a height.
[[nodiscard]] Instance standOn(const ModelLibrary& models, ModelId model, const Footprint& footprint, float height);

} // namespace steading::scene
