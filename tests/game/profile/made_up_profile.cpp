#include "tests/game/profile/made_up_profile.h"

#include "game/profile/sites.h"

#include <cmath>

namespace steading::profile {

void addUpdates(Recording& recording, int count, const MadeUpUpdate& update)
{
    const std::uint16_t walking = numberOf(STEADING_SITE("walking"));
    const std::uint16_t growing = numberOf(STEADING_SITE("growing"));
    const std::uint16_t steps = numberOf(STEADING_SITE("steps"));

    const std::uint16_t thread = recording.claimThread("simulation");
    for (int added = 0; added < count; ++added) {
        std::vector<std::int64_t> nanoseconds(siteCount());
        std::vector<std::int64_t> counts(siteCount());
        nanoseconds[walking] = std::llround(update.walkingUs * 1000);
        nanoseconds[growing] = std::llround(update.growingUs * 1000);
        counts[steps] = update.steps;
        Iteration iteration;
        const std::int64_t tick = recording.read([](const Profile& profile) {
            return static_cast<std::int64_t>(profile.updates.forgotten + profile.updates.iterations.size());
        });
        iteration.moment = {tick, 1, static_cast<int>(tick / 100), update.population};
        iteration.startNs = std::max(tick * 16'666'667, recording.read(latestNs));
        iteration.endNs = iteration.startNs + nanoseconds[walking] + nanoseconds[growing];
        iteration.busyUs = static_cast<float>(update.walkingUs + update.growingUs);
        iteration.thread = thread;
        const std::array zones{
            ZoneRun{iteration.startNs, static_cast<float>(nanoseconds[walking]), walking},
            ZoneRun{iteration.startNs + nanoseconds[walking], static_cast<float>(nanoseconds[growing]), growing}};
        recording.add({IterationKind::Update, iteration, zones, nanoseconds, 1, {}, counts});
    }
    recording.releaseThread(thread);
}

Profile profileOf(const Recording& recording)
{
    return recording.read([](const Profile& profile) { return profile; });
}

} // namespace steading::profile
