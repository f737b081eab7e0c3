#include "game/profile/sites.h"

#include "game/profile/profile.h"

#include <array>
#include <mutex>

namespace steading::profile {
namespace {

// The name is a whole string literal, so its data is null-terminated.
constinit const Site outsideZones{unaccountedPhase.begin()};
constinit const Site overflow{"further marks"};

struct SiteTable {
    std::mutex mutex;
    std::array<const Site*, siteLimit> sites{&outsideZones};
    std::atomic<std::size_t> count = 1;
};

SiteTable& siteTable()
{
    static constinit SiteTable instance;
    return instance;
}

} // namespace

std::uint16_t assignNumber(Site& site)
{
    SiteTable& known = siteTable();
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
    return siteTable().count;
}

const Site& siteNumbered(std::size_t number)
{
    return *siteTable().sites.at(number);
}

std::string sourcePath(std::string_view file)
{
    // The compiler begins a path with "./", and a compiler cache makes some relative to the build folder.
    while (file.starts_with("./") || file.starts_with("../")) {
        file.remove_prefix(file.find('/') + 1);
    }
    return std::string(file);
}

} // namespace steading::profile
