// A value of any described type as a tree of text, for inspectors. It needs no type to be read.
#pragma once

#include <optional>
#include <string>
#include <vector>

namespace steading::reflect {

struct Property {
    std::string name;                 ///< "hunger", or "[3]".
    std::string path;                 ///< "citizens[3].hunger".
    std::string value;                ///< For a struct or a list, a short summary.
    std::optional<double> number;     ///< Set for whatever can be plotted.
    std::string link;                 ///< The path of the live row that an id refers to.
    std::vector<std::string> choices; ///< The words that an enum or a flag can be set to.
    bool editable = false;
    bool changed = false;
    std::vector<Property> children;
};

} // namespace steading::reflect
