// The draw calls of a frame, as plain values.
#pragma once

#include "game/base/message.h"
#include "game/scene/passes.h"

#include <compare>
#include <cstdint>
#include <optional>

namespace steading::scene {

struct Scene;

enum class DrawKind : std::uint8_t {
    Model,
    MergedScenery,
    Land,
    Water,
    OpenSea,
    Sky,
    Blobs,
    Particles,
    Weather,
    Marks,
    Silhouette,
};

/// What one draw call is of.
struct DrawSubject {
    DrawKind kind = DrawKind::Model;
    std::uint32_t index = 0; ///< of its model or its chunk, if its kind has one
    std::optional<std::uint8_t> level = {};

    /// Laid over the world by a tool, the selection or a dock.
    [[nodiscard]] bool isOverlay() const { return kind == DrawKind::Marks || kind == DrawKind::Silhouette; }
    auto operator<=>(const DrawSubject&) const = default;
};

/// Finds the same draw again in another frame, though others have come or gone before it.
struct DrawKey {
    Pass pass = Pass::Scene;
    std::uint8_t view = 0; ///< among those of its pass, such as the shadow's cascades
    DrawSubject subject;
    std::uint32_t repeat = 0; ///< how many like it came before

    auto operator<=>(const DrawKey&) const = default;
};

struct Draw {
    DrawKey key;
    Message title;
    std::int64_t instances = 0;
    std::int64_t triangles = 0;
    std::int64_t pixels = 0; ///< that passed the depth test, counted as often as they did
};

/// The name of a mesh, or such as "Land at 96, 128".
[[nodiscard]] Message titleOf(const DrawSubject& subject, const Scene& scene);

} // namespace steading::scene
