// Every model, meshed from the text files of resources/models (docs/rendering.md has their language), and found by
// name.
#pragma once

#include "game/base/result.h"
#include "game/scene/art_files.h"
#include "game/scene/models/model.h"

#include <map>

namespace steading::scene {

class ModelLibrary {
public:
    /// Meshes on `threads` threads, 0 meaning every core. A mistake is reported with its file and line.
    static Result<std::shared_ptr<const ModelLibrary>> load(const std::vector<ArtFile>& files, unsigned threads = 0);
    /// The models that are compiled into the program.
    static Result<std::shared_ptr<const ModelLibrary>> builtIn(unsigned threads = 0);

    explicit ModelLibrary(std::vector<Model> models);

    [[nodiscard]] const std::vector<Model>& all() const { return m_models; }
    [[nodiscard]] const Model& operator[](ModelId id) const { return m_models[indexOf(id)]; }
    [[nodiscard]] std::optional<ModelId> find(std::string_view name) const;
    /// The model of that name, or else the stand-in for kinds that a mod added, or else the first model.
    [[nodiscard]] ModelId findOr(std::string_view name, std::string_view standIn) const;

    /// A line for each model that has more triangles than its budget: "mill: 1720 triangles, over its budget of 1500".
    [[nodiscard]] std::vector<std::string> overBudget() const;

private:
    std::vector<Model> m_models;
    std::map<std::string, ModelId, std::less<>> m_byName;
};

/// A building's model, turned and scaled to stand on an area at a height.
[[nodiscard]] Instance standOn(const ModelLibrary& models, ModelId model, Area area, int quarterTurns, float height);

} // namespace steading::scene
