// The names of all sounds, and how a model says which are heard from it. game/sound makes and plays them.
#pragma once

#include "game/base/describe.h"

namespace steading::scene {

STEADING_ENUM(Sound,
              // Tools
              Axe, Hammer, Hoe, Anvil, Splash, Saw, Plane, Chisel, Mallet, Tinker, Shears, Scrape, Pick,
              // Machines, fires and vats
              Loom, Wheel, Millstone, Stamps, Press, Creak, Kiln, Bellows, Boil, Steam, Slosh, Churn, Crockery,
              // The town
              Bell, Chime, Trickle, Chatter, Applause, Dance,
              // Animals
              Sheep, Cattle, Hen, Bees, Finch, Thrush, Cuckoo, Crow,
              // The interface
              Click, Confirm, Refuse, Notice, Alarm,
              // Instruments
              LowString, HighString, Flute);

STEADING_ENUM(SoundTiming,
              Every,    // at random, and a little off its pitch
              Loop,     // on the beat and in tune, so that several play one piece together
              Monthly); // twice as each month begins

struct SoundSource {
    Sound sound = Sound::Hammer;
    float gain = 1;
    SoundTiming timing = SoundTiming::Monthly;
    float interval = 0; ///< seconds from one sound to the next
};

} // namespace steading::scene
