#include "game/profile/sites.h"

#include "game/profile/profile.h"

#include <array>
#include <mutex>

namespace steading::profile {
namespace {

// The view is of a whole literal, so it ends in a zero.
constinit const Site noZone{unaccountedPhase.begin()};
constinit const Site overflow{"further marks"};

struct Register {
    std::mutex mutex;
    std::array<const Site*, siteLimit> sites{&noZone};
    std::atomic<std::size_t> count = 1;
};

Register& theRegister()
{
    static constinit Register instance;
    return instance;
}

} // namespace

std::uint16_t assignNumber(Site& site)
{
    Register& known = theRegister();
    const std::scoped_lock lock(known.mutex);
    if (site.number == 0) {
        // Should the program ever outgrow the table, its last entry stands for all the rest.
        const std::size_t number = std::min<std::size_t>(known.count, siteLimit - 1);
        if (number == known.count) {
            known.sites.at(number) = number == siteLimit - 1 ? &overflow : &site;
            ++known.count;
        }
        site.number = static_cast<std::uint16_t>(number);
    }
    return site.number;
}

std::size_t siteCount()
{
    return theRegister().count;
}

const Site& siteNumbered(std::size_t number)
{
    return *theRegister().sites.at(number);
}

} // namespace steading::profile
