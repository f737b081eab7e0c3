// One field in which two values differ, as text.
#pragma once

#include <string>

namespace steading::reflect {

struct Difference {
    std::string path;
    std::string a;
    std::string b;

    bool operator==(const Difference&) const = default;
};

} // namespace steading::reflect
