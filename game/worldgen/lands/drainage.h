// A river and all that drains into it. Each new lake finds the nearest water, and stands as high as that or higher, so
// water never has to run uphill and no two streams cross.
#pragma once

#include "game/worldgen/lands/water_map.h"

#include <optional>

namespace steading {

/// The map as seen from the edge where its river rises: x runs across, and y down towards the mouth.
struct Compass {
    int side = 0;
    int turn = 0; ///< 0 has the mouth in the south; then the east, the west and the north.

    Fine toMap(Fine place) const;
    Cell toMap(Cell place) const { return toMap(Fine{place.x * fine, place.y * fine}).cell(); }
    Cell fromMap(Cell cell) const;
};

/// From the top edge down to row `end`. It winds where it likes, or follows the low ground of a picture.
std::vector<Fine> windingCourse(std::uint64_t seed, Compass compass, int end, const std::optional<Grid<int>>& picture);

class Drainage {
public:
    explicit Drainage(int side) : m_map(side + 1) {}

    /// The first is the river.
    void addBrook(const Brook& brook);
    /// One that the river runs through.
    void addMere(const Mere& mere);
    /// With the stream that drains it, unless it would lie within `clearance` cells of other water. Its level is a
    /// wish.
    bool addTributary(Mere mere, int clearance);
    /// No tributary is to cross or touch this.
    void keepClear(Cell middle, int radius);

    WaterMap& map() { return m_map; }
    const std::vector<Cell>& river() const { return m_courses.front(); }
    /// Gives the ground its river and its streams.
    void writeCourses(Ground& ground) const;

private:
    /// A point of a brook, or a mere as a whole.
    struct Outlet {
        Cell cell;
        int radius = 0;
        int level = 0;
        bool open = true; ///< A stream that joined beside a fall would meet two levels.
    };

    std::optional<Brook> streamFrom(const Mere& mere, const Outlet& outlet) const;

    WaterMap m_map;
    std::vector<Outlet> m_outlets;
    std::vector<Outlet> m_keptClear;
    std::vector<std::vector<Cell>> m_courses; ///< The river's is the first.
};

} // namespace steading
