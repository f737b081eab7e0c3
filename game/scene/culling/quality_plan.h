// What each quality spends. Distances are in cells from the eye.
#pragma once

#include "game/scene/draw_settings.h"

#include <array>
#include <cstddef>

namespace steading::scene {

struct QualityPlan {
    std::array<float, 2> modelLevelEnds{}; ///< where levels 0 and 1 give way to the next
    float mergeFrom = 0;                   ///< beyond this a chunk's scenery is one mesh
    float finestGroundEnds = 0;            ///< each further level of the land reaches twice as far
    float shadowCoarseness = 1;            ///< the shadow pass multiplies distances by this
    float reflectionCoarseness = 1;
    int cascades = 1;
    int shadowMapSide = 0;
    float shadowReach = 0;
    bool smallThingsCast = true; ///< otherwise people and animals get a dark spot
    float reflectionScale = 1;   ///< of the picture's size
    int samples = 0;             ///< of multisampling
    int mostEmitters = 0;
    int weatherParticles = 0;
};

[[nodiscard]] constexpr QualityPlan planOf(Quality quality)
{
    constexpr std::array<QualityPlan, 3> plans{{
        {.modelLevelEnds = {36, 105},
         .mergeFrom = 125,
         .finestGroundEnds = 45,
         .shadowCoarseness = 2.2F,
         .reflectionCoarseness = 5,
         .cascades = 1,
         .shadowMapSide = 1024,
         .shadowReach = 170,
         .smallThingsCast = false,
         .reflectionScale = 0.3F,
         .samples = 0,
         .mostEmitters = 48,
         .weatherParticles = 700},
        {.modelLevelEnds = {70, 160},
         .mergeFrom = 200,
         .finestGroundEnds = 90,
         .shadowCoarseness = 1.6F,
         .reflectionCoarseness = 2,
         .cascades = 2,
         .shadowMapSide = 1536,
         .shadowReach = 420,
         .smallThingsCast = true,
         .reflectionScale = 0.5F,
         .samples = 4,
         .mostEmitters = 160,
         .weatherParticles = 2000},
        {.modelLevelEnds = {115, 270},
         .mergeFrom = 310,
         .finestGroundEnds = 160,
         .shadowCoarseness = 1.7F,
         .reflectionCoarseness = 1.7F,
         .cascades = 2,
         .shadowMapSide = 2560,
         .shadowReach = 900,
         .smallThingsCast = true,
         .reflectionScale = 0.75F,
         .samples = 4,
         .mostEmitters = 400,
         .weatherParticles = 4000},
    }};
    return plans[static_cast<std::size_t>(quality)];
}

} // namespace steading::scene
