#include "app/desktop/view/sight_link.h"

#include "game/scene/culling/field_of_view.h"

#include <utility>

namespace steading::desktop {
namespace {

/// Whether a scene for the sight that was sent will do for this one for a while yet.
bool stillServes(const scene::Scene& scene, scene::Sight sent, const scene::Sight& sight)
{
    if (sent.cameras.empty() || sight.cameras.empty()) {
        return sent == sight;
    }
    // Zooming in leaves ever more room, and ever more that is built for nothing.
    constexpr float greatestZoomIn = 1.5F;
    const scene::CameraPose& camera = sight.cameras.front();
    const bool muchCloser = camera.zoom > std::exchange(sent.cameras.front(), camera).zoom * greatestZoomIn;
    return sent == sight && !muchCloser && covers(scene, camera, sight.aspect, scene::Leeway::Half);
}

} // namespace

void SightLink::startAfresh()
{
    m_sent.reset();
    m_drawn.reset();
}

void SightLink::tell(const scene::Scene& scene, const scene::Sight& sight, bool cameraMoving)
{
    if (m_sent == sight || (m_sent && cameraMoving && stillServes(scene, *m_sent, sight))) {
        return;
    }
    m_sent = sight;
    m_send(sight);
}

scene::CameraPose SightLink::poseToDraw(const scene::Scene& scene, const scene::CameraPose& camera, float aspect)
{
    if (scene.sight.cameras.empty() || covers(scene, camera, aspect)) {
        m_drawn = camera;
    } else if (!m_drawn || !covers(scene, *m_drawn, aspect)) {
        m_drawn = scene.sight.cameras.front();
    }
    return *m_drawn;
}

} // namespace steading::desktop
