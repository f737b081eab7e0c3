// A person, the job in hand and the route being walked.
#pragma once

#include "game/base/per_enum.h"
#include "game/world/rules/plans.h"

#include <array>

namespace steading {

STEADING_ENUM(LifeStage, Child, Pupil, Adult, Elder);

/// From 0 to 100.
using Percent = std::uint8_t;

/// An armful of one good. It is empty when `amount` is zero, and then `good` is none.
struct Load {
    GoodKind good;
    std::uint8_t amount = 0;
};
STEADING_DESCRIBE_ROW(Load, good, amount);

/// A tool or a coat.
struct Worn {
    GoodKind good;
    Percent condition = 0;
};
STEADING_DESCRIBE_ROW(Worn, good, condition);

struct Job {
    BuildingId source;
    BuildingId site;
    FeatureId feature;
    HerdId herd;
    RoadworkId roadwork;
    std::array<ClaimId, 3> claims;
    Cell spot;
    std::uint16_t duration = 0; ///< Ticks of its Work or Stay step.
    Task task = Task::None;
    std::uint8_t step = 0; ///< The place in the task's plan.
    bool begun = false;    ///< Whether that step is under way.
    Pose pose = Pose::Stand;
    GoodKind good;
    RecipeKind recipe;
};
STEADING_DESCRIBE_ROW(Job, source, site, feature, herd, roadwork, claims, spot, duration, task, step, begun, pose, good,
                      recipe);

/// Months left for which something still counts.
struct Memories {
    PerEnum<FoodGroup, std::uint8_t> diet{};
    std::uint8_t remedy = 0;
    std::uint8_t worship = 0;
    std::uint8_t drink = 0;
    std::uint8_t grief = 0;
    std::uint8_t immunity = 0;
    std::uint8_t childbirth = 0;
};
STEADING_DESCRIBE_ROW(Memories, diet, remedy, worship, drink, grief, immunity, childbirth);

/// For `Citizen::cameBy` after standing still.
constexpr std::uint8_t noStep = 8;

struct Citizen {
    Cell cell;      ///< Where they stand, or the cell that they are stepping out of.
    Cell nextCell;  ///< Equals `cell` unless they are walking.
    Tick stepBegan; ///< When the step of the walk, or of the job, began.
    Tick wakes;     ///< When it ends. Until then the citizen costs nothing.
    Tick updated;   ///< By the bucket.
    Tick troubled;  ///< When the present hunger, cold or illness began.
    Job job;
    BuildingId home;
    BuildingId workplace; ///< Or a pupil's school.
    CitizenId partner;
    CitizenId mother;            ///< She may be dead.
    std::uint32_t ownName = 0;   ///< The place in `State::names` of a name that the player gave, or zero.
    std::uint16_t ageMonths = 0; ///< In months of life, of which a game month has several.
    std::uint16_t exposure = 0;  ///< Seconds at the limit of hunger or cold; enough of them kill.
    Load load;
    Load provisions; ///< A meal packed for a long walk.
    Worn tool;
    Worn coat;
    Memories memories;
    PersonName name;
    std::uint8_t lifespan = 0; ///< Years.
    LifeStage stage = LifeStage::Child;
    ProfessionKind profession; ///< None until they are of working age.
    Percent hunger = 0;
    Percent chill = 0;
    Percent health = 0;
    Percent happiness = 0;
    Percent schooling = 0;
    Percent illness = 0; ///< How much of it is still to come.
    bool contagious = false;
    std::uint8_t cameBy = noStep; ///< The last step's place in `neighbourSteps`.
    Reason idle = Reason::None;
    GoodKind idleGood;
    Reason want = Reason::None; ///< A need that the last search could not meet.
    std::uint8_t children = 0;  ///< Born to them so far.
};
STEADING_DESCRIBE_ROW(Citizen, cell, nextCell, stepBegan, wakes, updated, troubled, job, home, workplace, partner,
                      mother, ownName, ageMonths, exposure, load, provisions, tool, coat, memories, name, lifespan,
                      stage, profession, hunger, chill, health, happiness, schooling, illness, contagious, cameBy, idle,
                      idleGood, want, children);

/// What is left of a walk, as straight runs. A longer walk is searched again where this part ends.
struct Route {
    static constexpr unsigned directionBits = 3;
    static constexpr unsigned longestRun = 31;

    std::uint8_t next = 0;
    std::uint8_t count = 0;
    std::array<std::uint8_t, 62> runs{}; ///< Each is steps left, shifted, over a place in `neighbourSteps`.

    bool done() const { return next >= count; }
    std::uint8_t direction() const { return runs[next] & ((1U << directionBits) - 1); }
};
STEADING_DESCRIBE_ROW(Route, next, count, runs);

} // namespace steading
