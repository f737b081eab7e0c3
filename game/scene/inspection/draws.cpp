#include "game/scene/inspection/draws.h"

#include "game/scene/models/model_library.h"
#include "game/scene/scene.h"

namespace steading::scene {

Message titleOf(const DrawSubject& subject, const Scene& scene)
{
    const auto mesh = [&]() -> const std::string& { return scene.models->all()[subject.index].name; };
    const auto origin = [&] { return (*scene.chunks)[subject.index].origin; };
    switch (subject.kind) {
    case DrawKind::Model:
        return Message::verbatim(mesh());
    case DrawKind::MergedScenery:
        return Message{"Scenery at %1, %2", origin().x, origin().y};
    case DrawKind::Land:
        return Message{"Land at %1, %2", origin().x, origin().y};
    case DrawKind::Water:
        return Message{"Water at %1, %2", origin().x, origin().y};
    case DrawKind::OpenSea:
        return Message{"Open sea"};
    case DrawKind::Sky:
        return Message{"Sky"};
    case DrawKind::Blobs:
        return Message{"Shadow spots"};
    case DrawKind::Particles:
        return Message{"Particles"};
    case DrawKind::Weather:
        return Message{"Rain or snow"};
    case DrawKind::Marks:
        return Message{"Marks"};
    case DrawKind::Silhouette:
        return Message{"Outline of %1", mesh()};
    }
    return {};
}

} // namespace steading::scene
