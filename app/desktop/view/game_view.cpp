#include "app/desktop/view/game_view.h"

#include "app/desktop/settings/stored_settings.h"
#include "app/desktop/view/overlays.h"
#include "app/desktop/view/shader_primer.h"
#include "app/desktop/view/surroundings_overlay.h"
#include "app/desktop/view/tools.h"
#include "game/base/enum_keys.h"
#include "game/profile/recorder.h"
#include "game/protocol/catalogue.h"
#include "game/protocol/hud_report.h"
#include "game/render/renderer.h"
#include "game/scene/culling/field_of_view.h"
#include "panels/profiler/view_link.h"
#include "panels/words/text.h"

#include <QDeadlineTimer>
#include <QGuiApplication>
#include <QOpenGLContext>
#include <QOpenGLFunctions>
#include <QScreen>
#include <QTransform>

#include <algorithm>
#include <iostream>

namespace steading::desktop {
namespace {

using Seconds = std::chrono::duration<float>;

float blendOf(const protocol::Frame& frame)
{
    if (frame.play.paused) {
        return 1;
    }
    const float age = Seconds(std::chrono::steady_clock::now() - frame.madeAt).count();
    return std::clamp(age * protocol::updatesPerSecond, 0.0F, 1.0F);
}

/// Makes them ask for less graphics memory: no more pixels than the window has, then each lower quality, then fewer
/// pixels. False when they are at their least.
bool stepDown(scene::DrawSettings& settings)
{
    if (settings.renderScale <= 1 && settings.quality != scene::Quality::Low) {
        settings.quality = static_cast<scene::Quality>(indexOf(settings.quality) - 1);
        return true;
    }
    const float before = settings.renderScale;
    settings.renderScale = before > 1 ? 1 : std::max(before / 2, scene::DrawSettings::leastRenderScale);
    return settings.renderScale < before;
}

} // namespace

GameView::GameView(PanelContext& context, Tools& tools, ViewLink& link, const play::WindowOptions& options)
    : m_context(context), m_tools(tools), m_link(link),
      m_sight([&context](const scene::Sight& sight) { context.send(protocol::Look{sight}); })
{
    setMinimumSize(480, 260);
    const std::string quality =
        options.quality.empty() ? storedSettings().value("view/quality").toString().toStdString() : options.quality;
    if (const auto named = enumFromKey<scene::Quality>(quality)) {
        m_settings.quality = *named;
        m_qualityChosen = true;
    }
    m_settings.renderScale =
        qBound(scene::DrawSettings::leastRenderScale, storedSettings().value("view/renderScale", 1).toFloat(),
               scene::DrawSettings::greatestRenderScale);
    m_settings.cull = options.cull;
    readFrameCap();
    m_sinceFrame.start();
    m_nextFrame.setSingleShot(true);
    m_nextFrame.setTimerType(Qt::PreciseTimer);
    m_lateGpuTimes.setInterval(std::chrono::milliseconds(100));
    m_lateGpuTimes.callOnTimeout(this, &GameView::takeLateGpuTimes);
    m_nextWarmUpSlice.setInterval(std::chrono::milliseconds(4));
    m_nextWarmUpSlice.callOnTimeout(this, &GameView::continueWarmUp);

    connect(&m_nextFrame, &QTimer::timeout, this, qOverload<>(&QWidget::update));
    connect(this, &QOpenGLWidget::frameSwapped, this, &GameView::endFrame);
    connect(&context, &PanelContext::published, this, &GameView::take);
    connect(&context, &PanelContext::lookAt, this, &GameView::lookAt);
    connect(&context.selection(), &Selection::changed, this, &GameView::wake);
    connect(&context.selection(), &Selection::changed, this, &GameView::subscribeToOverlay);
    connect(&tools, &Tools::chosen, this, &GameView::subscribeToOverlay);
    connect(&tools, &Tools::moved, this, &GameView::wake);
    connect(&link, &ViewLink::frameDrawn, &context, &PanelContext::frameDrawn);
    connect(&link, &ViewLink::redrawWanted, this, &GameView::wake);
    connect(&link, &ViewLink::cameraWanted, this, &GameView::jumpTo);
}

GameView::~GameView()
{
    if (context() != nullptr) {
        context()->disconnect(this);
    }
    releaseRenderer();
}

void GameView::initializeGL()
{
    connect(context(), &QOpenGLContext::aboutToBeDestroyed, this, &GameView::releaseRenderer);
    const render::Driver driver = render::Driver::current();
    if (!std::exchange(m_qualityChosen, true)) {
        m_settings.quality = driver.usualQuality();
    }
    emit deviceFound(toQString(driver.deviceName));
    beginWarmUp();
}

void GameView::releaseRenderer()
{
    m_lateGpuTimes.stop();
    m_nextWarmUpSlice.stop();
    makeCurrent();
    m_renderer.reset();
    doneCurrent();
}

void GameView::take(const protocol::Frame& frame)
{
    if (std::exchange(m_game, frame.catalogue) != frame.catalogue) {
        m_sight.startAfresh();
        m_link.restorePicture();
        if (context() != nullptr) {
            beginWarmUp();
        }
        m_control.camera().setMapSide(frame.scene->mapSide);
        jumpTo(scene::openingView(frame.scene->townCentre));
    }
    wake();
}

void GameView::beginWarmUp()
{
    m_gameShown = false;
    if (!m_context.frame()) {
        return;
    }
    m_warmingUpFor = m_context.frame()->scene;
    if (!m_renderer && !m_primer) {
        m_primer = std::make_unique<ShaderPrimer>(m_warmingUpFor->models, m_settings.quality);
    }
    m_nextWarmUpSlice.start();
}

void GameView::continueWarmUp()
{
    if (m_primer && !m_primer->finished()) {
        return;
    }
    m_primer.reset();
    endFrame();
    profile::beginIteration();
    makeCurrent();
    const QDeadlineTimer slice(std::chrono::milliseconds(25));
    bool more = true;
    while (more && !slice.hasExpired()) {
        more = takeWarmUpStep();
    }
    doneCurrent();
    profile::endIteration(profile::IterationKind::Task);
    if (!more) {
        m_nextWarmUpSlice.stop();
        m_warmingUpFor.reset();
        wake();
    }
}

bool GameView::takeWarmUpStep()
{
    if (!m_renderer) {
        return createRenderer();
    }
    return m_renderer->prepareNextShader(m_warmingUpFor->models, m_settings.quality) ||
           m_renderer->preloadSomeChunks(*m_warmingUpFor);
}

bool GameView::createRenderer()
{
    auto renderer = render::Renderer::create(m_settings.quality);
    if (!renderer) {
        emit failed(toQString(renderer.error().english()));
        return false;
    }
    m_renderer = *std::move(renderer);
    return fitToDriver();
}

bool GameView::worthDrawing() const
{
    if (m_warmingUpFor) {
        return false;
    }
    if (!m_gameShown || !m_renderer) {
        return true;
    }
    // In software a frame takes so long that typing in a dialog would lag, for the sake of mere scenery.
    const bool inTheWay =
        m_control.circling() && m_renderer->driver().isSoftware && QGuiApplication::modalWindow() != nullptr;
    return !m_covered && !inTheWay;
}

void GameView::wake()
{
    if (!m_nextFrame.isActive() && worthDrawing()) {
        const auto period =
            static_cast<qint64>(1000 / (m_frameCap > 0 ? m_frameCap : std::max(30.0, screen()->refreshRate())));
        m_nextFrame.start(static_cast<int>(std::max<qint64>(0, period - m_sinceFrame.elapsed())));
    }
}

void GameView::paintGL()
{
    const std::shared_ptr<const protocol::Frame> frame = m_context.frame();
    // Qt asks for a frame whenever something that lies over the view is painted.
    if (!frame || !m_renderer || (m_covered && !worthDrawing())) {
        const QColor backdrop = theme::colour(theme::Role::Backdrop);
        context()->functions()->glClearColor(backdrop.redF(), backdrop.greenF(), backdrop.blueF(), 1);
        context()->functions()->glClear(GL_COLOR_BUFFER_BIT);
        return;
    }
    endFrame(); // A frame that was drawn for a screenshot is never swapped.
    if (!m_warmingUpFor && !std::exchange(m_gameShown, true)) {
        QMetaObject::invokeMethod(this, &GameView::gameShown, Qt::QueuedConnection);
    }
    profile::beginIteration();
    advanceCamera(*frame);
    tellSight(*frame->scene);
    draw(*frame);
    m_swapWait.emplace(STEADING_SITE("swap wait"));
}

void GameView::advanceCamera(const protocol::Frame& frame)
{
    STEADING_ZONE("camera");
    // The time spent at rest must not count as movement.
    constexpr float longestStep = 0.25F;
    const float longest = m_cameraWasMoving ? longestStep : 1.0F / protocol::updatesPerSecond;
    const float seconds = std::min(static_cast<float>(m_sinceFrame.nsecsElapsed()) * 1e-9F, longest);
    m_sinceFrame.start();
    m_blend = blendOf(frame);
    m_control.advance(seconds, *frame.scene, m_blend);
    m_cameraWasMoving = m_control.moving();
    if (std::exchange(m_drawnPose, pose()) != pose()) {
        subscribeToOverlay();
        emit cameraMoved();
    }
}

void GameView::draw(const protocol::Frame& frame)
{
    if (!fitToDriver()) {
        return;
    }
    render::Shot shot{.camera = m_sight.poseToDraw(*frame.scene, pose(), aspect()),
                      .blend = m_blend,
                      .settings = switchedSettings(),
                      .overlay = overlayOf(frame, m_context.selection().entity(), shownOverlay())};
    shot.overlay.hovered = m_hovered;
    shot.settings.reducedMotion = theme::appearance().reducedMotion;
    m_tools.show(shot.overlay, frame);
    for (const CellPath& path : m_link.paths()) {
        markPath(shot.overlay.tool, path);
    }
    m_link.noteFrame(m_renderer->draw(*frame.scene, shot, surface()));
    takeGpuTimes();
}

float GameView::aspect() const
{
    return static_cast<float>(width()) / static_cast<float>(height());
}

scene::DrawSettings GameView::switchedSettings() const
{
    const std::shared_ptr<const protocol::Frame>& frame = m_context.frame();
    return m_link.applySwitches(m_settings, frame ? outlinedIn(*frame, m_context.selection().entity()) : EntityRef());
}

void GameView::tellSight(const scene::Scene& scene)
{
    // What is traced must be in the scene wherever it is. What the camera follows is in the picture anyway.
    const scene::DrawSettings settings = switchedSettings();
    scene::Sight sight{.aspect = aspect(), .followed = settings.traced ? settings.traced : m_control.followed()};
    if (settings.cull) {
        sight.cameras = {pose()};
        if (const auto frozen = m_renderer ? m_renderer->frozenCamera() : std::nullopt) {
            sight.cameras.push_back(*frozen);
        }
    }
    m_sight.tell(scene, sight, m_control.moving());
}

bool GameView::catchUpWithCamera()
{
    tellSight(*scene());
    return !m_warmingUpFor && covers(*scene(), pose(), aspect());
}

render::Surface GameView::surface() const
{
    const QSize pixels = size() * devicePixelRatioF();
    return {defaultFramebufferObject(), pixels.width(), pixels.height()};
}

/// The player's choice stays stored, since it may do in a smaller window or at the next start.
bool GameView::fitToDriver()
{
    scene::DrawSettings fitting = m_settings;
    bool fits = static_cast<bool>(m_renderer->prepare(fitting, surface()));
    const bool asChosen = fits;
    while (!fits && stepDown(fitting)) {
        fits = static_cast<bool>(m_renderer->prepare(fitting, surface()));
    }
    QString news;
    if (fits && !asChosen) {
        m_settings = fitting;
        news =
            tr("The graphics driver has no room for a picture this fine, so the quality or the render scale has been "
               "lowered.");
    } else if (!fits && !m_cannotFit) {
        news = tr("The graphics driver cannot draw a view of this size. Make the window smaller; the town is safe.");
    }
    m_cannotFit = !fits;
    if (!news.isEmpty()) {
        // Not while painting, and on standard error too, since a view that cannot be drawn may hide the notice.
        std::cerr << "steading: " << news.toStdString() << '\n';
        QTimer::singleShot(0, this, [this, news] { emit m_context.notify(news, Tone::Warning); });
    }
    return fits;
}

void GameView::takeGpuTimes()
{
    for (const scene::GpuTime& time : m_renderer->takeGpuTimes()) {
        m_link.noteGpuTime(time);
    }
    m_renderer->awaitsGpuTimes() ? m_lateGpuTimes.start() : m_lateGpuTimes.stop();
}

void GameView::takeLateGpuTimes()
{
    makeCurrent();
    takeGpuTimes();
    doneCurrent();
    emit m_link.lateGpuTimesCame();
}

void GameView::endFrame()
{
    if (!m_swapWait) {
        return;
    }
    m_swapWait.reset();
    const protocol::Frame& frame = *m_context.frame();
    profile::endIteration(profile::IterationKind::Frame,
                          {.firstTick = frame.play.tick.value,
                           .month = static_cast<std::int32_t>(frame.play.tick.value / ticksPerMonth),
                           .population = frame.hud->population,
                           .camera = recordedCamera(pose())});
    if (m_control.moving() || m_blend < 1) {
        wake();
    }
}

void GameView::jumpTo(const scene::CameraPose& pose)
{
    m_control.follow({});
    m_control.camera().jumpTo(pose);
    wake();
}

void GameView::glideTo(const scene::CameraPose& pose)
{
    m_control.follow({});
    m_control.camera().glideTo(pose);
    wake();
}

void GameView::lookAt(double cellX, double cellY)
{
    m_control.follow({});
    m_control.camera().lookAt({cellX, cellY});
    wake();
}

void GameView::goHome()
{
    if (scene() != nullptr) {
        glideTo(scene::openingView(scene()->townCentre));
    }
}

void GameView::chooseQuality(scene::Quality quality)
{
    m_settings.quality = quality;
    storedSettings().setValue("view/quality", toQString(enumKey(quality)));
    wake();
}

void GameView::chooseRenderScale(float scale)
{
    m_settings.renderScale = scale;
    storedSettings().setValue("view/renderScale", double{scale});
    wake();
}

void GameView::readFrameCap()
{
    m_frameCap = setting::frameCap.get();
}

protocol::MapOverlay GameView::shownOverlay() const
{
    const auto* kind = std::get_if<BuildingKind>(&m_tools.tool());
    if (kind == nullptr || !m_context.frame()) {
        return m_overlay;
    }
    const protocol::BuildingInfo& info = (*m_context.frame()->catalogue)[*kind];
    if (info.lode) {
        return protocol::MapOverlay::Lodes;
    }
    return m_overlay != protocol::MapOverlay::None ? m_overlay : overlayForPlacing(info);
}

void GameView::setOverlay(protocol::MapOverlay overlay)
{
    m_overlay = overlay;
    subscribeToOverlay();
}

void GameView::subscribeToOverlay()
{
    // The middle moves in steps, so that panning seldom asks for a new report.
    constexpr int step = 8;
    constexpr int reach = 64;
    const Cell middle = Cell::at(static_cast<int>(pose().x) / step * step, static_cast<int>(pose().y) / step * step);
    protocol::Subscriptions reports;
    if (const protocol::MapOverlay shown = shownOverlay(); shown != protocol::MapOverlay::None) {
        reports.add<protocol::OverlayReport>({shown, Area::around(middle, reach), m_context.selection().entity()});
    }
    m_context.setViewSubscriptions(std::move(reports));
}

void GameView::setHovered(EntityRef entity)
{
    if (std::exchange(m_hovered, entity) != entity) {
        wake();
    }
}

const scene::Scene* GameView::scene() const
{
    return m_context.frame() ? m_context.frame()->scene.get() : nullptr;
}

scene::Viewpoint GameView::viewpoint() const
{
    return scene::viewpointOf(pose(), *scene(), aspect());
}

scene::Ray GameView::rayThrough(QPointF position) const
{
    return viewpoint().rayThrough({position.x() / width(), position.y() / height()});
}

std::optional<QPointF> GameView::positionOf(glm::vec3 point) const
{
    const std::optional<glm::vec2> place = viewpoint().placeOf(point);
    return place ? std::optional(QPointF(double{place->x} * width(), double{place->y} * height())) : std::nullopt;
}

QImage GameView::lastPicture()
{
    if (!isValid()) {
        return {};
    }
    QImage picture(size() * devicePixelRatioF(), QImage::Format_RGBX8888);
    makeCurrent();
    context()->functions()->glReadPixels(0, 0, picture.width(), picture.height(), GL_RGBA, GL_UNSIGNED_BYTE,
                                         picture.bits());
    doneCurrent();
    return picture.transformed(QTransform::fromScale(1, -1)); // OpenGL's rows run from the bottom
}

} // namespace steading::desktop
