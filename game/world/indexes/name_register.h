// The names that the living bear, so that a newcomer can be given one that nobody has.
#pragma once

#include "game/orders/names.h"

#include <array>
#include <cstdint>
#include <vector>

namespace steading {

class NameRegister {
public:
    NameRegister() = default;
    explicit NameRegister(std::size_t families) : m_families(families * enumSize<Sex>) {}

    void note(PersonName name, bool borne) { m_families[familyOf(name)][name.given] += borne ? 1 : -1; }

    /// The first from `wanted` on that the fewest of its family bear. Single names, of which the rules have `listed`,
    /// come before double ones.
    [[nodiscard]] PersonName rarestLike(PersonName wanted, std::size_t listed) const
    {
        const Bearers& bearers = m_families[familyOf(wanted)];
        std::size_t rarest = wanted.given;
        for (std::size_t tried = 1; tried < bearers.size() && bearers[rarest] > 0; ++tried)
            if (const std::size_t given = tried < listed ? (wanted.given + tried) % listed : tried;
                bearers[given] < bearers[rarest])
                rarest = given;
        return {static_cast<std::uint8_t>(rarest), wanted.family, wanted.sex};
    }

    bool operator==(const NameRegister&) const = default;

private:
    using Bearers = std::array<std::int32_t, 256>; ///< By `PersonName::given`.

    [[nodiscard]] std::size_t familyOf(PersonName name) const
    {
        return (name.family * enumSize<Sex> + indexOf(name.sex)) % m_families.size();
    }

    std::vector<Bearers> m_families;
};

} // namespace steading
