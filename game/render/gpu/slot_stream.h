// What a frame uploads about its instances: the slots that each batch draws, and the movers that any view can see.
#pragma once

#include "game/render/gpu/chunk_store.h"

namespace steading::render {

class SlotStream {
public:
    /// Some slots that lie together in the stream.
    struct SlotRange {
        std::size_t first = 0;
        std::size_t count = 0;
    };

    void begin(const scene::Scene& scene);
    SlotRange add(const scene::Scene& scene, const ChunkStore& chunks, std::span<const scene::InstanceRef> refs);
    /// An instance that is in no scene.
    SlotRange add(const scene::Instance& instance);
    void upload(InstanceStore& instances, UploadCounter& uploads);

    /// Feeds a range to the bound vertex array of a MeshStore.
    void feed(SlotRange range) const;

private:
    /// Marks a place in `m_movers`, whose slots are known only once they are uploaded.
    static constexpr std::uint32_t moverBit = 1U << 31U;

    std::vector<std::uint32_t> m_slots;
    std::vector<scene::Instance> m_movers;
    std::vector<std::uint32_t> m_moverMarks; ///< for each of the scene's movers, its mark or 0
    InstanceStore::Slots m_moverSlots;
    Buffer m_buffer;
};

} // namespace steading::render
