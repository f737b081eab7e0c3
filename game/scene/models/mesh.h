// Flat-shaded triangles, coloured by vertex, in the 16 bytes that resources/shaders/instance.glsl reads.
#pragma once

#include "game/base/describe.h"

#include <glm/vec3.hpp>

#include <array>
#include <cstdint>
#include <vector>

namespace steading::scene {

/// How a surface answers the season and its instance. The shaders get these numbers by name.
STEADING_ENUM(Material,
              Plain,   // takes snow where it faces the sky
              Tinted,  // multiplied by the instance's tint: clothes, sacks, fur
              Skin,    // its shade varies from one instance to the next
              Glow,    // gives light while the instance is active
              Window,  // dark, but warm in an active house when the days are short
              Unlit,   // icons
              Crop,    // green, turning its own colour as it ripens
              Needles, // from here on, foliage: it varies in hue, and `appears` is a random number
              Leaves,  // fresh in spring, red and gold in autumn, gone in winter
              Blossom, // leaves that flower in spring
              Annual,  // keeps its colour, and dies back in winter
              Twigs,   // seen only while the leaves are down
              Fruit);  // seen only in late summer and autumn

/// How a vertex moves.
STEADING_ENUM(Motion, Still, Sway, Torso, LeftArm, RightArm, LeftLeg, RightLeg, Head, Spin, Bob, Billboard);

struct Vertex {
    static constexpr float unit = 1.0F / 512;

    std::array<std::int16_t, 3> position{};
    Material material = Material::Plain;
    Motion motion = Motion::Still;
    std::array<std::int8_t, 3> normal{};
    std::uint8_t appears = 0; ///< the progress from which it is drawn, which is how a site becomes a house
    std::array<std::uint8_t, 3> colour{};
    std::uint8_t light = 255; ///< baked occlusion: how much of the sky it sees

    [[nodiscard]] glm::vec3 place() const { return glm::vec3(position[0], position[1], position[2]) * unit; }
    [[nodiscard]] glm::vec3 facing() const { return glm::vec3(normal[0], normal[1], normal[2]) / 127.0F; }
    [[nodiscard]] bool isFoliage() const { return material >= Material::Needles; }
    [[nodiscard]] bool shownAt(std::uint8_t progress) const { return isFoliage() || appears <= progress; }
    void setPlace(glm::vec3 place);
    void setFacing(glm::vec3 direction);
};
static_assert(sizeof(Vertex) == 16);

struct Mesh {
    std::vector<Vertex> vertices;
    std::vector<std::uint32_t> indices;

    [[nodiscard]] std::int64_t triangles() const { return static_cast<std::int64_t>(indices.size() / 3); }
};

} // namespace steading::scene
