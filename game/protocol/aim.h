// A bound on one of the town's figures, with where the figure stands.
#pragma once

#include <cstdint>
#include <string>

namespace steading::protocol {

enum class Bound : std::uint8_t { AtLeast, AtMost };

struct AimRow {
    std::string name; ///< In English.
    Bound bound = Bound::AtLeast;
    std::int64_t amount = 0;
    std::int64_t figure = 0;

    [[nodiscard]] bool met() const { return bound == Bound::AtLeast ? figure >= amount : figure <= amount; }
    bool operator==(const AimRow&) const = default;
};

} // namespace steading::protocol
