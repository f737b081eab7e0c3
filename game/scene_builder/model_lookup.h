// Which model and colour each kind in the rules is drawn with. A kind is looked up by its key, and one that a mod has
// added falls back on the stand-in for its sort. docs/rendering.md lists the names.
#pragma once

#include "game/rules/rules.h"
#include "game/scene/models/model_library.h"

namespace steading::scene_builder {

using scene::Look;

/// How one tier of a building looks.
struct StageLook {
    Look stage;               ///< KEY_stage_N
    std::optional<Look> site; ///< KEY_site_N, which stands there only until the tier does
};

struct ModelLookup {
    ModelLookup(const Rules& rules, std::shared_ptr<const scene::ModelLibrary> library);

    std::shared_ptr<const scene::ModelLibrary> models;

    // By the kind's index.
    std::vector<std::vector<Look>> buildings;   ///< KEY, then any KEY_2, KEY_3 and so on
    std::vector<std::vector<StageLook>> stages; ///< None unless the models are as many as the tiers
    std::vector<std::optional<Look>> links;     ///< KEY_link, which joins two in a terrace, a hedge or a wall
    /// By the style, and then as `buildings`: STYLE_KEY and its variants, or else the kind's own.
    std::vector<std::vector<std::vector<Look>>> styled;
    std::vector<std::vector<std::optional<Look>>> styledLinks; ///< Likewise as `links`
    std::vector<Look> features;
    std::vector<Look> crops;
    std::vector<Look> livestock;
    std::vector<Look> wildlife;
    std::vector<Look> loads;
    std::vector<Look> heaps;
    std::vector<Look> carts; ///< by task
    std::vector<scene::Colour> clothes;
    std::vector<std::optional<Look>> hats;
    std::vector<std::optional<Look>> finery; ///< by standing; worn over the clothes

    std::array<std::optional<Look>, enumSize<Pose>> tools;
    std::array<std::optional<Look>, enumSize<Reason>> badges;
    std::array<Look, enumSize<Sex>> bodies;
    std::array<Look, enumSize<Sex>> hair;

    /// No building or tree is wider, taller or deeper than these.
    glm::vec3 largest{};
    glm::vec3 largestButGreatWorks{};

    Look stake;
    Look planLine;
    Look planPeg;
    Look moveMark;
    Look scaffold;
    Look scaffolding;
    Look bunting;
    Look festivalStandard;
    Look fence;
    Look pallet;
    Look grave;
    Look stubble;
    Look furrows;
    Look bridge;
    Look bridgeRail;
    Look boat;
    Look tuft;
    Look flowers;
    Look reeds;
    Look boulder;
    Look floodwater;
    Look lode;
};

} // namespace steading::scene_builder
