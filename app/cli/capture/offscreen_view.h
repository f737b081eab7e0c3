// Draws a running game with no window, for capture and for bench --draw.
#pragma once

#include "app/cli/subcommand.h"
#include "game/play/game.h"
#include "game/play/summary.h"
#include "game/protocol/testing/console.h"
#include "game/render/offscreen.h"
#include "game/scene_builder/scene_builder.h"

namespace steading::cli {

struct DrawOptions {
    int width = 1280;
    int height = 800;
    scene::DrawSettings settings;
    float tilt = scene::CameraPose{}.tilt;
};

/// Declares --size, --quality, --render-scale, --tilt and --no-cull. The values are filled in by parsing.
std::shared_ptr<DrawOptions> addDrawOptions(CLI::App& command);

class OffscreenView {
public:
    /// It starts at the opening view. A machine without OpenGL gets MachineLacks.
    static Result<OffscreenView, Stop> open(const DrawOptions& options, const play::Game& game);

    void moveCamera(const protocol::MoveCamera& move);
    void setCamera(const scene::CameraPose& pose) { m_camera.jumpTo(pose); }
    [[nodiscard]] const scene::CameraPose& camera() const { return m_camera.pose(); }
    /// Another game has taken the last one's place: goes back to the opening view.
    void loaded(const play::Game& game);
    [[nodiscard]] const std::string& deviceName() const { return m_offscreen->renderer().driver().deviceName; }

    /// The scene that follows on from the last one.
    std::shared_ptr<const scene::Scene> sceneOf(const play::Game& game);
    /// Uploads the world and prepares every shader, so that the frames which follow are steady ones.
    void warmUp(const play::Game& game);
    /// One finished frame of continuous play.
    const scene::FrameStats& drawFrame(const play::Game& game);
    /// A frame that depends on the world's state alone, whatever was drawn before it.
    const scene::FrameStats& drawStill(const play::Game& game);
    const scene::FrameStats& draw(const scene::Scene& scene);
    [[nodiscard]] scene::Image picture() const { return m_offscreen->picture(); }

private:
    OffscreenView() = default;

    DrawOptions m_options;
    std::unique_ptr<scene_builder::SceneBuilder> m_builder;
    std::unique_ptr<render::Offscreen> m_offscreen;
    scene::Camera m_camera;
    std::optional<std::uint64_t> m_restores; ///< the history's count when the last scene was built
};

} // namespace steading::cli
