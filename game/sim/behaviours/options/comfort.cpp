#include "game/sim/behaviours/options/comfort.h"

#include "game/world/people/wellbeing.h"

namespace steading {
namespace {

bool seekNeeds(Seeker& seeker, Urgency urgency)
{
    return std::ranges::any_of(seeker.rules.needs, [&](const NeedRule& need) {
        return need.urgency == urgency && seeker.traits.hasAll(need.who) &&
               stateOf(seeker.world, seeker.id, need).wanted && need.mechanism.seek(seeker, need);
    });
}

} // namespace

bool seekComfort(Seeker& seeker)
{
    if (seekNeeds(seeker, Urgency::Prompt))
        return true;
    // Not at every turn, so that a town with neither chapel nor tavern does not keep looking for them.
    return seeker.traits.has(Trait::Well) && seeker.world.state.random.jobs.chance(1, 4) &&
           seekNeeds(seeker, Urgency::Leisure);
}

void registerComfort(Registry& registry)
{
    registry.searches.add("comfort", seekComfort);
}

} // namespace steading
