// How orders, events and the interface refer to things in the world, without seeing the things themselves.
#pragma once

#include "game/base/describe.h"
#include "game/base/geometry/angle.h"
#include "game/base/id.h"

#include <cstdint>

namespace steading {

using CitizenId = Id<struct Citizen>;
using BuildingId = Id<struct Building>;
using FeatureId = Id<struct Feature>;
using HerdId = Id<struct Herd>;
using RoadworkId = Id<struct Roadwork>;
using ClaimId = Id<struct Claim>;

template <>
inline constexpr bool hasManyKinds<struct GoodRule> = true;
template <>
inline constexpr bool hasManyKinds<struct BuildingRule> = true;
template <>
inline constexpr bool hasManyKinds<struct ProfessionRule> = true;
template <>
inline constexpr bool hasManyKinds<struct RecipeRule> = true;

using GoodKind = Kind<struct GoodRule>;
using BuildingKind = Kind<struct BuildingRule>;
using RoadKind = Kind<struct RoadRule>;
using ProfessionKind = Kind<struct ProfessionRule>;
using FeatureKind = Kind<struct FeatureRule>;
using RecipeKind = Kind<struct RecipeRule>;
using CropKind = Kind<struct CropRule>;
using LivestockKind = Kind<struct LivestockRule>;
using WildlifeKind = Kind<struct WildlifeRule>;
using TaskKind = Kind<struct TaskRule>;
using NeedKind = Kind<struct NeedRule>;
using ServiceKind = Kind<struct ServiceRule>;
using WorkKind = Kind<struct WorkRule>;
using OptionKind = Kind<struct OptionRule>;
using ClimateKind = Kind<struct ClimateRule>;
using MineralKind = Kind<struct MineralRule>;
using ValleyKind = Kind<struct ValleyRule>;
using StartKind = Kind<struct StartRule>;
using DilemmaKind = Kind<struct DilemmaRule>;
using CharterKind = Kind<struct CharterRule>;
using CustomKind = Kind<struct CustomRule>;
using PracticeKind = Kind<struct PracticeRule>;
using FestivalKind = Kind<struct FestivalRule>;
using RankKind = Kind<struct RankRule>;
using StandingKind = Kind<struct StandingRule>;
using WantKind = Kind<struct WantRule>;
using HouseStyleKind = Kind<struct HouseStyleRule>;
using EffectKind = Kind<struct EffectRule>;
using PressureKind = Kind<struct PressureRule>;
using HardshipKind = Kind<struct HardshipRule>;
using NeighbourKind = Kind<struct NeighbourRule>;
using TroubleKind = Kind<struct TroubleRule>;
using VesselKind = Kind<struct VesselRule>;
using ContractKind = Kind<struct ContractRule>;

struct Goods {
    GoodKind good;
    std::int32_t amount = 0;

    bool operator==(const Goods&) const = default;
};
STEADING_DESCRIBE(Goods, good, amount);

STEADING_ENUM(Clearable, All, Trees, Stone, Iron);
STEADING_ENUM(Priority, Normal, Urgent);
STEADING_ENUM(TargetBasis, Total, PerHead);
STEADING_ENUM(Passage, River, Road);

/// As a number of workers: as many as the trade's buildings have posts.
constexpr std::int32_t everyPost = -1;
constexpr std::int32_t mostWorkers = 100'000;

STEADING_ENUM(Sex, Female, Male);
STEADING_ENUM(DeathCause, OldAge, Starvation, Cold, Illness, Drowning);
STEADING_ENUM(Disaster, Fire, Storm, Blight, Murrain, Disease);

/// Places in the rules' lists of names; `Rules::nameOf` spells it out.
struct PersonName {
    std::uint8_t given = 0;
    std::uint8_t family = 0;
    Sex sex = Sex::Female;
};
STEADING_DESCRIBE_ROW(PersonName, given, family, sex);

/// Why a citizen has nothing to do, or a building makes no progress. Some come with the good concerned.
STEADING_ENUM(Reason, None,
              NoWork,      // nothing is ordered: mark land, place sites or open posts
              TooYoung,    // a child at play
              Ill,         // in bed
              Paused,      // by the player
              NoWorkers,   // nobody holds a post here
              LowStanding, // nobody who could take the post has the standing that its trade asks
              NoBuilders,  // the site has its materials and the town has no builder
              Clearing,    // the site waits for trees and rocks to go
              NoMaterials, // the good is in no store within reach
              Reserved,    // what there is of the good is held for something more urgent
              NoStorage,   // no store within reach has room for the good
              Refused,     // every store is set to refuse the good
              TargetMet,   // the town holds enough of the good
              NothingNear, // nothing ripe to gather, fell or hunt within the work radius
              Exhausted,   // the quarry or mine has run out
              OutOfSeason, // nothing to do on this farm until the weather turns
              NoSeed,      // the town has no seed for this kind of farm
              NoAnimals,   // the town has no animals for this pasture
              NoRoute,     // the work cannot be walked to
              TooFar,      // the work is beyond a safe walk
              NoFood,      // hungry, with no food within reach
              NoWarmth,    // cold, with no heated building within reach
              NoFuel,      // a home with no firewood in the cold
              OnFire,
              NotReady,      // the town lacks what the great work's next stage needs
              Setting,       // its last course is laid, and must set
              Flooded,       // the river stands in it
              CalledBack,    // on the way back over a bridge that is to be pulled down
              Planned,       // the site waits to be released
              WouldCutOff,   // the site would close the only way to some land
              NothingToCart, // no route and no store's limit has a load for the carters
              BuildersBusy); // the upgrade waits for urgent sites to be finished

} // namespace steading
