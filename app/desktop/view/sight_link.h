// Keeps the game told what the view looks at, and the view from drawing what the game has not built yet. The camera
// moves freely. When it outruns the scene, the picture waits at a place that the scene covers, so it never has a hole.
#pragma once

#include "game/scene/viewer/sight.h"

#include <functional>
#include <optional>

namespace steading::desktop {

class SightLink {
public:
    explicit SightLink(std::function<void(const scene::Sight&)> send) : m_send(std::move(send)) {}

    /// A new game has heard nothing.
    void startAfresh();

    /// Sends the sight, unless it differs from the last only by a camera that is still moving and has room left.
    void tell(const scene::Scene& scene, const scene::Sight& sight, bool cameraMoving);

    /// The camera if the scene covers it, or else the latest of its places that the scene does.
    [[nodiscard]] scene::CameraPose poseToDraw(const scene::Scene& scene, const scene::CameraPose& camera,
                                               float aspect);

private:
    std::function<void(const scene::Sight&)> m_send;
    std::optional<scene::Sight> m_sent;
    std::optional<scene::CameraPose> m_drawn;
};

} // namespace steading::desktop
