// One draw call, with what it is of. Every pass sends its draws through Frame as these, so that whatever lists or
// steps through draws knows no pass.
#pragma once

#include "game/render/gpu/objects.h"
#include "game/scene/inspection/draws.h"

namespace steading::render {

/// From the bound vertex array, with the program in use.
struct DrawCall {
    scene::DrawSubject subject;
    GLenum mode = GL_TRIANGLES;
    GLenum indexType = GL_NONE; ///< none takes the vertices in order
    std::size_t firstIndex = 0;
    std::size_t vertices = 0;
    std::size_t instances = 1;

    [[nodiscard]] std::int64_t triangles() const
    {
        return mode == GL_TRIANGLES ? static_cast<std::int64_t>(vertices / 3 * instances) : 0;
    }

    void issue() const
    {
        const auto count = static_cast<GLsizei>(vertices);
        if (indexType == GL_NONE) {
            glDrawArraysInstanced(mode, 0, count, static_cast<GLsizei>(instances));
        } else {
            const std::size_t indexSize = indexType == GL_UNSIGNED_INT ? 4 : 2;
            glDrawElementsInstanced(mode, count, indexType, bufferOffset(firstIndex * indexSize),
                                    static_cast<GLsizei>(instances));
        }
    }
};

/// Is given a frame's draw calls in OpenGL's place, and issues those that it wants.
class DrawHandler {
public:
    DrawHandler() = default;
    DrawHandler(const DrawHandler&) = delete;
    DrawHandler& operator=(const DrawHandler&) = delete;
    virtual ~DrawHandler() = default;

    virtual void handle(const scene::DrawKey& key, const DrawCall& call) = 0;
};

} // namespace steading::render
