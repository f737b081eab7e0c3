// One value for each enumerator, such as the deaths of each cause. Files store them by the enumerators' names, so an
// enum may grow or change its order. Whatever is saved uses this in place of a plain array.
#pragma once

#include "game/base/describe.h"

#include <array>

namespace steading {

template <DescribedEnum E, class T>
struct PerEnum : std::array<T, enumSize<E>> {};

} // namespace steading
