// Keeps the chunks in sight true to the world. A part of a chunk gets a new pointer only when its content differs, so
// some that are out of sight are kept as they were: when they are seen again, most need no new mesh and no upload.
#pragma once

#include "game/scene_builder/scene_builder.h"
#include "game/scene_builder/scene_context.h"

namespace steading::scene_builder {

class ChunkKeeper {
public:
    using Chunks = std::shared_ptr<const std::vector<scene::Chunk>>;

    /// For one map, under one lookup of models, which must outlive it.
    ChunkKeeper(const World& world, const ModelLookup& modelLookup, unsigned threads);

    /// Each has its extent from the start.
    [[nodiscard]] const std::vector<scene::Chunk>& chunks() const { return m_chunks; }
    /// A copy of them, which is replaced when any differs.
    [[nodiscard]] const Chunks& published() const { return m_published; }

    /// Only a chunk that a great work stands in has an extent that holds one. Call it before asking what is in sight.
    void makeRoomForGreatWorks(const World& world);

    /// Builds the nearest to a place, as many as may be kept, so that the first look round does not wait for them.
    void buildAround(const World& world, glm::vec2 place);

    /// It looks at the chunks that have come into sight, at those in sight that the world has stamped, and at two more
    /// in turn for what is not stamped: stock, wear and slow growth. After a restore it looks at all that are in sight.
    void update(const World& world, const ChunksInSight& sight, Continuity continuity);

    /// Whether distant chunks that have been stamped are still waiting for their turn.
    [[nodiscard]] bool behind() const { return m_behind; }

private:
    struct ChunkState {
        std::uint64_t stamp = 0;
        std::uint64_t shapeDigest = 0;
        std::uint64_t paintDigest = 0;
        std::uint64_t lastSeen = 0; ///< in which update
        bool easing = false;        ///< a tree in it is not yet drawn at its true size
    };

    struct Visit {
        std::size_t index = 0;
        Continuity continuity = Continuity::Restored;
    };

    /// Which parts were replaced.
    struct Changes {
        bool ground = false;
        bool scenery = false;
    };

    [[nodiscard]] std::vector<Visit> due(const World& world, const ChunksInSight& sight, Continuity continuity);
    [[nodiscard]] std::vector<std::size_t> takeTurns(std::vector<std::size_t> waiting);
    [[nodiscard]] std::vector<std::size_t> sweep(const World& world, const std::vector<std::size_t>& inSight);
    /// Whether any chunk has come into sight or left it.
    bool noteWhatIsSeen(const ChunksInSight& sight);
    void dropLongestUnseen();

    /// Whether any was changed.
    bool refresh(const World& world, const std::vector<Visit>& visits);
    bool refreshGround(const World& world, std::size_t index);
    bool refreshScenery(const World& world, Visit visit);
    void refreshNeighbours(const World& world, std::size_t index, std::vector<bool>& refreshed);

    const ModelLookup& m_modelLookup;
    unsigned m_threads;
    Currents m_currents;
    std::size_t m_across;
    std::vector<scene::Chunk> m_chunks;
    std::vector<ChunkState> m_records;
    Chunks m_published;
    std::vector<std::size_t> m_holdingGreatWorks;

    std::uint64_t m_updates = 0;
    Tick m_tick;
    bool m_behind = false;
    std::size_t m_sweepsOwed = 0; ///< so that the sweep finishes its round after a pause, and then rests
    // The chunks that last had each kind of turn.
    std::size_t m_distantCursor = 0;
    std::size_t m_wildCursor = 0;
    std::size_t m_townCursor = 0;
};

} // namespace steading::scene_builder
