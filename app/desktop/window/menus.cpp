#include "app/desktop/window/menus.h"

#include "app/desktop/goals/achievements_dialog.h"
#include "app/desktop/goals/steward_question.h"
#include "app/desktop/hud/status_plates.h"
#include "app/desktop/pictures.h"
#include "app/desktop/sound/sound_dialog.h"
#include "app/desktop/view/kept_views.h"
#include "app/desktop/view/placing/tool_commands.h"
#include "app/desktop/window/layouts.h"
#include "app/desktop/window/main_window.h"
#include "app/desktop/window/window_parts.h"
#include "panels/theme/icons.h"
#include "panels/timeline/script_dialog.h"

#include <QActionGroup>
#include <QDateTime>
#include <QDir>
#include <QMenuBar>
#include <QStandardPaths>

namespace steading::desktop {

using protocol::Direction;
using protocol::StepUnit;

namespace {

/// Routes, regions and claims, which end the menu.
constexpr int testersOverlays = 3;

void keepFromPlayers(const QList<QAction*>& actions, Layouts& layouts)
{
    for (QAction* action : actions) {
        QObject::connect(&layouts, &Layouts::switched, action,
                         [action](Layout layout) { action->setVisible(layout != Layout::Play); });
    }
}

} // namespace

Menus::Menus(MainWindow& window, WindowParts& parts, Layouts& layouts)
    : m_window(window), m_context(window.context()), m_view(parts.view), m_all(new QMenu(&window))
{
    addGameMenu(parts.saving, parts.olderFiles, layouts);
    addOrdersMenu(parts.tools);
    addTimeMenu(parts.autoPause);
    addViewMenu(parts.speakers);
    addWindowMenu(layouts);
    keepFromPlayers(m_overlays->actions().last(testersOverlays), layouts);
    QMenu& help = addMenu(tr("&Help"));
    m_help = &help;
    add(help, "help", tr("How to play"), Qt::Key_F1, [this] { m_window.showHelp(); }, Needs::Nothing);
    add(help, "book", tr("Guide to goods and buildings"), Qt::Key_G,
        [&layouts] { layouts.toggle(QStringLiteral("guide")); });
}

Menus::~Menus()
{
    delete m_all;
}

void Menus::setPlaying(bool playing)
{
    for (const auto& [action, needs] : m_needy) {
        action->setEnabled(playing && !(needs == Needs::ThePast && play().noRewind));
    }
}

void Menus::addGameMenu(Saving& saving, OlderFiles& olderFiles, Layouts& layouts)
{
    QMenu& menu = addMenu(tr("&Game"));
    add(menu, "home", tr("New town…"), QKeySequence::New, [this] { m_window.askForNewTown(); }, Needs::Nothing);
    add(menu, "flag", tr("Scenarios…"), {}, [this] { m_window.askForScenario(); }, Needs::Nothing);
    add(menu, "open", tr("Load…"), QKeySequence::Open, [this] { m_window.browseSaves(); }, Needs::Nothing);
    menu.addSeparator();
    add(menu, "save", tr("Save"), QKeySequence::Save, [&saving] { saving.save(); });
    add(menu, {}, tr("Save as…"), Qt::CTRL | Qt::SHIFT | Qt::Key_S, [&saving] { saving.saveAs(); });
    add(menu, {}, tr("Quick save"), Qt::Key_F5, [&saving] { saving.quickSave(); });
    add(menu, {}, tr("Quick load"), Qt::Key_F9, [&saving] { saving.quickLoad(); });
    add(menu, "export", tr("Export a replay…"), {}, [&saving] { saving.exportReplay(); });
    keepFromPlayers(
        {add(menu, {}, tr("Export or shrink as a script…"), {}, [this] { showScriptDialog(m_window, m_context); })},
        layouts);
    add(menu, {}, tr("Take up this release's rules…"), {}, [&olderFiles] { olderFiles.offerRules(); });
    addOptions(menu, tr("Autosave"),
               {{tr("Never"), 0}, {tr("Every minute"), 1}, {tr("Every 5 minutes"), 5}, {tr("Every 15 minutes"), 15}},
               Saving::autosaveMinutes, [&saving](int minutes) { saving.setAutosaveMinutes(minutes); });
    menu.addSeparator();
    add(menu, "settings", tr("Settings…"), {}, [this] { m_window.showSettings(); }, Needs::Nothing);
    add(menu, "star", tr("Achievements…"), {}, [this] { showAchievements(m_window, m_context); });
    add(menu, "back", tr("Back to the title screen"), {}, [this] { m_window.leaveForTitle(); });
    add(menu, {}, tr("Quit"), Qt::CTRL | Qt::Key_Q, [this] { m_window.close(); }, Needs::Nothing);
}

void Menus::addOrdersMenu(Tools& tools)
{
    QMenu& menu = addMenu(tr("&Orders"));
    // Only the game knows whether there is anything to revise: the newest frame may be older than the last key.
    const auto revising = [this](auto request, const QString& nothingToDo) {
        return [this, request, nothingToDo] {
            const auto onFailure = [this, nothingToDo](const QString& why) {
                if (why.isEmpty()) {
                    emit m_context.notify(nothingToDo, Tone::Plain);
                }
            };
            m_revision = m_context.ask(request, [](const protocol::UndoAnswer& /*answer*/) {}, onFailure);
        };
    };
    add(menu, "undo", tr("Take back the last order"), QKeySequence::Undo,
        revising(protocol::Undo{}, tr("There is no order to take back.")));
    add(menu, "redo", tr("Give it again"), {}, revising(protocol::Redo{}, tr("No order has been taken back.")))
        ->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
    menu.addSeparator();
    for (const ToolCommand& command : toolCommands(tools)) {
        add(menu, command.icon, command.name, command.key, command.act);
    }
    menu.addSeparator();
    add(menu, "help", tr("Ask the steward what to do next"), Qt::Key_H,
        [this] { emit m_context.reveal(QStringLiteral("adviser")); });
    QAction* steward = add(menu, {}, tr("Let the steward run the town"), {},
                           [this] { setSteward(m_window, m_context, !play().steward); });
    QAction* checking = add(menu, {}, tr("Check invariants while playing"), {},
                            [this] { m_context.send(protocol::SetChecking{!play().checking}); });
    steward->setCheckable(true);
    checking->setCheckable(true);
    connect(&menu, &QMenu::aboutToShow, this, [this, steward, checking] {
        steward->setChecked(play().steward);
        checking->setChecked(play().checking);
    });
}

void Menus::addTimeMenu(AutoPause& autoPause)
{
    QMenu& menu = addMenu(tr("&Time"));
    const auto sending = [this](protocol::Request request) {
        return [this, request = std::move(request)] { m_context.send(request); };
    };
    m_pause = add(menu, "pause", tr("Pause or play"), Qt::Key_Space, [&autoPause] { autoPause.pauseOrPlay(); });
    m_pause->setAutoRepeat(false);
    add(menu, "play_back", tr("Play backwards"), Qt::SHIFT | Qt::Key_Space,
        sending(protocol::Play{Direction::Backward}), Needs::ThePast);
    int key = Qt::Key_1;
    for (const std::int32_t speed : speeds) {
        const QString name = speed == protocol::unlimitedSpeed ? tr("As fast as it can go") : tr("Speed %1").arg(speed);
        add(menu, {}, name, key++, [this, speed] {
            m_context.send(protocol::SetSpeed{speed});
            m_context.send(protocol::Play{});
        });
    }
    menu.addSeparator();
    add(menu, "summer", tr("Hurry to the next season"), Qt::Key_N, [&autoPause] { autoPause.skipToNextSeason(); });
    add(menu, "bell", tr("Hurry to the next notice"), Qt::Key_M, [&autoPause] { autoPause.skipToNextNotice(); });
    menu.addSeparator();
    add(menu, "step", tr("Step a tick"), Qt::Key_Period, sending(protocol::Step{StepUnit::Tick}));
    add(menu, "step_back", tr("Step a tick back"), Qt::Key_Comma,
        sending(protocol::Step{StepUnit::Tick, Direction::Backward}), Needs::ThePast);
    add(menu, {}, tr("Step an update"), Qt::CTRL | Qt::Key_Period, sending(protocol::Step{StepUnit::Update}));
    add(menu, {}, tr("Step an update back"), Qt::CTRL | Qt::Key_Comma,
        sending(protocol::Step{StepUnit::Update, Direction::Backward}), Needs::ThePast);
    add(menu, {}, tr("Step a drawn frame"), Qt::ALT | Qt::Key_Period, sending(protocol::Step{StepUnit::Frame}));
    add(menu, {}, tr("Step a drawn frame back"), Qt::ALT | Qt::Key_Comma,
        sending(protocol::Step{StepUnit::Frame, Direction::Backward}), Needs::ThePast);
    add(menu, "fast", tr("Skip a month"), Qt::Key_BracketRight, sending(protocol::Step{StepUnit::Month}));
    add(menu, "fast_back", tr("Go back a month"), Qt::Key_BracketLeft,
        sending(protocol::Step{StepUnit::Month, Direction::Backward}), Needs::ThePast);
}

void Menus::addViewMenu(Speakers& speakers)
{
    using enum protocol::MapOverlay;
    QMenu& menu = addMenu(tr("&View"));
    add(menu, "town", tr("Back to the town"), Qt::Key_Home, [this] { m_view.goHome(); });
    add(menu, "eye", tr("Follow the selection"), Qt::Key_F, [this] {
        if (!m_context.selection().entity()) {
            emit m_context.notify(tr("Click someone first, and the camera can follow them."), Tone::Plain);
        }
        m_view.control().follow(m_context.selection().entity());
        m_view.wake();
    });
    const auto overlay = [](const QString& name, protocol::MapOverlay kind) {
        return Option{name, static_cast<int>(kind)};
    };
    addPlaces(*menu.addMenu(tr("Places")));
    m_overlays = addOptions(
        menu, tr("Overlay"),
        {overlay(tr("No overlay"), None), overlay(tr("Work radius"), WorkRadius),
         overlay(tr("Walking time"), WalkingTime), overlay(tr("Soil"), Soil), overlay(tr("Lodes"), Lodes),
         overlay(tr("Happiness"), Happiness), overlay(tr("Standing"), Standing), overlay(tr("Fire cover"), FireCover),
         overlay(tr("Flood risk"), Flood), overlay(tr("Wear"), Wear), overlay(tr("Beauty"), Beauty),
         overlay(tr("Smoke"), Smoke), overlay(tr("Stench"), Stench), overlay(tr("Noise"), Noise),
         overlay(tr("Routes"), Routes), overlay(tr("Regions"), Regions), overlay(tr("Claims"), Claims)},
        [this] { return static_cast<int>(m_view.overlay()); },
        [this](int kind) { m_view.setOverlay(static_cast<protocol::MapOverlay>(kind)); });
    menu.addSeparator();
    addPictureOptions(menu);
    add(menu, {}, tr("Sound…"), {}, [this, &speakers] { showSoundDialog(m_window, speakers); }, Needs::Nothing);
    add(
        menu, {}, tr("Full screen"), Qt::Key_F11,
        [this] { m_window.setWindowState(m_window.windowState() ^ Qt::WindowFullScreen); }, Needs::Nothing);
    add(menu, "camera", tr("Take a screenshot"), Qt::Key_F12, [this] { saveScreenshot(); });
}

void Menus::addPlaces(QMenu& menu)
{
    for (const Qt::Key key : {Qt::Key_7, Qt::Key_8, Qt::Key_9}) {
        const int number = key - Qt::Key_0;
        QAction* keep = add(menu, "bookmark", tr("Keep this view as %1").arg(number), Qt::CTRL | key, [this, number] {
            keepView(*m_context.frame(), number, m_view.pose());
            emit m_context.notify(tr("This view is kept as %1.").arg(number), Tone::Plain);
        });
        add(menu, {}, tr("Go to view %1").arg(number), key, [this, number, keep] {
            if (const std::optional<scene::CameraPose> pose = keptView(*m_context.frame(), number)) {
                m_view.glideTo(*pose);
            } else {
                emit m_context.notify(tr("No view is kept as %1 yet. Press %2 to keep this one.")
                                          .arg(number)
                                          .arg(keep->shortcut().toString(QKeySequence::NativeText)),
                                      Tone::Plain);
            }
        });
    }
}

void Menus::addPictureOptions(QMenu& menu)
{
    addOptions(
        menu, tr("Quality"), {{tr("Low"), 0}, {tr("Medium"), 1}, {tr("High"), 2}},
        [this] { return static_cast<int>(m_view.settings().quality); },
        [this](int quality) { m_view.chooseQuality(static_cast<scene::Quality>(quality)); });
    std::vector<Option> scales;
    for (const int percent : {50, 75, 100, 150, 200}) {
        scales.push_back({tr("%1%").arg(percent), percent});
    }
    addOptions(
        menu, tr("Render scale"), scales, [this] { return qRound(m_view.settings().renderScale * 100); },
        [this](int percent) { m_view.chooseRenderScale(static_cast<float>(percent) / 100); });
}

void Menus::addWindowMenu(Layouts& layouts)
{
    QMenu& menu = addMenu(tr("&Window"));
    add(menu, "play", tr("Play layout"), Qt::Key_F2, [&layouts] { layouts.switchTo(Layout::Play); });
    add(menu, "gauge", tr("Profile layout"), Qt::Key_F3, [&layouts] { layouts.switchTo(Layout::Profile); });
    add(menu, "flask", tr("Test layout"), Qt::Key_F4, [&layouts] { layouts.switchTo(Layout::Test); });
    add(menu, {}, tr("Reset layout"), {}, [&layouts] { layouts.reset(); });
    for (const Layout home : {Layout::Play, Layout::Profile, Layout::Test}) {
        menu.addSeparator();
        menu.addActions(layouts.dockActions(home));
    }
}

QMenu& Menus::addMenu(const QString& name)
{
    QMenu* menu = m_all->addMenu(name);
    m_window.menuBar()->addMenu(menu);
    return *menu;
}

QAction* Menus::add(QMenu& menu, std::string_view icon, const QString& name, const QKeySequence& key,
                    const std::function<void()>& act, Needs needs)
{
    QAction* action = menu.addAction(icon.empty() ? QIcon() : theme::icon(icon, theme::Role::Muted), name);
    action->setShortcut(key);
    connect(action, &QAction::triggered, this, act);
    // A hidden menu bar's keys are dead, unless the window has the action too.
    m_window.addAction(action);
    if (needs != Needs::Nothing) {
        m_needy.emplace_back(action, needs);
    }
    return action;
}

QMenu* Menus::addOptions(QMenu& menu, const QString& name, const std::vector<Option>& options,
                         const std::function<int()>& current, const std::function<void(int)>& choose)
{
    QMenu* submenu = menu.addMenu(name);
    auto* group = new QActionGroup(submenu);
    for (const Option& option : options) {
        QAction* action = group->addAction(submenu->addAction(option.name));
        action->setCheckable(true);
        connect(action, &QAction::triggered, submenu, [choose, value = option.value] { choose(value); });
        connect(submenu, &QMenu::aboutToShow, action,
                [action, current, value = option.value] { action->setChecked(current() == value); });
    }
    return submenu;
}

protocol::PlayReport Menus::play() const
{
    return m_context.frame() ? m_context.frame()->play : protocol::PlayReport{};
}

void Menus::saveScreenshot()
{
    const QDir folder(QStandardPaths::writableLocation(QStandardPaths::PicturesLocation) + QStringLiteral("/Steading"));
    const QString file =
        folder.filePath(QDateTime::currentDateTime().toString(QStringLiteral("yyyy-MM-dd HH.mm.ss.zzz'.png'")));
    if (folder.mkpath(QStringLiteral(".")) && writePicture(file.toStdString(), m_window.grab().toImage())) {
        emit m_context.notify(tr("Saved %1").arg(file), Tone::Plain);
    } else {
        emit m_context.notify(tr("The screenshot could not be written to %1.").arg(folder.path()), Tone::Bad);
    }
}

} // namespace steading::desktop
