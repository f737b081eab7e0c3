// All that can be seen at one tick, with no game type in it. A published Scene never changes, and shares
// whatever did not change with the scenes before it, so comparing pointers finds what must be uploaded.
#pragma once

#include "game/base/cell.h"
#include "game/base/geometry/footprint.h"
#include "game/base/time.h"
#include "game/scene/entity_ref.h"
#include "game/scene/ground.h"
#include "game/scene/instance.h"
#include "game/scene/viewer/sight.h"
#include "game/scene/water_table.h"

#include <array>
#include <memory>
#include <ranges>
#include <vector>

namespace steading::scene {

class ModelLibrary;

STEADING_ENUM(Emission, Smoke, Fire, Soot, Dust, Chips, Sparks, Spray);

/// A source of particles. They are a function of the emitter and the tick, so a rewind shows the same ones again.
struct Emitter {
    glm::vec3 position{};
    float size = 1;
    Emission emission = Emission::Smoke;

    bool operator==(const Emitter&) const = default;
};

/// The cells that a building or a field covers, by which it is picked where it has no mesh.
struct Plot {
    EntityRef owner;
    Footprint footprint;

    bool operator==(const Plot&) const = default;
};

inline glm::vec2 middleOf(Area area)
{
    return glm::vec2(area.min.x + area.max.x + 1, area.min.y + area.max.y + 1) / 2.0F;
}

inline glm::vec2 placeOf(Point point)
{
    return glm::vec2(point.x, point.y) / static_cast<float>(Point::perCell);
}

/// A place in a footprint's own frame, in cells, as a place on the map.
[[nodiscard]] glm::vec2 placeOn(const Footprint& footprint, glm::vec2 local);
/// Back left, front left, front right and back right, as seen from the door.
[[nodiscard]] std::array<glm::vec2, 4> cornersOf(const Footprint& footprint, float inset = 0);
/// That turns a model's +z out of the door.
[[nodiscard]] float yawOf(Angle angle);

/// Placed models: the scenery of one chunk, or everything that moves.
struct Props {
    struct Count {
        ModelId model{};
        std::uint32_t instances = 0;

        bool operator==(const Count&) const = default;
    };

    std::vector<Instance> instances;
    std::vector<EntityRef> owners; ///< one for each instance; none for mere decoration
    std::vector<Plot> plots;
    std::vector<Emitter> emitters;

    std::vector<Sphere> spheres; ///< one for each instance, round all that its movement can reach
    std::vector<Count> census;   ///< lets a culled chunk be counted without visiting its instances
    Box bounds;

    void add(const Instance& instance, EntityRef owner = {});
    /// Works out spheres, census and bounds, once everything has been added.
    void measure(const ModelLibrary& models);
    [[nodiscard]] bool sameContent(const Props& other) const;
};

/// 32 x 32 cells. The three parts change at different times, and are shared and uploaded apart. A chunk that is
/// out of sight has no parts, or has them as they were when it was last seen.
struct Chunk {
    Cell origin;
    std::shared_ptr<const GroundShape> shape;
    std::shared_ptr<const GroundPaint> paint;
    std::shared_ptr<const Props> scenery;
    Box extent; ///< round all that could ever be drawn for it
    bool upToDate = false;

    [[nodiscard]] bool built() const { return shape != nullptr; }
};

/// All shares run from 0 to 1.
struct Weather {
    float year = 0; ///< how far through it: 0 is the first day of spring
    float snowCover = 0;
    float rain = 0;
    float snowfall = 0;
    float overcast = 0;
    float wind = 0.3F;
    Cell windward{1, 0}; ///< the step towards which it blows

    bool operator==(const Weather&) const = default;
};

struct Scene {
    /// Rings of chunks past the playable edge, in which the land runs on into haze.
    static constexpr int surroundChunks = 3;

    Tick tick;
    int ticksSincePrevious = 0; ///< between the movers' two positions
    int mapSide = 0;            ///< playable cells
    Cell townCentre;
    float snowLine = 0; ///< peaks above this are white all year
    float lowestGround = 0;
    Weather weather;
    float spirits = 0.5F; ///< the town's, from despair at 0 to thriving at 1

    std::shared_ptr<const ModelLibrary> models;
    std::shared_ptr<const std::vector<Chunk>> chunks; ///< row by row, the surround included
    std::shared_ptr<const WaterTable> water = std::make_shared<const WaterTable>();
    Props movers; ///< those on the chunks that are up to date
    Sight sight;  ///< that it was built for

    [[nodiscard]] int chunksAcross() const { return mapSide / chunkSide + 2 * surroundChunks; }
    [[nodiscard]] auto chunksInSight() const { return *chunks | std::views::filter(&Chunk::upToDate); }
    /// The clock of all animation, between the previous positions (0) and the present ones (1).
    [[nodiscard]] float seconds(float blend = 1) const;
    /// The chunk over a place, or the nearest one.
    [[nodiscard]] const Chunk& chunkAt(glm::vec2 place) const;
    /// Where no chunk is built, a height that the land is above.
    [[nodiscard]] float heightAt(glm::vec2 place) const;
    /// The land, or the water where that is higher.
    [[nodiscard]] float surfaceAt(glm::vec2 place) const;
};

} // namespace steading::scene
