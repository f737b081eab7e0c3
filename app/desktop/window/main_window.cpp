#include "app/desktop/window/main_window.h"

#include "app/desktop/language.h"
#include "app/desktop/pictures.h"
#include "app/desktop/saves/load_dialog.h"
#include "app/desktop/saves/rescue_words.h"
#include "app/desktop/screens/help_dialog.h"
#include "app/desktop/screens/message_box.h"
#include "app/desktop/screens/new_town_dialog.h"
#include "app/desktop/settings/latin_shortcuts.h"
#include "app/desktop/settings/settings_dialog.h"
#include "app/desktop/settings/settings_file.h"
#include "app/desktop/settings/stored_appearance.h"
#include "app/desktop/settings/stored_settings.h"
#include "app/desktop/window/exposure.h"
#include "app/desktop/window/interface.h"
#include "app/desktop/window/window_parts.h"
#include "game/base/overloaded.h"
#include "game/play/files/saves_folder.h"
#include "game/profile/recording.h"
#include "panels/theme/icons.h"
#include "panels/words/text.h"

#include <QCloseEvent>
#include <QLoggingCategory>
#include <QMimeData>
#include <QScreen>
#include <QSurfaceFormat>

#include <algorithm>
#include <iostream>

namespace steading::desktop {
namespace {

constexpr QSize firstSize{1600, 900};

/// Any option about the game to be played skips the title screen.
bool opensOnTheTitle(const play::WindowOptions& options)
{
    const play::PlayOptions& play = options.play;
    return !options.startGiven && options.layout.empty() && !options.paused && play.script.empty() && play.ticks == 0 &&
           play.save.empty() && play.record.empty() && !play.json && !play.steward && play.start.map.empty() &&
           play.start.terrain.empty() && play.start.climate.empty() && play.start.difficulty.empty() &&
           play.start.disasters.empty() && play.start.heightmap.empty() && play.start.rulesFolder.empty() &&
           play.start.pressure.empty() && !play.start.noRewind;
}

play::WindowOptions withBackdrop(play::WindowOptions options)
{
    if (opensOnTheTitle(options)) {
        options.play.start = ScreenFlow::backdrop();
    }
    return options;
}

} // namespace

WindowParts::WindowParts(QMainWindow& window, const play::WindowOptions& options)
    : claim(Saving::folder()), game(withBackdrop(options), claim.ownFolder()),
      recorder(*game.worker().recording(), "window"), tools(game.context()),
      view(game.context(), tools, viewLink, options), input(view, tools, game.context().selection()),
      screens(window, game.context(), view, opensOnTheTitle(options) ? Screen::Title : Screen::Game),
      saving(window, game.context(), screens, [this] { return view.lastPicture(); }),
      olderFiles(window, game.context(), screens), speakers(game.context(), [this] { return view.pose(); }),
      autoPause(game.context()), pausing(window, game.context(), screens),
      problemReporting(window, game.context(), view)
{
    window.setCentralWidget(&view);
}

void MainWindow::prepareApplication()
{
    QCoreApplication::setApplicationName(QStringLiteral("steading"));
    QCoreApplication::setApplicationVersion(QStringLiteral(STEADING_VERSION));
    QCoreApplication::setAttribute(Qt::AA_ShareOpenGLContexts);
    keepDamagedSettings();
    // There is no video. Qt 6.8 would try every video driver as the sound starts, and print those that fail.
    qputenv("QT_FFMPEG_DECODING_HW_DEVICE_TYPES", ",");
    qputenv("QT_FFMPEG_ENCODING_HW_DEVICE_TYPES", ",");
    QLoggingCategory::setFilterRules(QStringLiteral("qt.multimedia.ffmpeg.info=false"));
    QSurfaceFormat format;
    format.setRenderableType(QSurfaceFormat::OpenGL); // left to choose, Qt takes OpenGL ES on NVIDIA's EGL
    format.setVersion(3, 3);
    format.setProfile(QSurfaceFormat::CoreProfile);
    format.setSwapInterval(setting::verticalSync.get() ? 1 : 0);
    QSurfaceFormat::setDefaultFormat(format);
    if (const int percent = setting::interfacePercent.get();
        percent > 100 && !qEnvironmentVariableIsSet("QT_SCALE_FACTOR")) {
        qputenv("QT_SCALE_FACTOR", QByteArray::number(std::min(percent, 200) / 100.0));
    }
}

MainWindow::MainWindow(const play::WindowOptions& options)
    : m_rulesFolder(options.play.start.rulesFolder), m_parts(std::make_unique<WindowParts>(*this, options))
{
    applyStoredAppearance();
    setWindowTitle(QStringLiteral("Steading"));
    setWindowIcon(theme::buildingIcon("cottage"));
    setAcceptDrops(true);
    takeFirstSize();
    new LatinShortcuts(*this);
    connect(&context(), &PanelContext::received, this, &MainWindow::receive);
    connect(&view(), &GameView::deviceFound, this,
            [this](const QString& name) { m_parts->game.worker().recording()->setGpuName(name.toStdString()); });
    connect(
        &view(), &GameView::failed, this,
        [this](const QString& why) {
            std::cerr << "steading: " << why.toStdString() << '\n';
            m_cannotDraw = true;
            closeUnasked();
        },
        Qt::QueuedConnection);
    if (options.play.script.empty()) {
        connect(&m_parts->screens, &ScreenFlow::arrived, this, &MainWindow::showStartupMessages,
                static_cast<Qt::ConnectionType>(Qt::QueuedConnection | Qt::SingleShotConnection));
    }
    m_interface = std::make_unique<Interface>(*this, *m_parts, layoutNamed(options.layout));
}

MainWindow::~MainWindow()
{
    // Qt would delete these last, but they use the parts until they are gone.
    qDeleteAll(findChildren<QDialog*>(Qt::FindDirectChildrenOnly));
}

PanelContext& MainWindow::context() const
{
    return m_parts->game.context();
}

GameView& MainWindow::view() const
{
    return m_parts->view;
}

void MainWindow::takeFirstSize()
{
    if (restoreGeometry(storedSettings().value("window/geometry").toByteArray())) {
        return;
    }
    // Only the window manager knows how much its frame takes, so on a small screen it is left to fit the window.
    constexpr QSize anyFrame{20, 60};
    const QSize room = screen()->availableSize();
    resize(firstSize.boundedTo(room));
    if ((firstSize + anyFrame).boundedTo(room) != firstSize + anyFrame) {
        setWindowState(Qt::WindowMaximized);
    }
}

/// Reports problems with the player's files, and then offers to recover from a crash.
void MainWindow::showStartupMessages()
{
    QStringList troubles = takeSettingsTroubles();
    if (const QString trouble = m_parts->claim.trouble(); !trouble.isEmpty()) {
        troubles << trouble;
    }
    if (m_parts->claim.isShared()) {
        m_interface->say(tr("Another Steading window is open. This one keeps its own quick saves and autosaves."));
    }
    const auto offerRecovery = [this] { m_parts->saving.offerRecovery(m_parts->claim.leftByCrashes()); };
    if (troubles.isEmpty()) {
        offerRecovery();
    } else {
        connect(warn(*this, troubles.join(QStringLiteral("\n\n"))), &QDialog::finished, this, offerRecovery);
    }
}

void MainWindow::start(protocol::StartOptions options, std::optional<Layout> layout)
{
    if (options.load.empty()) {
        options.rulesFolder = m_rulesFolder;
    }
    m_parts->saving.whenSafe([this, options, layout] {
        m_interface->openNextGameIn(layout);
        m_parts->screens.start(protocol::StartGame{options});
    });
}

void MainWindow::found(const protocol::StartOptions& options)
{
    start(options, m_parts->screens.backdropOnly() ? std::optional(Layout::Play) : std::nullopt);
}

void MainWindow::askForNewTown()
{
    desktop::askForNewTown(*this, m_rulesFolder, [this](const protocol::StartOptions& options) { found(options); });
}

void MainWindow::askForScenario()
{
    desktop::askForScenario(*this, m_rulesFolder, [this](const protocol::StartOptions& options) { found(options); });
}

void MainWindow::browseSaves()
{
    auto* dialog = new LoadDialog(Saving::folder(), play::describeSave, this);
    connect(dialog, &LoadDialog::chosen, this, [this](const protocol::StartOptions& options) { start(options); });
    connect(dialog, &LoadDialog::chosenToProfile, this,
            [this](const protocol::StartOptions& options) { start(options, Layout::Profile); });
    connect(dialog, &QDialog::finished, this, [this] { m_interface->lookForLastPlayed(); });
    dialog->open();
}

void MainWindow::continueLast()
{
    if (const auto save = Saving::lastPlayed()) {
        start({.load = save->file});
    } else {
        m_interface->lookForLastPlayed();
    }
}

void MainWindow::showSettings()
{
    auto* dialog = new SettingsDialog(*this, *m_parts, m_interface->keys());
    // Queued, because the dialog must be done with the keys before they go.
    connect(
        dialog, &SettingsDialog::languageChosen, this,
        [this, dialog](const QString& code) {
            delete dialog;
            applyLanguage(code);
            rebuildInterface();
            showSettings();
        },
        Qt::QueuedConnection);
    connect(
        dialog, &SettingsDialog::appearanceChosen, this, [this](const QString& control) { changeAppearance(control); },
        Qt::QueuedConnection);
    dialog->open();
}

void MainWindow::changeAppearance(const QString& controlUsed)
{
    delete findChild<SettingsDialog*>();
    applyStoredAppearance();
    rebuildInterface();
    view().wake();
    showSettings();
    findChild<SettingsDialog*>()->returnTo(controlUsed);
}

void MainWindow::showHelp()
{
    desktop::showHelp(*this, m_interface->keys());
}

void MainWindow::leaveForTitle()
{
    m_parts->saving.whenSafe([this] { m_parts->screens.returnToTitle(); });
}

void MainWindow::rebuildInterface()
{
    m_interface->layouts().remember();
    const Layout layout = m_interface->layouts().current();
    m_interface.reset();
    m_interface = std::make_unique<Interface>(*this, *m_parts,
                                              m_parts->screens.backdropOnly() ? std::nullopt : std::optional(layout));
}

void MainWindow::receive(const protocol::Notification& message)
{
    std::visit(Overloaded{
                   [this](const protocol::GameStarted& /*started*/) {
                       m_parts->tools.choose({});
                       context().selection().reset();
                       context().timeRange().clear();
                   },
                   [this](const protocol::MoveCamera& move) {
                       scene::CameraPose pose = view().pose();
                       pose.x = static_cast<float>(move.x);
                       pose.y = static_cast<float>(move.y);
                       pose.zoom = static_cast<float>(move.zoom.value_or(pose.zoom));
                       pose.yaw = static_cast<float>(move.yaw.value_or(pose.yaw));
                       view().jumpTo(pose);
                   },
                   [this](const protocol::TakeScreenshot& request) { takeScreenshot(request.file); },
                   [this](const protocol::Rescued& rescued) { showRescue(rescued); },
                   [this](const protocol::Quit& /*quit*/) { closeUnasked(); },
                   [](const auto& /*other*/) {},
               },
               message);
}

void MainWindow::takeScreenshot(const std::string& file)
{
    // The script waits, and time with it, while the panels are sent their reports and are laid out.
    constexpr std::chrono::milliseconds settling(300);
    const bool arrived = m_parts->screens.screen() == Screen::Game || isOutOfSight(*this);
    view().catchUpWithCamera();
    QTimer::singleShot(settling, this, [this, file, arrived] {
        if (!arrived || !view().catchUpWithCamera()) {
            takeScreenshot(file);
            return;
        }
        m_parts->screens.endFade();
        context().presentNow();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
        const Result<> written = writePicture(file, grab().toImage());
        context().send(protocol::ScreenshotTaken{written ? Error{} : written.error()});
    });
}

void MainWindow::showRescue(const protocol::Rescued& rescued)
{
    QMessageBox* box = warn(*this, rescueText(rescued));
    box->setTextInteractionFlags(Qt::TextSelectableByMouse);
    if (!rescued.goesOn) {
        connect(box, &QDialog::finished, this, &MainWindow::closeUnasked, Qt::QueuedConnection);
    }
}

void MainWindow::closeUnasked()
{
    m_mayClose = true;
    close();
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    if (!m_mayClose) {
        event->ignore();
        m_parts->saving.whenSafe(
            [this] { QMetaObject::invokeMethod(this, &MainWindow::closeUnasked, Qt::QueuedConnection); });
        return;
    }
    m_interface->layouts().remember();
    storedSettings().setValue("window/geometry", saveGeometry());
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    const QList<QUrl> files = event->mimeData()->urls();
    event->setAccepted(files.size() == 1 && files.first().isLocalFile() && !m_parts->screens.busy());
}

void MainWindow::dropEvent(QDropEvent* event)
{
    start({.load = event->mimeData()->urls().first().toLocalFile().toStdString()});
}

play::ExitStatus MainWindow::finish()
{
    const play::ExitStatus status = m_parts->game.worker().finish();
    return m_cannotDraw ? play::ExitStatus::MachineLacks : status;
}

} // namespace steading::desktop
