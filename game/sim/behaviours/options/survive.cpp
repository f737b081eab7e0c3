// Staying alive: the needs that the rules call vital.
#include "game/sim/jobs/seeker.h"
#include "game/sim/systems/people/body.h"
#include "game/world/people/wellbeing.h"

namespace steading {
namespace {

/// The vital needs that they would meet, the least satisfied first.
bool seekSurvival(Seeker& seeker)
{
    Citizen& citizen = seeker.citizen;
    citizen.want = Reason::None;
    if (citizen.hunger >= seeker.rules.body.hungryAt)
        eatFrom(seeker.world, citizen, citizen.load);
    using Rank = std::pair<int, NeedKind>;
    for (std::optional<Rank> tried;;) {
        std::optional<Rank> next;
        for (const NeedRule& need : seeker.rules.needs) {
            if (need.urgency != Urgency::Vital || !seeker.traits.hasAll(need.who))
                continue;
            const NeedState state = stateOf(seeker.world, seeker.id, need);
            const Rank rank(state.satisfaction, seeker.rules.needs.kindOf(need));
            if (state.wanted && rank > tried && (!next || rank < *next))
                next = rank;
        }
        if (!next)
            return false;
        if (const NeedRule& need = seeker.rules[next->second]; need.mechanism.seek(seeker, need))
            return true;
        tried = next;
    }
}

} // namespace

void registerSurvive(Registry& registry)
{
    registry.searches.add("survive", seekSurvival);
}

} // namespace steading
