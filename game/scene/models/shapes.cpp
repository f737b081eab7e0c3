#include "game/scene/models/shapes.h"

#include "game/scene/noise.h"

#include <glm/geometric.hpp>
#include <glm/gtc/constants.hpp>

#include <algorithm>
#include <cmath>

namespace steading::scene {
namespace {

using Ring = std::vector<glm::vec3>;

int sidesAt(const Part& part, int usual, std::size_t level)
{
    const int sides = std::max(3, part.sides > 0 ? part.sides : usual);
    // A part that appears only at coarse levels keeps the number of sides that its model file gives.
    const bool coarsen = level > 0 && (part.levels & 1U) != 0;
    return coarsen ? std::max(std::min(sides, 4), sides * 2 / 3) : sides;
}

Ring squareRing(glm::vec2 size, float height)
{
    const glm::vec2 half = size / 2.0F;
    return {{-half.x, height, half.y}, {half.x, height, half.y}, {half.x, height, -half.y}, {-half.x, height, -half.y}};
}

Ring roundRing(glm::vec2 size, float height, int sides, float twist)
{
    Ring ring;
    for (int i = 0; i < sides; ++i) {
        const float angle = (static_cast<float>(i) + twist) * glm::two_pi<float>() / static_cast<float>(sides);
        ring.emplace_back(std::sin(angle) * size.x / 2, height, std::cos(angle) * size.y / 2);
    }
    return ring;
}

/// Corners that coincide stray together, so the shape stays closed.
void roughen(Ring& ring, const Part& part, std::uint64_t seed)
{
    if (part.roughness == 0)
        return;
    for (glm::vec3& corner : ring) {
        const glm::ivec3 key(corner * 200.0F);
        const std::uint64_t bits = hashOf(key.x, key.z, seed + static_cast<std::uint64_t>(key.y));
        corner +=
            glm::vec3(signedShare(bits), signedShare(bits + 1), signedShare(bits + 2)) * part.size * part.roughness;
    }
}

void addFace(std::vector<Face>& faces, Face face)
{
    Ring& corners = face.corners;
    const auto same = [](glm::vec3 a, glm::vec3 b) { return glm::distance(a, b) < 1e-4F; };
    corners.erase(std::unique(corners.begin(), corners.end(), same), corners.end());
    if (corners.size() > 1 && same(corners.front(), corners.back()))
        corners.pop_back();
    if (corners.size() >= 3)
        faces.push_back(std::move(face));
}

/// Joins two rings, and closes the top. The bottom is nearly always against something, and is left open.
std::vector<Face> prism(const Part& part, Ring bottom, Ring top, std::uint64_t seed)
{
    roughen(bottom, part, seed);
    roughen(top, part, seed);
    std::vector<Face> faces;
    for (std::size_t i = 0; i < bottom.size(); ++i) {
        const std::size_t next = (i + 1) % bottom.size();
        addFace(faces, {{bottom[i], bottom[next], top[next], top[i]}});
    }
    if (part.shape != Shape::Beam || part.ends || part.twoSided)
        addFace(faces, {top, true});
    if (part.twoSided || (part.shape == Shape::Beam && part.ends))
        addFace(faces, {{bottom.rbegin(), bottom.rend()}, true});
    return faces;
}

/// Staggered rings between two poles, which makes the facets of a whittled lump.
std::vector<Face> ball(const Part& part, int sides, std::uint64_t seed)
{
    const int ringCount = sides <= 4 ? 1 : (sides <= 6 ? 2 : 3);
    std::vector<Ring> rings;
    for (int i = 0; i <= ringCount + 1; ++i) {
        const float latitude = glm::pi<float>() * static_cast<float>(i) / static_cast<float>(ringCount + 1);
        const float girth = i == 0 || i > ringCount ? 0 : std::sin(latitude) * (ringCount == 2 ? 1.12F : 1.05F);
        rings.push_back(roundRing(glm::vec2(part.size.x, part.size.z) * girth, -std::cos(latitude) * part.size.y / 2,
                                  sides, static_cast<float>(i) / 2));
        roughen(rings.back(), part, seed);
    }
    std::vector<Face> faces;
    for (std::size_t row = 0; row + 1 < rings.size(); ++row) {
        const Ring& below = rings[row];
        const Ring& above = rings[row + 1];
        for (std::size_t i = 0; i < below.size(); ++i) {
            const std::size_t next = (i + 1) % below.size();
            addFace(faces, {{below[i], below[next], above[i]}});
            addFace(faces, {{below[next], above[next], above[i]}});
        }
    }
    return faces;
}

/// The slope that faces +z: overlapping courses, each with a lip, between two verges.
std::vector<Face> roofSlope(const Part& part, std::size_t level, std::uint64_t seed)
{
    const int courses = level == 0 ? std::max(1, part.sides) : (level == 1 ? std::clamp(part.sides, 1, 2) : 1);
    const int tiles = level == 0 ? part.tiles : 1;
    const glm::vec3 thick(0, part.thickness, 0);
    const glm::vec3 lap = thick * 0.45F;
    const auto point = [&](float across, float upwards) {
        return glm::vec3((across - 0.5F) * part.size.x, upwards * part.size.y, (1 - upwards) * part.size.z / 2);
    };
    std::vector<Face> faces;
    for (int course = 0; course < courses; ++course) {
        const float low = static_cast<float>(course) / static_cast<float>(courses);
        const float high = static_cast<float>(course + 1) / static_cast<float>(courses);
        const auto joint = [&](int tile) {
            const float stray = tile == 0 || tile == tiles ? 0 : 0.4F * signedShare(hashOf(tile, course, seed));
            return (static_cast<float>(tile) + stray) / static_cast<float>(tiles);
        };
        for (int tile = 0; tile < tiles; ++tile) {
            faces.push_back({{point(joint(tile), low) + thick + lap, point(joint(tile + 1), low) + thick + lap,
                              point(joint(tile + 1), high) + thick, point(joint(tile), high) + thick}});
        }
        if (level + 1 == detailLevels)
            continue;
        const glm::vec3 under = course == 0 ? glm::vec3(0) : thick;
        const glm::vec3 top = thick + lap;
        faces.push_back(
            {{point(0, low) + under, point(1, low) + under, point(1, low) + top, point(0, low) + top}, false, 0.8F});
        faces.push_back({{point(1, low), point(1, high), point(1, high) + thick, point(1, low) + top}, false, 0.8F});
        faces.push_back({{point(0, high), point(0, low), point(0, low) + top, point(0, high) + thick}, false, 0.8F});
    }
    if (level == 0)
        faces.push_back({{point(1, 0), point(0, 0), point(0, 1), point(1, 1)}, false, 0.5F});
    return faces;
}

std::vector<Face> roof(const Part& part, std::size_t level, std::uint64_t seed)
{
    std::vector<Face> faces = roofSlope(part, level, seed);
    for (Face& face : roofSlope(part, level, seed + 1)) {
        for (glm::vec3& corner : face.corners)
            corner *= glm::vec3(-1, 1, -1);
        faces.push_back(std::move(face));
    }
    return faces;
}

/// A quadrilateral that faces +z or, given sides, a disc about its origin.
std::vector<Face> sheet(const Part& part)
{
    const float half = part.size.x / 2;
    const float top = half * part.taper.x;
    Ring corners{{-half, 0, 0}, {half, 0, 0}, {top, part.size.y, 0}, {-top, part.size.y, 0}};
    if (part.sides > 0) {
        corners = roundRing({part.size.x, part.size.y}, 0, part.sides, 0);
        for (glm::vec3& corner : corners)
            corner = {corner.x, -corner.z, 0};
    }
    std::vector<Face> faces;
    addFace(faces, {corners});
    if (part.twoSided)
        addFace(faces, {{corners.rbegin(), corners.rend()}});
    return faces;
}

} // namespace

std::vector<Face> facesOf(const Part& part, std::size_t level, std::uint64_t seed)
{
    const glm::vec2 base(part.size.x, part.size.z);
    if (part.shape == Shape::Roof)
        return roof(part, level, seed);
    if (part.shape == Shape::Ball)
        return ball(part, sidesAt(part, 6, level), seed);
    if (part.shape == Shape::Panel || part.shape == Shape::Strap)
        return sheet(part);
    if (part.shape == Shape::Box || part.shape == Shape::Gable || (part.shape == Shape::Beam && part.sides == 0))
        return prism(part, squareRing(base, 0), squareRing(base * part.taper, part.size.y), seed);
    const int sides = sidesAt(part, 8, level);
    return prism(part, roundRing(base, 0, sides, 0.5F), roundRing(base * part.taper, part.size.y, sides, 0.5F), seed);
}

} // namespace steading::scene
