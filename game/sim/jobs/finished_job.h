// The last step of a job, at which it achieves what its need or its task says.
#pragma once

#include "game/world/edit/goods.h"

namespace steading {

/// A job that has just ended, and the goods that it had claimed.
struct FinishedJob {
    World& world;
    CitizenId id;
    Citizen& citizen;
    Job job;
    std::array<Claim, std::tuple_size_v<decltype(Job::claims)>> claimed{};

    /// Enters new goods in the accounts, and puts them in the citizen's hands.
    void make(Goods goods) const;
    void make(const std::vector<Goods>& all) const;

    /// Uses up the claimed goods, telling `each` of them.
    template <class Each>
    void useClaimed(const Each& each) const
    {
        for (const Claim& claim : claimed) {
            if (claim.amount > 0) {
                useStock(world, claim.building(), {claim.good, claim.amount}, flowTypeOf(claim));
                each(Goods{claim.good, claim.amount});
            }
        }
    }
    /// Whether there were any.
    bool useClaimed() const;

    /// What the claimed goods are used for.
    FlowType flowTypeOf(const Claim& claim) const;
};

/// Ends the job, then changes the world as it says. A target that has changed meanwhile makes it achieve nothing.
void finishJob(World& world, CitizenId id);

/// Meets a remembered need for its months, using up what was claimed for it.
void rememberNeed(const FinishedJob& done);

} // namespace steading
