#include "game/scene/models/portrait.h"

#include <glm/ext/matrix_transform.hpp>
#include <glm/ext/vector_uint4_sized.hpp>

#include <algorithm>

namespace steading::scene {
namespace {

constexpr int samplesPerPixel = 3; // along each side

struct Sample {
    float nearness = std::numeric_limits<float>::lowest();
    glm::vec4 colour{};
};

struct Corner {
    glm::vec3 place;
    glm::vec3 colour;
};

glm::vec3 lit(const Vertex& vertex)
{
    const float sun = std::max(0.0F, glm::dot(vertex.facing(), glm::normalize(glm::vec3(-0.3F, 0.8F, 0.7F))));
    const glm::vec3 light =
        glm::vec3(0.42F, 0.46F, 0.55F) * (static_cast<float>(vertex.light) / 255) + glm::vec3(1.1F, 0.98F, 0.8F) * sun;
    return glm::min(glm::vec3(vertex.colour[0], vertex.colour[1], vertex.colour[2]) * glm::sqrt(light), 255.0F);
}

float areaOf(glm::vec3 a, glm::vec3 b, glm::vec3 c)
{
    return glm::cross(c - a, b - a).z;
}

void fill(std::vector<Sample>& samples, int side, const std::array<Corner, 3>& corners)
{
    const auto& [a, b, c] = corners;
    const float whole = areaOf(a.place, b.place, c.place);
    if (whole <= 0)
        return;
    const glm::ivec3 low = glm::max(glm::ivec3(glm::min(a.place, glm::min(b.place, c.place))), 0);
    const glm::ivec3 high = glm::min(glm::ivec3(glm::max(a.place, glm::max(b.place, c.place))), side - 1);
    for (int y = low.y; y <= high.y; ++y) {
        for (int x = low.x; x <= high.x; ++x) {
            const glm::vec3 point = glm::vec3(x, y, 0) + 0.5F;
            const glm::vec3 share = glm::vec3(areaOf(point, b.place, c.place), areaOf(a.place, point, c.place),
                                              areaOf(a.place, b.place, point)) /
                                    whole;
            const float nearness = glm::dot(share, glm::vec3(a.place.z, b.place.z, c.place.z));
            Sample& sample = samples[offsetIn(side, x, y)];
            if (std::min({share.x, share.y, share.z}) >= 0 && nearness > sample.nearness)
                sample = {nearness, glm::vec4(glm::mat3(a.colour, b.colour, c.colour) * share, 255)};
        }
    }
}

Colour averaged(const std::vector<Sample>& samples, int fineSide, int x, int y)
{
    glm::vec4 sum(0);
    for (int row = y * samplesPerPixel; row < (y + 1) * samplesPerPixel; ++row) {
        for (int column = x * samplesPerPixel; column < (x + 1) * samplesPerPixel; ++column)
            sum += samples[offsetIn(fineSide, column, row)].colour;
    }
    const glm::u8vec4 mean(glm::vec3(sum) * 255.0F / std::max(sum.w, 1.0F),
                           sum.w / (samplesPerPixel * samplesPerPixel));
    return {mean.x, mean.y, mean.z, mean.w};
}

} // namespace

Image portraitOf(const Model& model, int side)
{
    const Mesh& mesh = model.levels[0];
    const glm::mat3 view(glm::lookAt(glm::vec3(0.62F, 0.6F, 1), glm::vec3(0), glm::vec3(0, 1, 0)));
    const auto seen = [&](const Vertex& vertex) {
        return view * glm::max(vertex.place(), glm::vec3(-64, -0.2F, -64)) * glm::vec3(1, -1, 1); // no buried footings
    };
    Box extent;
    for (const Vertex& vertex : mesh.vertices)
        extent.include(seen(vertex));

    const int fineSide = side * samplesPerPixel;
    const auto span = static_cast<float>(fineSide);
    const float zoom = 0.96F * span / std::max(extent.high.x - extent.low.x, extent.high.y - extent.low.y);
    std::vector<Sample> samples(offsetIn(fineSide, 0, fineSide));
    for (std::size_t first = 0; first < mesh.indices.size(); first += 3) {
        const auto corner = [&](std::size_t n) {
            const Vertex& vertex = mesh.vertices[mesh.indices[first + n]];
            return Corner{(seen(vertex) - extent.centre()) * zoom + span / 2, lit(vertex)};
        };
        if (mesh.vertices[mesh.indices[first]].material != Material::Twigs)
            fill(samples, fineSide, {corner(0), corner(1), corner(2)});
    }

    Image image{side, side, {}};
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x)
            image.pixels.push_back(averaged(samples, fineSide, x, y));
    }
    return image;
}

} // namespace steading::scene
