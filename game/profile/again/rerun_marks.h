// The marks that serve only to run a moment again.
#pragma once

#include "game/profile/watcher.h"

namespace steading::profile {

/// Notes that this iteration had to build a cluster's route table, so that a repeat can begin without it too.
void noteRouteTableBuilt(std::uint32_t cluster);

/// A zone that only a watcher hears of, for work that is too frequent to be timed always.
class WatchedZone {
public:
    explicit WatchedZone(const Site& site) : m_watcher(detail::sinks.watcher)
    {
        if (m_watcher != nullptr) [[unlikely]] {
            m_watcher->enterZone(site);
        }
    }
    ~WatchedZone()
    {
        if (m_watcher != nullptr) [[unlikely]] {
            m_watcher->leaveZone();
        }
    }
    WatchedZone(const WatchedZone&) = delete;
    WatchedZone(WatchedZone&&) = delete;
    WatchedZone& operator=(const WatchedZone&) = delete;
    WatchedZone& operator=(WatchedZone&&) = delete;

private:
    Watcher* m_watcher;
};

} // namespace steading::profile
