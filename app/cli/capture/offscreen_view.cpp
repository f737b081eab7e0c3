#include "app/cli/capture/offscreen_view.h"

#include "game/scene/scene.h"

namespace steading::cli {

Result<OffscreenView, Stop> OffscreenView::open(const DrawOptions& options, const play::Game& game)
{
    auto offscreen = render::Offscreen::create(options.width, options.height);
    if (!offscreen)
        return Stop{ExitStatus::MachineLacks, offscreen.error()};
    if (const Result<> prepared = (*offscreen)->prepare(options.settings); !prepared)
        return Stop{ExitStatus::MachineLacks, prepared.error()};
    auto builder = scene_builder::SceneBuilder::create(game.settings().threads);
    if (!builder)
        return badInput(builder.error());
    OffscreenView view;
    view.m_options = options;
    view.m_offscreen = std::move(*offscreen);
    view.m_builder = std::move(*builder);
    view.loaded(game);
    return view;
}

void OffscreenView::moveCamera(const protocol::MoveCamera& move)
{
    scene::CameraPose pose = camera();
    pose.x = static_cast<float>(move.x);
    pose.y = static_cast<float>(move.y);
    pose.zoom = static_cast<float>(move.zoom.value_or(pose.zoom));
    pose.yaw = static_cast<float>(move.yaw.value_or(pose.yaw));
    setCamera(pose);
}

void OffscreenView::loaded(const play::Game& game)
{
    const State& state = game.world().state;
    m_restores.reset();
    m_camera.setMapSide(state.surface.width);
    scene::CameraPose pose = scene::openingView(state.town.centre);
    pose.tilt = m_options.tilt;
    setCamera(pose);
}

void OffscreenView::warmUp(const play::Game& game)
{
    m_restores.reset();
    m_offscreen->renderer().warmUp(*sceneOf(game), m_options.settings.quality);
}

const scene::FrameStats& OffscreenView::drawFrame(const play::Game& game)
{
    return draw(*sceneOf(game));
}

const scene::FrameStats& OffscreenView::draw(const scene::Scene& scene)
{
    return m_offscreen->draw(scene, {.camera = camera(), .settings = m_options.settings});
}

const scene::FrameStats& OffscreenView::drawStill(const play::Game& game)
{
    m_restores.reset();
    return drawFrame(game);
}

std::shared_ptr<const scene::Scene> OffscreenView::sceneOf(const play::Game& game)
{
    const bool played = std::exchange(m_restores, game.history().restores()) == game.history().restores();
    scene::Sight sight{.aspect = static_cast<float>(m_options.width) / static_cast<float>(m_options.height)};
    if (m_options.settings.cull)
        sight.cameras = {camera()};
    using scene_builder::Continuity;
    return m_builder->build(game.world(), played ? Continuity::Played : Continuity::Restored, sight);
}

} // namespace steading::cli
