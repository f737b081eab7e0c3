// A zone for work that usually turns out to be nothing, and so should not be timed until it begins.
#pragma once

#include "game/profile/zone.h"

namespace steading::profile {

namespace detail {
void enterZoneAtLastMark(Recorder& recorder, Site& site);
}

enum class ZoneStart : std::uint8_t {
    Now,
    /// When a zone was last entered or left. That saves a reading of the clock, where little has happened since, or
    /// only what belongs to this zone.
    AtLastMark,
};

/// Times from the first call of `begin`, if there is one, to the end of its lifetime.
class LazyZone {
public:
    LazyZone(Site& site, ZoneStart start) : m_site(site), m_start(start) {}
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
            m_start == ZoneStart::Now ? detail::enterZone(*m_recorder, m_site)
                                      : detail::enterZoneAtLastMark(*m_recorder, m_site);
        }
    }

private:
    Site& m_site;
    ZoneStart m_start;
    Recorder* m_recorder = nullptr; // Not an optional Zone, which g++ 14 takes for uninitialised.
};

} // namespace steading::profile
