// Which reports frames should carry. A hidden panel watches nothing, and so costs nothing.
#pragma once

namespace steading::protocol {

struct Watch {
    bool town = false;
    bool timeline = false;
    bool statistics = false;
    bool inspector = false;
    bool entities = false;
    bool buckets = false;

    bool operator==(const Watch&) const = default;
};

} // namespace steading::protocol
