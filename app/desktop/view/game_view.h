// The valley: draws the newest frame's scene with the renderer, from a camera that lives here. It redraws only while
// something moves, so a paused and still game costs nothing. Mouse and keys are ViewInput's.
#pragma once

#include "app/desktop/view/camera_control.h"
#include "app/desktop/view/sight_link.h"
#include "game/play/options.h"
#include "game/profile/zone.h"
#include "game/protocol/frame.h"
#include "game/protocol/reports/overlay.h"
#include "game/scene/draw_settings.h"

#include <QElapsedTimer>
#include <QOpenGLWidget>
#include <QTimer>

#include <memory>
#include <optional>

namespace steading {
class PanelContext;
class ViewLink;
namespace render {
class Renderer;
struct Surface;
} // namespace render
} // namespace steading

namespace steading::desktop {

class ShaderPrimer;
class Tools;

class GameView : public QOpenGLWidget {
    Q_OBJECT

public:
    /// Quality is as the options say, or as the player last chose, or else low on software OpenGL and high otherwise.
    GameView(PanelContext& context, Tools& tools, ViewLink& link, const play::WindowOptions& options);
    ~GameView() override;

    [[nodiscard]] const Tools& tools() const { return m_tools; }
    [[nodiscard]] ViewLink& link() const { return m_link; }
    /// Whoever moves the camera calls wake().
    [[nodiscard]] CameraControl& control() { return m_control; }
    [[nodiscard]] const scene::CameraPose& pose() const { return m_control.camera().pose(); }
    void jumpTo(const scene::CameraPose& pose);
    void glideTo(const scene::CameraPose& pose);
    void lookAt(double cellX, double cellY);
    void goHome();
    /// Asks for a frame, no sooner than the display could show one.
    void wake();
    /// While it is covered, only a game's first frame is drawn.
    void setCovered(bool covered) { m_covered = covered; }

    [[nodiscard]] const scene::DrawSettings& settings() const { return m_settings; }
    /// Both are remembered between starts.
    void chooseQuality(scene::Quality quality);
    void chooseRenderScale(float scale);
    void readFrameCap();
    [[nodiscard]] protocol::MapOverlay overlay() const { return m_overlay; }
    /// The chosen one, unless the building in hand is sited by another: the lodes, or what it gives off.
    [[nodiscard]] protocol::MapOverlay shownOverlay() const;
    void setOverlay(protocol::MapOverlay overlay);
    void setHovered(EntityRef entity);

    /// Null until a game has started.
    [[nodiscard]] const scene::Scene* scene() const;
    /// These need a scene. Positions in the widget are logical pixels, which is what mouse events carry.
    [[nodiscard]] scene::Viewpoint viewpoint() const;
    [[nodiscard]] scene::Ray rayThrough(QPointF position) const;
    [[nodiscard]] std::optional<QPointF> positionOf(glm::vec3 point) const;
    /// How far between their last two positions the movers were drawn.
    [[nodiscard]] float blend() const { return m_blend; }

    /// Whether the newest frame's game has been drawn yet.
    [[nodiscard]] bool showsGame() const { return m_gameShown; }
    /// Whether a picture drawn now would be from where the camera is. If not, the game is asked for what is missing.
    bool catchUpWithCamera();
    /// What was drawn last, without drawing again.
    [[nodiscard]] QImage lastPicture();

signals:
    void deviceFound(const QString& name);
    void failed(const QString& why);
    void cameraMoved();
    /// The first frame of a game is on screen.
    void gameShown();

private:
    [[nodiscard]] bool worthDrawing() const;
    void initializeGL() override;
    void paintGL() override;
    void releaseRenderer();

    void take(const protocol::Frame& frame);
    void beginWarmUp();
    /// A few milliseconds of it, so that the window stays alive.
    void continueWarmUp();
    bool createRenderer();
    /// False when nothing was left to do.
    bool takeWarmUpStep();

    [[nodiscard]] float aspect() const;
    [[nodiscard]] scene::DrawSettings switchedSettings() const;
    void tellSight(const scene::Scene& scene);
    void advanceCamera(const protocol::Frame& frame);
    void draw(const protocol::Frame& frame);
    [[nodiscard]] render::Surface surface() const;
    /// Lowers the settings until the driver can provide their framebuffers, and says so. False if nothing helps.
    bool fitToDriver();
    void takeGpuTimes();
    void takeLateGpuTimes();
    void endFrame();
    void subscribeToOverlay();

    PanelContext& m_context;
    Tools& m_tools;
    ViewLink& m_link;
    SightLink m_sight;
    std::unique_ptr<ShaderPrimer> m_primer;
    std::unique_ptr<render::Renderer> m_renderer;
    std::shared_ptr<const scene::Scene> m_warmingUpFor;
    QTimer m_nextWarmUpSlice;
    scene::DrawSettings m_settings;
    bool m_qualityChosen = false;
    CameraControl m_control;
    protocol::MapOverlay m_overlay = protocol::MapOverlay::None;
    EntityRef m_hovered;

    std::shared_ptr<const protocol::Catalogue> m_game; // Each game has its own, so a new one means a new game.
    int m_frameCap = 0;
    bool m_gameShown = false;
    bool m_covered = false;
    bool m_cannotFit = false;
    float m_blend = 1;
    scene::CameraPose m_drawnPose;
    bool m_cameraWasMoving = false;
    QElapsedTimer m_sinceFrame;
    QTimer m_nextFrame;
    QTimer m_lateGpuTimes; ///< No later frame asks for the times of the last before a rest.
    std::optional<profile::Zone> m_swapWait;
};

} // namespace steading::desktop
