// Keeps the scene's chunks true to the world. A part of a chunk gets a new pointer only when its content differs.
#pragma once

#include "game/scene_builder/scene_builder.h"
#include "game/scene_builder/scene_context.h"

namespace steading::scene_builder {

class ChunkKeeper {
public:
    using Chunks = std::shared_ptr<const std::vector<scene::Chunk>>;

    /// For one map, under one lookup of models.
    ChunkKeeper(const World& world, unsigned threads);

    /// In play it looks at the chunks that the world has stamped, and at a few more in turn for what is not stamped:
    /// stock, wear and slow growth. After a restore it looks at them all.
    Chunks update(const World& world, const ModelLookup& modelLookup, Continuity continuity);

private:
    struct ChunkState {
        std::uint64_t stamp = 0;
        std::uint64_t shapeDigest = 0;
        std::uint64_t paintDigest = 0;
        bool easing = false; ///< a tree in it is not yet drawn at its true size
    };

    /// Which parts were replaced.
    struct Changes {
        bool ground = false;
        bool scenery = false;
    };

    [[nodiscard]] std::vector<std::size_t> due(const World& world);
    bool refreshGround(const World& world, std::size_t index);
    bool refreshScenery(const World& world, const ModelLookup& modelLookup, std::size_t index, Continuity continuity);
    void refreshNeighbours(const World& world, std::size_t index, std::vector<bool>& refreshed);

    unsigned m_threads;
    Currents m_currents;
    std::size_t m_across;
    std::vector<scene::Chunk> m_chunks;
    std::vector<ChunkState> m_records;
    std::vector<std::size_t> m_playable; ///< the places in m_chunks of those on the map, row by row
    Chunks m_published;

    Tick m_tick;
    std::size_t m_sweepsOwed = 0; ///< so that the sweep finishes its round after a pause, and then rests
    std::size_t m_wildCursor = 0;
    std::size_t m_townCursor = 0;
};

} // namespace steading::scene_builder
