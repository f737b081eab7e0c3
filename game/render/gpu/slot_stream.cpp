#include "game/render/gpu/slot_stream.h"

namespace steading::render {

void SlotStream::begin(const scene::Scene& scene)
{
    m_slots.clear();
    m_movers.clear();
    m_moverMarks.assign(scene.movers.instances.size(), 0);
}

SlotStream::SlotRange SlotStream::add(const scene::Scene& scene, const ChunkStore& chunks,
                                      std::span<const scene::InstanceRef> refs)
{
    const SlotRange range{m_slots.size(), refs.size()};
    for (const scene::InstanceRef ref : refs) {
        if (ref.chunk != scene::InstanceRef::mover) {
            m_slots.push_back(chunks[ref.chunk].slots.first + ref.index);
            continue;
        }
        std::uint32_t& mark = m_moverMarks[ref.index];
        if (mark == 0) {
            mark = moverBit | static_cast<std::uint32_t>(m_movers.size());
            m_movers.push_back(scene.movers.instances[ref.index]);
        }
        m_slots.push_back(mark);
    }
    return range;
}

SlotStream::SlotRange SlotStream::add(const scene::Instance& instance)
{
    m_slots.push_back(moverBit | static_cast<std::uint32_t>(m_movers.size()));
    m_movers.push_back(instance);
    return {m_slots.size() - 1, 1};
}

void SlotStream::upload(InstanceStore& instances, UploadCounter& uploads)
{
    instances.write(m_moverSlots, m_movers, uploads);
    for (std::uint32_t& slot : m_slots) {
        if ((slot & moverBit) != 0)
            slot = m_moverSlots.first + (slot & ~moverBit);
    }
    m_buffer.fill(m_slots, uploads, GL_STREAM_DRAW);
}

void SlotStream::feed(SlotRange range) const
{
    // OpenGL 3.3 has no base instance, so the attribute itself is moved.
    glBindBuffer(GL_ARRAY_BUFFER, m_buffer.name());
    glVertexAttribIPointer(MeshStore::slotLocation, 1, GL_INT, 0, bufferOffset(range.first * sizeof(std::uint32_t)));
}

} // namespace steading::render
