// How citizens behave, as the rules' tables of tasks, needs, services, work and options say. Each entry names its
// functions by key, and holds them once the rules are read. docs/modding.md explains each key.
#pragma once

#include "game/base/containers/parts.h"
#include "game/rules/content.h"
#include "game/rules/registry.h"

#include <array>
#include <string_view>

namespace steading {

STEADING_ENUM(TaskVerb,
              GoToSource, // the door of the building that has the goods or the water
              Take,       // the claimed goods, into the hands
              GoToSite,   // the door of the building that the job is for
              Put,        // what is in the hands, into that building
              GoToSpot,   // a cell
              Work,       // for the job's duration, at the citizen's pace, wearing the tool
              Stay,       // for the job's duration
              Finish);    // whatever the task achieves

/// A stroll for want of work is idling, not walking.
STEADING_ENUM(Activity, Walking, Working, Resting, Idle);

/// The most in one cart, of a good that weighs one.
constexpr int largestCartload = 4000;

/// What is drawn along on a task.
struct CartRule {
    int load = 0;      ///< By weight; zero for a task with no cart.
    int range = 0;     ///< In cells.
    int offRoad = 100; ///< Percent of a walker's time for a step where there is no road.
};

/// What a citizen can be doing.
struct TaskRule : Entry {
    std::vector<TaskVerb> steps;
    Ticks duration = 0; ///< Unless the thing worked on has its own.
    Pose pose = Pose::Stand;
    Activity activity = Activity::Working;
    bool ofTrade = false; ///< It is given up when the citizen changes trade.
    Finish finish = nullptr;
    CartRule cart;
};

/// The tasks that code begins by name. Any other is begun by the need or the work that names it.
struct NamedTasks {
    TaskKind haul, stow, clear, pave, build, demolish, douse, plant, sow, reap, equip, recover, study, rest, stroll;
};
STEADING_DESCRIBE(NamedTasks, haul, stow, clear, pave, build, demolish, douse, plant, sow, reap, equip, recover, study,
                  rest, stroll);

/// What may be true of a citizen. A need or an option can be for those of whom several are.
STEADING_ENUM(Trait, Child, Adult, OfPairingAge, Ill, Well, Ailing, Desperate, Calm);

struct Traits {
    std::uint32_t bits = 0;

    void set(Trait trait) { bits |= 1U << indexOf(trait); }
    bool has(Trait trait) const { return (bits >> indexOf(trait) & 1U) != 0; }
    bool hasAll(Traits others) const { return (bits & others.bits) == others.bits; }
};

STEADING_ENUM(Urgency,
              Vital,    // sought by the option `survive`, and not given up for a fire or another vital need
              Prompt,   // sought whenever the option `comfort` is considered
              Leisure); // sought on some of those occasions

/// What a need adds to the levels towards which health and happiness drift.
struct Wellbeing {
    int health = 0;
    int happiness = 0;
};

/// The fields of `Memories`, beside which each remembered need has its column.
constexpr std::array<std::string_view, 4> fixedMemories{"diet", "grief", "immunity", "childbirth"};

struct NeedRule : Entry {
    NeedMechanism mechanism;
    TaskKind task;
    Urgency urgency = Urgency::Leisure;
    Traits who;
    bool usesGoods = false; ///< Its job then has a source, and otherwise a target.
    Wellbeing met;
    Wellbeing lacking;
    int recovery = 0; ///< Percent added to the pace at which an illness passes, while it is met.

    // Only for a mechanism that is remembered.
    int months = 0;
    ColumnId<Citizen> monthsLeft;
    std::vector<GoodKind> goods; ///< One of any of them is used up each time.
    ServiceKind service;
    int reach = 0; ///< The furthest that they walk for it, in cells.
};

/// What a building does for those who come to it.
struct ServiceRule : Entry {
    Facility provides = Facility::None;
    int happiness = 0; ///< For those who live within the radius of such a building.
    int outskirts = 0; ///< The steward builds it this many cells from the centre.
    Turn turn = nullptr;
};

/// How a building's workers spend their day.
struct WorkRule : Entry {
    WorkMechanism mechanism;
    TaskKind task;
    TaskKind handTask; ///< Of someone with nothing else to do who makes a batch there; none if nobody may.
};

/// Something that a citizen with no job considers.
struct OptionRule : Entry {
    Search find = nullptr;
    Traits who;
};

/// A number in every row of a table of `State`.
struct ColumnRule {
    std::string name; ///< Its path from the row.
    std::int32_t initial = 0;
    std::int32_t least = 0;
    std::int32_t most = 0;
};

} // namespace steading
