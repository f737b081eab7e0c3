#include "game/sim/systems/council/festivals.h"

#include "game/sim/events.h"
#include "game/sim/systems/council/payment.h"
#include "game/sim/systems/town/ranks.h"
#include "game/world/council/decisions.h"
#include "game/world/council/parcels.h"
#include "game/world/queries.h"
#include "game/world/town/levers.h"

namespace steading {
namespace {

void beginIfDue(World& world, const FestivalRule& rule)
{
    Festivity& festivity = world.state.town.council.festivity;
    if (festivity.kind || rule.month != monthOf(world.state.tick))
        return;
    const FestivalKind kind = world.rules->festivals.kindOf(rule);
    const FestivalBar bar = barTo(world, kind);
    if (bar == FestivalBar::None) {
        festivity = {kind, std::min(world.state.tick + rule.length, lastTick)};
        announce(world, EventKind::FestivalBegan).festival = kind;
    } else if (bar == FestivalBar::Stores) {
        announce(world, EventKind::FestivalCalledOff).festival = kind;
    }
}

void endFestivity(World& world)
{
    Council& council = world.state.town.council;
    const Festivity ended = std::exchange(council.festivity, {});
    const FestivalRule& rule = (*world.rules)[ended.kind];
    const auto everyone = static_cast<std::uint32_t>(population(world));
    const std::uint32_t guests = std::min(ended.guests, everyone);
    council.festivals[ended.kind].guests = guests;
    Event& event = announce(world, EventKind::FestivalHeld);
    event.festival = ended.kind;
    event.amount = static_cast<std::int32_t>(guests);
    if (guests == 0)
        return;
    ++council.festivalsHeld;
    payFromStores(world, scaledFor(guests, rule.uses));
    addRenown(world, scaledFor(guests, rule.renown));
    if (rule.effect && guests >= everyone - guests)
        beginEffect(world, rule.effect);
}

} // namespace

void updateFestivals(World& world)
{
    if (const Festivity& festivity = world.state.town.council.festivity;
        festivity.kind && festivity.until <= world.state.tick)
        endFestivity(world);
    if (world.state.tick.value % ticksPerMonth == 0)
        for (const FestivalRule& rule : world.rules->festivals)
            beginIfDue(world, rule);
}

} // namespace steading
