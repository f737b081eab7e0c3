#include "game/render/inspection/draw_lister.h"

#include <algorithm>

namespace steading::render {

void DrawLister::handle(const scene::DrawKey& key, const DrawCall& call)
{
    Listed& listed = m_listed.emplace_back();
    listed.draw = {key, titleOf(key.subject, m_scene), static_cast<std::int64_t>(call.instances), call.triangles()};
    glGetIntegerv(GL_SAMPLES, &listed.samplesInPixel);
    glBeginQuery(GL_SAMPLES_PASSED, listed.samplesPassed.name());
    call.issue();
    glEndQuery(GL_SAMPLES_PASSED);
}

std::vector<scene::Draw> DrawLister::draws() const
{
    std::vector<scene::Draw> draws;
    for (const Listed& listed : m_listed) {
        GLuint samples = 0;
        glGetQueryObjectuiv(listed.samplesPassed.name(), GL_QUERY_RESULT, &samples);
        const std::int64_t inPixel = std::max(listed.samplesInPixel, 1);
        draws.emplace_back(listed.draw).pixels = (samples + inPixel - 1) / inPixel;
    }
    return draws;
}

} // namespace steading::render
