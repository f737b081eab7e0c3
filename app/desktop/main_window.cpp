#include "app/desktop/main_window.h"

#include "app/desktop/game_link.h"
#include "app/desktop/hud/hud.h"
#include "app/desktop/layouts.h"
#include "app/desktop/lookout.h"
#include "app/desktop/menus.h"
#include "app/desktop/saving.h"
#include "app/desktop/screens/cover.h"
#include "app/desktop/screens/dialogs.h"
#include "app/desktop/screens/settings_dialog.h"
#include "app/desktop/sound/speakers.h"
#include "app/desktop/stored_settings.h"
#include "app/desktop/testing/reporting.h"
#include "app/desktop/view/game_view.h"
#include "app/desktop/view/tools.h"
#include "app/desktop/view/view_input.h"
#include "game/base/overloaded.h"
#include "game/profile/recorder.h"
#include "game/profile/recording.h"
#include "game/runtime/saves_folder.h"
#include "panels/inspector/inspector_panels.h"
#include "panels/models/icons.h"
#include "panels/models/text.h"
#include "panels/models/words.h"
#include "panels/profiler/profiler_panels.h"
#include "panels/profiler/view_link.h"
#include "panels/timeline/timeline_panels.h"
#include "panels/town/town_panels.h"

#include <QCloseEvent>
#include <QDockWidget>
#include <QImageWriter>
#include <QMenuBar>
#include <QMimeData>
#include <QScreen>
#include <QShortcut>
#include <QSurfaceFormat>

#include <algorithm>
#include <iostream>

namespace steading::desktop {
namespace {

constexpr QSize firstSize{1600, 900};

/// Any argument that speaks of the game to be played goes straight to it.
bool opensOnTheTitle(const runtime::WindowOptions& options)
{
    const runtime::PlayOptions& play = options.play;
    return !options.startGiven && options.layout.empty() && !options.paused && play.script.empty() && play.ticks == 0 &&
           play.save.empty() && play.record.empty() && !play.json && !play.steward && play.start.map.empty() &&
           play.start.terrain.empty() && play.start.climate.empty() && play.start.difficulty.empty() &&
           play.start.disasters.empty() && play.start.heightmap.empty() && play.start.rulesFolder.empty();
}

runtime::WindowOptions withBackdrop(runtime::WindowOptions options)
{
    if (opensOnTheTitle(options)) {
        options.play.start.town = "medium";
    }
    return options;
}

std::optional<protocol::SavedGame> newestSave()
{
    const std::vector<protocol::SavedGame> saves = runtime::listSaves(Saving::folder());
    const auto found = std::ranges::find_if(saves, [](const protocol::SavedGame& save) { return save.error.empty(); });
    return found != saves.end() ? std::optional(*found) : std::nullopt;
}

} // namespace

/// In the order in which they depend on each other.
struct MainWindow::Parts {
    Parts(MainWindow& window, const runtime::WindowOptions& options)
        : game(withBackdrop(options), Saving::folder()), recorder(*game.worker().recording(), "window"),
          tools(game.context()), view(new GameView(game.context(), tools, viewLink, options)), layouts(window),
          saving(window, game.context(), [this] { return view->lastPicture(); }), lookout(game.context())
    {
        PanelContext& context = game.context();
        window.setCentralWidget(view);
        input.emplace(*view, tools, context.selection());
        layouts.add(townPanels(context), Layout::Play);
        layouts.add(profilerPanels(context, game.worker().recording(), viewLink), Layout::Profile);
        layouts.add(inspectorPanels(context), Layout::Test);
        layouts.add(timelinePanels(context), Layout::Test);
        layouts.add({stagingPanel(context)}, Layout::Test);
        speakers.emplace(context, [this] { return view->pose(); }).setParent(&window);
        menus.emplace(window, context, *view, tools, layouts, saving, lookout);
        hud.emplace(context, *view, tools, layouts, Hud::Menus{menus->all(), menus->overlays()});
        reporting.emplace(window, context, *view, menus->help());
        cover = new Cover(*view);
    }

