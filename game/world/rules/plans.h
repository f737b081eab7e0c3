// What citizens can be doing. Each task follows a plan from resources/rules/jobs.toml: a short list of verbs.
#pragma once

#include "game/world/rules/content.h"

namespace steading {

STEADING_ENUM(Task, None,
              // Carrying
              Haul, Stow,
              // The land and its buildings
              Clear, Pave, Build, Demolish, Douse,
              // Trades
              Gather, Plant, Hunt, Craft, Sow, Tend, Reap, Herd, Serve,
              // Needs
              Eat, Warm, Equip, TakeRemedy, Recover, Study, Worship, Drink, Rest, Stroll);

STEADING_ENUM(Verb,
              GoToSource, // the door of the building that has the goods or the water
              Take,       // the claimed goods, into the hands
              GoToSite,   // the door of the building that the job is for
              Put,        // what is in the hands, into that building
              GoToSpot,   // a cell
              Work,       // for the job's duration, at the citizen's pace, wearing the tool
              Stay,       // for the job's duration
              Finish);    // whatever the task achieves

struct Plan {
    std::vector<Verb> steps;
    Ticks duration = 0; ///< Unless the thing worked on has its own.
    Pose pose = Pose::Stand;
};

} // namespace steading
