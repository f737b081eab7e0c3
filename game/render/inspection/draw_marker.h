// Lets a pass draw as far as one of its draws, and has the stencil mark each pixel with its overdraw or its level, and
// with whether that last draw covers it. It needs nothing of a pass's shaders.
#pragma once

#include "game/render/gpu/render_target.h"
#include "game/render/passes/draw_call.h"
#include "game/scene/draw_settings.h"

#include <cstdint>
#include <vector>

namespace steading::render {

/// How the last draw covers a pixel.
enum class Highlight : std::uint8_t { None, Hidden, Seen };

/// A byte for each pixel, from the bottom row up. Each is empty if it was not asked for.
struct PixelMarks {
    std::vector<std::uint8_t> shading;
    std::vector<std::uint8_t> highlight; ///< also empty if the pass has no such draw
};

class DrawMarker : public DrawHandler {
public:
    /// The target is bound and cleared, and has a stencil and no multisampling.
    DrawMarker(const scene::Inspection& inspection, const RenderTarget& target)
        : m_inspection(inspection), m_target(target)
    {
    }

    void handle(const scene::DrawKey& key, const DrawCall& call) override;
    /// Once the pass has ended.
    [[nodiscard]] PixelMarks take();

private:
    void markShading(const scene::DrawSubject& subject) const;
    void readShading();
    void highlight(const DrawCall& call);
    [[nodiscard]] std::vector<std::uint8_t> readStencil() const;

    const scene::Inspection& m_inspection;
    const RenderTarget& m_target;
    PixelMarks m_marks;
    bool m_stopped = false;
};

} // namespace steading::render
