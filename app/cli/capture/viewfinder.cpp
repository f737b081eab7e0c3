#include "app/cli/capture/viewfinder.h"

#include "game/scene/scene.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace steading::cli {

Result<Viewfinder, Stop> Viewfinder::open(const DrawOptions& options, const runtime::Game& game)
{
    auto offscreen = render::Offscreen::create(options.width, options.height);
    if (!offscreen)
        return Stop{ExitStatus::MachineLacks, offscreen.error().message};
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

void addFrameJson(runtime::Json& json, const scene::FrameStats& stats)
{
    for (const scene::Pass pass : scene::allPasses) {
        const scene::PassStats& counts = stats[pass];
        json["passes"][std::string(keyOf(pass))] = {
            {"instances", counts.instances}, {"instances_drawn", counts.instancesDrawn},
            {"tiles", counts.tiles},         {"tiles_drawn", counts.tilesDrawn},
            {"triangles", counts.triangles}, {"draw_calls", counts.drawCalls}};
    }
    json["uploaded_bytes"] = stats.uploadedBytes;
}

std::string frameText(const scene::FrameStats& stats)
{
    std::string text;
    const auto addRow = [&](const auto&... cells) {
        text += fmt::format(fmt::runtime("{:<10} {:>18} {:>14} {:>10} {:>11}\n"), cells...);
    };
    addRow("pass", "instances", "tiles", "triangles", "draw calls");
    for (const scene::Pass pass : scene::allPasses) {
        const scene::PassStats& counts = stats[pass];
        addRow(keyOf(pass), fmt::format("{} of {}", counts.instancesDrawn, counts.instances),
               fmt::format("{} of {}", counts.tilesDrawn, counts.tiles), counts.triangles, counts.drawCalls);
    }
    return text + fmt::format("{} bytes uploaded\n", stats.uploadedBytes);
}

} // namespace steading::cli
