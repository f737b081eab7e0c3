#include "game/sim/orders/land/grades.h"

#include "game/sim/orders/land/earthwork_plan.h"
#include "game/world/queries.h"

#include <algorithm>
#include <limits>

namespace steading {
namespace {

Point pointOfCorner(Cell corner)
{
    return {corner.x * Point::perCell, corner.y * Point::perCell};
}

std::vector<Cell> cornersUnder(const Footprint& area)
{
    std::vector<Cell> corners;
    const Area bounds = area.bounds();
    for (int y = bounds.min.y; y <= bounds.max.y + 1; ++y)
        for (const Cell corner : area.cornerRow(y))
            corners.push_back(corner);
    return corners;
}

int meanHeightOf(const World& world, const std::vector<Cell>& corners)
{
    int sum = 0;
    for (const Cell corner : corners)
        sum += heightAt(world, corner);
    return sum / static_cast<int>(corners.size());
}

Grade gradeOf(int height, Point rise = {})
{
    using Limits = std::numeric_limits<Height>;
    const auto narrowed = [](int value) {
        return static_cast<Height>(std::clamp<int>(value, Limits::min(), Limits::max()));
    };
    return {narrowed(height), narrowed(rise.x), narrowed(rise.y)};
}

Grade rampOver(const World& world, const Footprint& area)
{
    const bool alongFront = area.size.x >= area.size.y;
    const int length = std::max(area.size.x, area.size.y);
    const auto distanceAlong = [&](Cell corner) {
        const Point local = area.localOf(pointOfCorner(corner));
        return (alongFront ? local.x : local.y) + length * Point::perCell / 2;
    };
    std::vector<Cell> corners = cornersUnder(area);
    std::ranges::stable_sort(corners, {}, distanceAlong);
    const int atAnEnd = std::min<int>(std::min(area.size.x, area.size.y) + 1, static_cast<int>(corners.size()));
    const int near = meanHeightOf(world, {corners.begin(), corners.begin() + atAnEnd});
    const int far = meanHeightOf(world, {corners.end() - atAnEnd, corners.end()});
    const int rise = (far - near) / length;
    const Point rises = turned(alongFront ? Point{rise, 0} : Point{0, rise}, area.angle);
    return gradeOf(near + rise * distanceAlong(area.bounds().min) / Point::perCell, rises);
}

} // namespace

Grade gradeFor(const World& world, const Footprint& area, Shaping shaping)
{
    if (shaping == Shaping::Ramp)
        return rampOver(world, area);
    const std::vector<Cell> corners = cornersUnder(area);
    if (shaping == Shaping::Level)
        return gradeOf(meanHeightOf(world, corners));
    const auto heightOf = [&](Cell corner) { return heightAt(world, corner); };
    const auto [lowest, highest] = std::ranges::minmax(corners, {}, heightOf);
    const int step = heightOf(highest) - heightOf(lowest) < leastFill ? depthOfStint : 0;
    return gradeOf(shaping == Shaping::Raise ? heightOf(highest) + step : heightOf(lowest) - step);
}

} // namespace steading
