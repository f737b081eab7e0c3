#include "game/scene/culling/culling_lines.h"

namespace steading::scene {
namespace {

void addEdges(std::vector<OverlayVertex>& lines, const std::array<glm::vec3, 8>& corners, Colour colour)
{
    for (unsigned corner = 0; corner < corners.size(); ++corner) {
        for (const unsigned axis : {1U, 2U, 4U}) {
            if ((corner & axis) == 0)
                lines.insert(lines.end(), {{corners[corner], colour}, {corners[corner | axis], colour}});
        }
    }
}

} // namespace

void addFrustumLines(std::vector<OverlayVertex>& lines, const PassView& view)
{
    if (view.needed)
        addEdges(lines, cornersOf(view.toCulledClip), infoOf(view.pass).colour);
}

void addBoundsLines(std::vector<OverlayVertex>& lines, const Scene& scene, const DrawList& list)
{
    for (const Tile& tile : list.land)
        addEdges(lines, cornersOf((*scene.chunks)[tile.chunk].shape->land), Colour::of(0xE879F9));
    for (const std::uint32_t chunk : list.merged)
        addEdges(lines, cornersOf((*scene.chunks)[chunk].scenery->bounds), Colour::of(0xF87171));

    constexpr std::array<Colour, detailLevels> byLevel{Colour::of(0x86EFAC), Colour::of(0xFDE047),
                                                       Colour::of(0xF87171)};
    constexpr int steps = 10;
    for (std::size_t batch = 0; batch < list.batches.size(); ++batch) {
        for (const InstanceRef ref : list.batches[batch]) {
            const Sphere& sphere = propsOf(scene, ref).spheres[ref.index];
            for (int end = 1; end <= 2 * steps; ++end) {
                const glm::vec2 offset = onCircle(end / 2, steps) * sphere.radius;
                lines.push_back({sphere.centre + glm::vec3(offset.x, 0, offset.y), byLevel[batch % detailLevels]});
            }
        }
    }
}

} // namespace steading::scene
