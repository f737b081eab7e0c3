#include "game/render/gpu/slot_stream.h"

namespace steading::render {

void SlotStream::begin(const scene::Scene& scene)
{
    m_slots.clear();
    m_movers.clear();
    m_moverMarks.assign(scene.movers.instances.size(), 0);
}

SlotStream::Run SlotStream::add(const scene::Scene& scene, const ChunkStore& chunks,
                                std::span<const scene::InstanceRef> refs)
{
    const Run run{m_slots.size(), refs.size()};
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
    return run;
}

SlotStream::Run SlotStream::add(const scene::Instance& instance)
{
    m_slots.push_back(moverBit | static_cast<std::uint32_t>(m_movers.size()));
    m_movers.push_back(instance);
    return {m_slots.size() - 1, 1};
}

void SlotStream::upload(InstanceStore& instances, Traffic& traffic)
{
    instances.write(m_moverSlots, m_movers, traffic);
    for (std::uint32_t& slot : m_slots) {
        if ((slot & moverBit) != 0)
            slot = m_moverSlots.first + (slot & ~moverBit);
    }
    m_buffer.fill(m_slots, traffic, GL_STREAM_DRAW);
}

void SlotStream::feed(Run run) const
{
    // OpenGL 3.3 has no base instance, so the attribute itself is moved.
    glBindBuffer(GL_ARRAY_BUFFER, m_buffer.name());
    glVertexAttribIPointer(MeshStore::slotLocation, 1, GL_INT, 0, bufferOffset(run.first * sizeof(std::uint32_t)));
}

} // namespace steading::render
