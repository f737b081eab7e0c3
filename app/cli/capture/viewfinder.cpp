#include "app/cli/capture/viewfinder.h"

#include "game/scene/scene.h"

namespace steading::cli {

Result<Viewfinder, Stop> Viewfinder::open(const DrawOptions& options, const runtime::Game& game)
{
    auto offscreen = render::Offscreen::create(options.width, options.height);
    if (!offscreen)
        return Stop{ExitStatus::MachineLacks, offscreen.error().message};
    if (const Result<> prepared = (*offscreen)->prepare(options.settings); !prepared)
        return Stop{ExitStatus::MachineLacks, prepared.error().message};
    auto builder = present::SceneBuilder::create(game.settings().threads);
    if (!builder)
        return badInput(builder.error());
    Viewfinder viewfinder;
    viewfinder.m_options = options;
    viewfinder.m_offscreen = std::move(*offscreen);
    viewfinder.m_builder = std::move(*builder);
    viewfinder.loaded(game);
    return viewfinder;
}

void Viewfinder::moveCamera(const protocol::MoveCamera& move)
{
    scene::CameraPose pose = camera();
    pose.x = static_cast<float>(move.x);
    pose.y = static_cast<float>(move.y);
    pose.zoom = static_cast<float>(move.zoom.value_or(pose.zoom));
    pose.yaw = static_cast<float>(move.yaw.value_or(pose.yaw));
    setCamera(pose);
}

void Viewfinder::loaded(const runtime::Game& game)
{
    const State& state = game.world().state;
    m_restores.reset();
    m_camera.setMapSide(state.surface.width);
    const glm::vec2 centre = scene::middleOf({state.town.centre, state.town.centre});
    setCamera({.x = centre.x, .y = centre.y, .tilt = m_options.tilt});
}

void Viewfinder::warmUp(const runtime::Game& game)
{
    m_restores.reset();
    m_offscreen->renderer().warmUp(*sceneOf(game), {.camera = camera(), .settings = m_options.settings});
}

const scene::FrameStats& Viewfinder::drawFrame(const runtime::Game& game)
{
    return draw(*sceneOf(game));
}

const scene::FrameStats& Viewfinder::draw(const scene::Scene& scene)
{
    return m_offscreen->draw(scene, {.camera = camera(), .settings = m_options.settings});
}

const scene::FrameStats& Viewfinder::drawStill(const runtime::Game& game)
{
    m_restores.reset();
    return drawFrame(game);
}

std::shared_ptr<const scene::Scene> Viewfinder::sceneOf(const runtime::Game& game)
{
    const bool played = std::exchange(m_restores, game.history().restores()) == game.history().restores();
    return m_builder->build(game.world(), played ? present::Continuity::Played : present::Continuity::Restored);
}

} // namespace steading::cli
