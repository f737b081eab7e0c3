// The time since a slow object's last update. However unevenly the updates come, none of it is lost.
#pragma once

#include "game/base/time.h"

#include <optional>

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

    /// For an object that acts only once a `period`: none until one has passed, and then the whole periods. `updated`
    /// moves by whole periods too, which keeps keyframes small.
    static std::optional<Elapsed> whole(Tick& updated, Tick now, std::uint32_t phase, Ticks period)
    {
        const Ticks intoPeriod = (now.value + offsetOf(phase)) % static_cast<std::uint32_t>(period);
        if (now - updated <= intoPeriod)
            return std::nullopt;
        return Elapsed(updated, now - intoPeriod, phase);
    }

    /// How many times something that happens once a `period` has happened. Summed over the updates, this is exact.
    int periods(Ticks period) const
    {
        const auto every = static_cast<std::uint32_t>(period > 0 ? period : 1);
        return static_cast<int>(m_to / every - m_from / every);
    }

private:
    static constexpr std::uint32_t offsetOf(std::uint32_t phase) { return phase * 0x9E3779B1U >> 16; }

    std::uint32_t m_from;
    std::uint32_t m_to;
};

} // namespace steading
