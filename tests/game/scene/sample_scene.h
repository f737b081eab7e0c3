// A small scene made by hand, for tests that need no world.
#pragma once

#include "game/scene/models/model_library.h"

#include <functional>

namespace steading::scene {

/// Meshed once for each test program.
std::shared_ptr<const ModelLibrary> builtInModels();

class SampleScene {
public:
    static constexpr int side = 128;

    /// By default a plain at height 1, with a lake round (100, 100).
    explicit SampleScene(const std::function<float(glm::vec2)>& heightAt = plainWithLake);
    static float plainWithLake(glm::vec2 place);

    /// Stands a model on the ground, as scenery or as a mover. The reference lasts until the next is added.
    Instance& place(std::string_view model, glm::vec2 where, EntityRef owner = {});
    Instance& move(std::string_view model, glm::vec2 where, EntityRef owner = {});
    Props& sceneryAt(glm::vec2 where);

    [[nodiscard]] Scene finished() const;

private:
    Instance& add(Props& props, std::string_view model, glm::vec2 where, EntityRef owner);

    Scene m_scene;
    std::vector<Props> m_scenery;
};

} // namespace steading::scene
