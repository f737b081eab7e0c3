#include "game/render/gpu/instance_store.h"

#include <algorithm>
#include <bit>

namespace steading::render {

void InstanceStore::write(Slots& slots, std::span<const scene::Instance> instances, UploadCounter& uploads)
{
    if (instances.empty())
        return;
    if (instances.size() > slots.capacity) {
        release(slots);
        slots = take(std::bit_ceil(static_cast<std::uint32_t>(instances.size())));
    }
    m_buffer.write(slots.first * sizeof(scene::Instance), std::as_bytes(instances), uploads);
}

void InstanceStore::release(Slots& slots)
{
    if (slots.capacity > 0)
        m_free.push_back(std::exchange(slots, {}));
}

void InstanceStore::bind() const
{
    bindTexture(TextureUnit::Instances, m_texture.name(), GL_TEXTURE_BUFFER);
}

InstanceStore::Slots InstanceStore::take(std::uint32_t capacity)
{
    if (const auto spare = std::ranges::find(m_free, capacity, &Slots::capacity); spare != m_free.end()) {
        const Slots slots = *spare;
        m_free.erase(spare);
        return slots;
    }
    const Slots slots{m_used, capacity};
    m_used += capacity;
    if (static_cast<std::int64_t>(m_used * sizeof(scene::Instance)) > m_buffer.bytes())
        grow();
    return slots;
}

void InstanceStore::grow()
{
    constexpr std::size_t fewestSlots = 32'768;
    // An odd number of blocks of 64 KiB. Mesa's software renderer compiles the shaders that read this buffer again if
    // its size becomes or stops being a power of two, or a multiple of such a block.
    constexpr std::size_t slotsInBlock = 65'536 / sizeof(scene::Instance);
    const std::size_t slots = (std::max(fewestSlots, std::size_t{m_used} * 3 / 2) / slotsInBlock | 1U) * slotsInBlock;
    Buffer larger;
    larger.allocate(slots * sizeof(scene::Instance));
    if (m_buffer.bytes() > 0) {
        glBindBuffer(GL_COPY_READ_BUFFER, m_buffer.name());
        glCopyBufferSubData(GL_COPY_READ_BUFFER, GL_COPY_WRITE_BUFFER, 0, 0, m_buffer.bytes());
    }
    m_buffer = std::move(larger);
    bind();
    glTexBuffer(GL_TEXTURE_BUFFER, GL_RGBA32UI, m_buffer.name());
}

} // namespace steading::render
