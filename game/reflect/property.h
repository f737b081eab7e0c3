// A value of any described type as a tree of text, for inspectors. It needs no type to be read.
#pragma once

#include "game/base/message.h"

#include <optional>
#include <string>
#include <vector>

namespace steading::reflect {

struct Property {
    std::string name;                 ///< "hunger", or "[3]".
    std::string path;                 ///< "citizens[3].hunger".
    Message value;                    ///< For a struct or a list, a short summary.
    std::optional<double> number;     ///< Set for whatever can be plotted.
    std::string link;                 ///< The path of the live row that an id refers to.
    std::vector<std::string> choices; ///< The words that an enum or a flag can be set to.
    bool editable = false;
    bool changed = false;
    std::vector<Property> children;
    Message label; ///< Shown in place of the name of what is computed, and so is no field that a script could name.
};

} // namespace steading::reflect
