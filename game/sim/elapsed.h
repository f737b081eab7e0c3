// The time since a slow object's last update. However unevenly the updates come, none of it is lost.
#pragma once

#include "game/base/time.h"

namespace steading {

class Elapsed {
public:
    /// Moves `updated` up to `now`. Objects of different `phase` have their periods at different ticks, which spreads
    /// their work out.
    Elapsed(Tick& updated, Tick now, std::uint32_t phase)
        : m_from(updated.value + offsetOf(phase)), m_to(now.value + offsetOf(phase))
    {
        updated = now;
    }

    /// How many times something that happens once a `period` has happened. Summed over the updates, this is exact.
    int periods(Ticks period) const
    {
        const auto every = static_cast<std::uint32_t>(period > 0 ? period : 1);
        return static_cast<int>(m_to / every - m_from / every);
    }

    /// With both ends moved back to a period. An update that acts only on that period counts other periods from this,
    /// so that those which fall in the updates between are not lost.
    Elapsed rounded(Ticks period) const
    {
        Elapsed whole = *this;
        whole.m_from -= m_from % static_cast<std::uint32_t>(period);
        whole.m_to -= m_to % static_cast<std::uint32_t>(period);
        return whole;
    }

private:
    static constexpr std::uint32_t offsetOf(std::uint32_t phase) { return phase * 0x9E3779B1U >> 16; }

    std::uint32_t m_from;
    std::uint32_t m_to;
};

} // namespace steading
