// A model as it is designed: simple shapes, each placed and painted, before any of it is triangles.
#pragma once

#include "game/scene/colour.h"
#include "game/scene/models/model.h"

namespace steading::scene {

STEADING_ENUM(Shape, Box, Gable, Roof, Cone, Cylinder, Ball, Beam, Panel, Strap);

/// One entry of the palette.
struct Paint {
    Colour colour;
    Material material = Material::Plain;
    int stage = 0; ///< when in the building of a house things of this stuff appear, from 0 to lastStage
};

constexpr int lastStage = 5;

/// A shape stands on the origin of its own space, which `placement` carries into the model's.
struct Part {
    Shape shape = Shape::Box;
    glm::mat4 placement{1};
    glm::vec3 size{1};
    glm::vec2 taper{1}; ///< the top's width and depth, as shares of the bottom's
    int sides = 0;      ///< of a round shape or a beam; a roof's courses
    int tiles = 1;      ///< along each course of a roof
    float thickness = 0.1F;
    float roughness = 0;   ///< how far corners stray, as a share of the size
    float variety = 0.05F; ///< how far the faces differ in shade
    bool twoSided = false; ///< a flat shape is seen from behind, and a solid one from below
    Paint paint;
    std::optional<Paint> ends; ///< the cut ends of a log, or the lid of a barrel
    Motion motion = Motion::Still;
    unsigned levels = 0b011; ///< a bit for each level of detail that has it
};

struct Design {
    Model model; ///< all but its meshes and bounds
    std::vector<Part> parts;
    /// Two heights. If they are given, it is built from the one up to the other, whatever its parts are made of.
    std::optional<glm::vec2> rises;
};

/// Another name for a model, with a colour for its `tinted` parts.
struct LookDesign {
    std::string name;
    std::size_t model = 0; ///< a place in `Designs::models`
    Colour tint;
};

struct Designs {
    std::vector<Design> models;
    std::vector<LookDesign> looks;
};

} // namespace steading::scene
