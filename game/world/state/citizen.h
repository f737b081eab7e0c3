// A person, the job in hand and the route being walked.
#pragma once

#include "game/base/containers/per_enum.h"
#include "game/rules/behaviour.h"
#include "game/world/state/job_target.h"

#include <array>

namespace steading {

STEADING_ENUM(LifeStage, Child, Pupil, Adult, Elder);

/// From 0 to 100.
using Percent = std::uint8_t;

/// An armful of one good. It is empty when `amount` is zero, and then `good` is none.
struct Load {
    GoodKind good;
    std::uint16_t amount = 0;
};
STEADING_DESCRIBE_ROW(Load, good, amount);

/// The most in one pair of hands, or in one pile.
constexpr int largestLoad = 255;

/// A tool or a coat.
struct Worn {
    GoodKind good;
    std::uint16_t condition = 0; ///< Percent.
};
STEADING_DESCRIBE_ROW(Worn, good, condition);

constexpr int fullSkill = 1000;

/// Nobody has skill in two trades at once. It changes once a season, which keeps keyframes small.
struct Skill {
    ProfessionKind trade;
    std::uint16_t level = 0; ///< Up to `fullSkill`.
};
STEADING_DESCRIBE_ROW(Skill, trade, level);

struct Job {
    BuildingId source; ///< Of the goods or the water that it fetches.
    JobTarget target;
    std::array<ClaimId, mostRecipeInputs> claims;
    Cell spot;
    std::uint16_t duration = 0; ///< Ticks of its Work or Stay step.
    std::uint16_t step = 0;     ///< An index into the task's steps.
    GoodKind good;
    RecipeKind recipe;
    TaskKind task;
    NeedKind need;      ///< That it meets, if any.
    bool begun = false; ///< Whether the step is under way.
    Pose pose = Pose::Stand;

    /// The target, if that is a building.
    BuildingId site() const { return target.as<Building>(); }
};
STEADING_DESCRIBE_ROW(Job, source, target, claims, spot, duration, step, good, recipe, task, need, begun, pose);

/// Months left for which something still counts. Those of the needs are columns, since the rules declare them.
struct Memories {
    PerEnum<FoodGroup, std::uint8_t> diet{};
    std::uint8_t grief = 0;
    std::uint8_t immunity = 0;
    std::uint8_t childbirth = 0;
};
STEADING_DESCRIBE_ROW(Memories, diet, grief, immunity, childbirth);

/// For `Citizen::cameBy` after standing still.
constexpr std::uint8_t noStep = 8;

/// The most steps in one leg of a walk. So a walker is never further than this from `Citizen::cell`, along either axis.
constexpr int longestLeg = 16;

struct Citizen {
    Cell cell;      ///< Where they stand, or where their leg began: `presentCell` says how far they have come.
    Cell nextCell;  ///< Where the leg ends, in one of the eight directions. Equals `cell` unless they are walking.
    Tick stepBegan; ///< When the leg, or the step of the job, began.
    Tick wakes;     ///< When it ends. Until then the citizen costs nothing.
    Tick updated;   ///< By the bucket.
    Tick troubled;  ///< When the present hunger, cold or illness began.
    Job job;
    BuildingId home;
    BuildingId workplace; ///< Or a pupil's school.
    CitizenId partner;
    CitizenId mother;            ///< She may be dead.
    std::uint32_t ownName = 0;   ///< The index in `State::names` of a name that the player gave, or zero.
    std::uint16_t ageMonths = 0; ///< In months of life, of which a game month has several.
    std::uint16_t exposure = 0;  ///< Seconds at the limit of hunger or cold; enough of them kill.
    Load load;
    Load provisions; ///< A meal packed for a long walk.
    Worn tool;
    Worn coat;
    Skill skill;
    ProfessionKind profession; ///< None until they are of working age.
    GoodKind idleGood;
    std::uint16_t children = 0; ///< Born to them so far.
    Memories memories;
    PersonName name;
    std::uint8_t lifespan = 0; ///< Years.
    LifeStage stage = LifeStage::Child;
    Percent hunger = 0;
    Percent chill = 0;
    Percent health = 0;
    Percent happiness = 0;
    Percent schooling = 0;
    Percent illness = 0; ///< How much of it is still to come.
    bool contagious = false;
    std::uint8_t cameBy = noStep; ///< The last step's index in `neighbourSteps`.
    Reason idle = Reason::None;
    Reason want = Reason::None; ///< A need that the last search could not meet.
};
STEADING_DESCRIBE_ROW(Citizen, cell, nextCell, stepBegan, wakes, updated, troubled, job, home, workplace, partner,
                      mother, ownName, ageMonths, exposure, load, provisions, tool, coat, skill, profession, idleGood,
                      children, memories, name, lifespan, stage, hunger, chill, health, happiness, schooling, illness,
                      contagious, cameBy, idle, want);

struct CitizenParts {
    using Owner = Citizen;

    Columns<Citizen> columns;
};
STEADING_DESCRIBE(CitizenParts, columns);

/// What is left of a walk after the leg under way, as straight runs. A longer walk is searched again where this part
/// ends.
struct Route {
    static constexpr unsigned directionBits = 3;
    static constexpr unsigned longestRun = 31;

    std::uint8_t next = 0;
    std::uint8_t count = 0;
    std::array<std::uint8_t, 62> runs{}; ///< Each is steps left, shifted, over an index in `neighbourSteps`.

    bool done() const { return next >= count; }
    std::uint8_t direction() const { return runs[next] & ((1U << directionBits) - 1); }
    int stepsInRun() const { return runs[next] >> directionBits; }
};
STEADING_DESCRIBE_ROW(Route, next, count, runs);

} // namespace steading
