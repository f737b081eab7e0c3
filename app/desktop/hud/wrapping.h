// Wraps things of given sizes into rows, as words wrap into a justified paragraph.
#pragma once

#include <QRect>

#include <vector>

namespace steading::desktop {

struct Wrapped {
    std::vector<QRect> places; ///< In the order of the sizes, from 0,0.
    QSize size{0, 0};
    int rows = 0;
};

/// In the fewest rows that fit the room, as short as so many rows can be, and stretched to one width. What is wider
/// than the room gets a row to itself.
[[nodiscard]] Wrapped wrapEvenly(const std::vector<QSize>& sizes, int room);

} // namespace steading::desktop
