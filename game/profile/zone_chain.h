// Zones that follow one another with no gap, and so cost one call and one reading of the clock each.
//
// One that takes well under a microsecond counts in its phase, but is left out of the flame chart.
#pragma once

#include "game/profile/zone.h"

namespace steading::profile {

namespace detail {
void enterZoneAtLastMark(Recorder& recorder, Site& site);
void changeZone(Recorder& recorder, Site& site);
void leaveChain(Recorder& recorder);
} // namespace detail

class ZoneChain {
public:
    /// The first zone begins when a zone was last entered or left, so make the chain just after that.
    explicit ZoneChain(Site& first) : m_recorder(detail::sinks.recorder)
    {
        if (m_recorder != nullptr) [[likely]] {
            detail::enterZoneAtLastMark(*m_recorder, first);
        }
    }
    ~ZoneChain()
    {
        if (m_recorder != nullptr) [[likely]] {
            detail::leaveChain(*m_recorder);
        }
    }
    ZoneChain(const ZoneChain&) = delete;
    ZoneChain(ZoneChain&&) = delete;
    ZoneChain& operator=(const ZoneChain&) = delete;
    ZoneChain& operator=(ZoneChain&&) = delete;

    void next(Site& site)
    {
        if (m_recorder != nullptr) [[likely]] {
            detail::changeZone(*m_recorder, site);
        }
    }

private:
    Recorder* m_recorder;
};

} // namespace steading::profile
