// Instances on the GPU, in one buffer that shaders read by slot. Scenery stays there until its chunk changes, so a
// frame uploads four bytes for each tree that it draws, not thirty-two.
#pragma once

#include "game/render/gpu/objects.h"
#include "game/scene/instance.h"

#include <vector>

namespace steading::render {

class InstanceStore {
public:
    /// A range of slots that belongs to one chunk, or to the movers.
    struct Slots {
        std::uint32_t first = 0;
        std::uint32_t capacity = 0;
    };

    /// Moves the slots if they are too few.
    void write(Slots& slots, std::span<const scene::Instance> instances, UploadCounter& uploads);
    void release(Slots& slots);

    void bind() const;
    [[nodiscard]] std::int64_t bytes() const { return m_buffer.bytes(); }

private:
    Slots take(std::uint32_t capacity);
    void grow();

    Buffer m_buffer;
    Texture m_texture;
    std::uint32_t m_used = 0;
    std::vector<Slots> m_free; ///< capacities are powers of two, so a freed range is soon reused
};

} // namespace steading::render
