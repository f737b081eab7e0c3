// Lists the draws of a frame, and has the GPU count the pixels of each.
#pragma once

#include "game/render/passes/draw_call.h"
#include "game/scene/scene.h"

#include <vector>

namespace steading::render {

class DrawLister : public DrawHandler {
public:
    explicit DrawLister(const scene::Scene& scene) : m_scene(scene) {}

    void handle(const scene::DrawKey& key, const DrawCall& call) override;
    /// Waits for the GPU.
    [[nodiscard]] std::vector<scene::Draw> draws() const;

private:
    struct Listed {
        scene::Draw draw;
        Object<ObjectKind::Query> samplesPassed;
        GLint samplesInPixel = 0;
    };

    const scene::Scene& m_scene;
    std::vector<Listed> m_listed;
};

} // namespace steading::render