    GameLink game;
    profile::Recorder recorder;
    ViewLink viewLink;
    Tools tools;
    GameView* view;
    Layouts layouts;
    Saving saving;
    std::optional<Speakers> speakers;
    Lookout lookout;
    std::optional<ViewInput> input;
    std::optional<Menus> menus;
    std::optional<Hud> hud;
    std::optional<Reporting> reporting;
    Cover* cover = nullptr;
};

void MainWindow::prepareApplication()
{
    QCoreApplication::setApplicationName(QStringLiteral("steading"));
    QCoreApplication::setApplicationVersion(QStringLiteral(STEADING_VERSION));
    QCoreApplication::setAttribute(Qt::AA_ShareOpenGLContexts);
    QSurfaceFormat format;
    format.setVersion(3, 3);
    format.setProfile(QSurfaceFormat::CoreProfile);
    format.setSwapInterval(setting::verticalSync.get() ? 1 : 0);
    QSurfaceFormat::setDefaultFormat(format);
    if (const int percent = setting::interfacePercent.get();
        percent > 100 && !qEnvironmentVariableIsSet("QT_SCALE_FACTOR")) {
        qputenv("QT_SCALE_FACTOR", QByteArray::number(std::min(percent, 200) / 100.0));
    }
}

MainWindow::MainWindow(const runtime::WindowOptions& options)
    : m_options(options), m_parts(std::make_unique<Parts>(*this, options)), m_backdropOnly(opensOnTheTitle(options))
{
    setWindowTitle(QStringLiteral("Steading"));
    setWindowIcon(theme::buildingIcon("cottage"));
    setAcceptDrops(true);
    if (!restoreGeometry(storedSettings().value("window/geometry").toByteArray())) {
        resize(firstSize.boundedTo(screen()->availableSize()));
    }
    connect(&context(), &PanelContext::received, this, &MainWindow::receive);
    connect(&context(), &PanelContext::reveal, &m_parts->layouts, &Layouts::reveal);
    connect(&m_parts->layouts, &Layouts::switched, this, [this](Layout layout) {
        menuBar()->setVisible(layout != Layout::Play);
        m_parts->lookout.setForecasting(layout == Layout::Play);
        view().setFocus();
    });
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
    connectScreens();
    addKeys();
    applyStoredKeys(*this);

    menuBar()->hide();
    if (!m_backdropOnly) {
        m_parts->layouts.switchTo(layoutNamed(options.layout).value_or(Layouts::lastUsed()));
    }
    enter(Screen::Loading);
}

MainWindow::~MainWindow()
{
    // Qt would delete these last, but they use the parts until they are gone.
    m_parts->hud.reset();
    m_parts->input.reset();
    qDeleteAll(findChildren<QDockWidget*>(Qt::FindDirectChildrenOnly));
    delete m_parts->view;
}

PanelContext& MainWindow::context() const
{
    return m_parts->game.context();
}

GameView& MainWindow::view() const
{
    return *m_parts->view;
}

void MainWindow::connectScreens()
{
    Saving& saving = m_parts->saving;
    Cover* cover = m_parts->cover;
    connect(&saving, &Saving::starting, this, [this] { enter(Screen::Loading); });
    connect(&view(), &GameView::gameShown, this, [this] {
        enter(m_backdropOnly ? Screen::Title : Screen::Game);
        if (m_options.play.script.empty()) {
            m_parts->saving.offerRecovery();
        }
    });
    connect(cover, &Cover::quitWanted, this, &QWidget::close);
    connect(cover, &Cover::settingsWanted, this, [this] { showSettings(*this, [this] { view().readFrameCap(); }); });
    connect(cover, &Cover::loadWanted, &saving, &Saving::browse);
    connect(cover, &Cover::newTownWanted, this, [this, &saving] {
        askForNewTown(*this, [&saving](const protocol::StartOptions& options) { saving.start(options); });
    });
    connect(cover, &Cover::continueWanted, this, [&saving] {
        if (const auto save = newestSave()) {
            saving.start({.load = save->file});
        }
    });
}

void MainWindow::addKeys()
{
    const auto openMenu = [this] {
        if (m_screen == Screen::Game) {
            m_parts->menus->all().popup(view().mapToGlobal(QPoint(8, 58)));
        }
    };
    connect(new QShortcut(Qt::Key_F10, this), &QShortcut::activated, this, openMenu);
    connect(new QShortcut(Qt::Key_Escape, this), &QShortcut::activated, this, [this, openMenu] {
        if (m_screen != Screen::Game) {
            return;
        }
        if (context().frame()->play.seekProgress) {
            context().send(protocol::CancelSeek{});
        } else if (!m_parts->hud->backOut() && view().hasFocus()) {
            openMenu();
        }
        view().setFocus();
    });
}

void MainWindow::enter(Screen screen)
{
    m_screen = screen;
    const bool playing = screen == Screen::Game;
    m_parts->hud->setVisible(playing);
    m_parts->menus->setPlaying(playing);
    m_parts->saving.setPlaying(!m_backdropOnly);
    view().control().setCircling(screen == Screen::Title);
    if (screen == Screen::Loading) {
        m_parts->cover->showLoading();
    } else if (screen == Screen::Title) {
        const auto save = newestSave();
        m_parts->cover->showTitle(save ? tr("Last played: %1\n%2").arg(toQString(save->townName), dateText(save->tick))
                                       : QString());
        view().wake();
    } else {
        m_parts->cover->hide();
        view().setFocus();
    }
}

void MainWindow::receive(const protocol::Message& message)
{
    std::visit(Overloaded{
                   [this](const protocol::GameStarted& /*started*/) {
                       context().selection().reset();
                       context().timeRange().clear();
                       if (std::exchange(m_gameStarted, true) && std::exchange(m_backdropOnly, false)) {
                           m_parts->layouts.switchTo(Layouts::lastUsed());
                       }
                   },
                   [this](const protocol::Failure& failure) {
                       // A game that could not be started leaves the last one as it was.
                       if (m_screen == Screen::Loading && m_gameStarted) {
                           enter(m_backdropOnly ? Screen::Title : Screen::Game);
                       }
                       m_parts->cover->setTrouble(gameText(failure.text));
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
                   [this](const protocol::Quit& /*quit*/) { closeUnasked(); },
                   [](const auto& /*other*/) {},
               },
               message);
}

void MainWindow::takeScreenshot(const std::string& file)
{
    // The script waits, and time with it, while the panels are sent their reports and are laid out.
    constexpr std::chrono::milliseconds settling(300);
    QTimer::singleShot(settling, this, [this, file] {
        if (m_screen != Screen::Game && !isMinimized()) {
            takeScreenshot(file);
            return;
        }
        context().presentNow();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
        QImageWriter writer(toQString(file), "png");
        const bool written = writer.write(grab().toImage());
        context().send(
            protocol::ScreenshotTaken{written ? std::string() : file + ": " + writer.errorString().toStdString()});
    });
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
    m_parts->layouts.remember();
    storedSettings().setValue("window/geometry", saveGeometry());
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    const QList<QUrl> files = event->mimeData()->urls();
    event->setAccepted(files.size() == 1 && files.first().isLocalFile());
}

void MainWindow::dropEvent(QDropEvent* event)
{
    m_parts->saving.start({.load = event->mimeData()->urls().first().toLocalFile().toStdString()});
}

runtime::ExitStatus MainWindow::finish()
{
    const runtime::ExitStatus status = m_parts->game.worker().finish();
    return m_cannotDraw ? runtime::ExitStatus::MachineLacks : status;
}

} // namespace steading::desktop
