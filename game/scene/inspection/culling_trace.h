// What culling made of one object in each view of a frame: every test that it met, with that test's numbers.
#pragma once

#include "game/base/cell.h"
#include "game/scene/entity_ref.h"
#include "game/scene/inspection/draws.h"
#include "game/scene/planes.h"

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace steading::scene {

/// Each says what the numbers of its check are, if it has any. Lengths are in cells.
enum class CullTest : std::uint8_t {
    PassOn,
    PassNeeded,       ///< something that it draws could be seen
    PartOn,           ///< in the Parts menu
    InSight,          ///< its chunk is up to date
    Casts,            ///< the model casts shadows and reflections at this quality
    InView,           ///< how far the middle is inside `side`; how far the bounds reach towards it
    ShadesPicture,    ///< the same for the shadow's end, and a side of the picture
    PastFinerCascade, ///< how far out it reaches in the finer cascade, whose edge is 1; how far that one serves
    AboveWater,       ///< the height of its top; that of the water
    Merging,          ///< the distance that counts; where merging begins
    Level,            ///< the distance that counts; where its level ends, or infinity
    HasMesh,          ///< the model has not vanished at its level
};

struct CullNumbers {
    float value = 0;
    float limit = 0;
    Side side = Side::Left;
    float distance = 0; ///< from the eye, before the pass and the model have scaled it into `value`
};

struct CullCheck {
    CullTest test = CullTest::PassOn;
    bool passed = true;
    CullNumbers numbers;
    bool ofChunk = false; ///< made on all of its chunk's scenery at once
};

/// Instances of one model that fared alike. The checks are those of the first.
struct PartTrace {
    std::string mesh;
    int instances = 1;
    std::uint8_t level = 0;
    std::optional<DrawSubject> drawnBy; ///< without it, the last check is the one that left it out
    std::vector<CullCheck> checks;
};

struct ViewTrace {
    Pass pass = Pass::Scene;
    std::uint8_t view = 0;
    std::vector<PartTrace> parts;
};

struct CullingTrace {
    EntityRef entity;
    /// The origin of its chunk. Nothing if the scene has no instance of it.
    std::optional<Cell> chunk;
    /// Whether the camera needs that chunk. If not, the scene holds it only because it was asked for.
    bool inSight = false;
    std::vector<ViewTrace> views;
};

} // namespace steading::scene
