// A zone for work that usually turns out to be nothing, and so should not be timed until it begins.
#pragma once

#include "game/profile/zone.h"

namespace steading::profile {

/// Times from the first call of `begin`, if there is one, to the end of its lifetime.
class LazyZone {
public:
    explicit LazyZone(Site& site) : m_site(site) {}
    ~LazyZone()
    {
        if (m_recorder != nullptr) {
            detail::leaveZone(*m_recorder);
        }
    }
    LazyZone(const LazyZone&) = delete;
    LazyZone(LazyZone&&) = delete;
    LazyZone& operator=(const LazyZone&) = delete;
    LazyZone& operator=(LazyZone&&) = delete;

    void begin()
    {
        if (detail::sinks.recorder != nullptr && m_recorder == nullptr) {
            m_recorder = detail::sinks.recorder;
            detail::enterZone(*m_recorder, m_site);
        }
    }

private:
    Site& m_site;
    Recorder* m_recorder = nullptr; // Not an optional Zone, which g++ 14 takes for uninitialised.
};

} // namespace steading::profile
