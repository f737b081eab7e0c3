#include "app/desktop/window/interface.h"

#include "app/desktop/goals/achievements_dialog.h"
#include "app/desktop/screens/title_screen.h"
#include "app/desktop/window/all_docks.h"
#include "app/desktop/window/main_window.h"
#include "app/desktop/window/tick_display.h"
#include "app/desktop/window/window_parts.h"
#include "panels/profiler/profiler_state.h"

#include <QMenuBar>
#include <QShortcut>

#include <utility>

namespace steading::desktop {

Interface::Interface(MainWindow& window, WindowParts& parts, std::optional<Layout> layout)
    : m_window(window), m_parts(parts), m_nextLayout(layout), m_layouts(window)
{
    addDocks();
    m_menus.emplace(window, parts, m_layouts);
    window.menuBar()->setCornerWidget(new TickDisplay(window.context()));
    window.menuBar()->cornerWidget()->show();
    parts.problemReporting.addTo(m_menus->help());
    m_keys.emplace(window.actions(), parts.view.control());
    m_hud.emplace(window.context(), parts.view, parts.tools, m_layouts, *m_keys,
                  Hud::Menus{m_menus->all(), m_menus->overlays(), m_menus->pause()});
    connect(&*m_hud, &Hud::newTownWanted, &window, &MainWindow::askForNewTown);
    connect(&*m_hud, &Hud::titleWanted, &window, &MainWindow::leaveForTitle);
    connect(&*m_hud, &Hud::startWanted, &window, &MainWindow::found);
    m_title = new TitleScreen(parts.view);
    parts.view.setAccessibleName(GameView::tr("The valley"));
    connectTitle();
    addKeys();

    connect(&window.context(), &PanelContext::reveal, &m_layouts, &Layouts::reveal);
    connect(&m_layouts, &Layouts::switched, this, [this](Layout chosen) {
        m_window.menuBar()->setVisible(chosen != Layout::Play);
        m_parts.autoPause.setForecasting(chosen == Layout::Play);
        m_parts.view.setFocus();
    });
    connect(&parts.screens, &ScreenFlow::changed, this, &Interface::show);
    show(parts.screens.screen());
}

Interface::~Interface()
{
    m_hud.reset();
    delete m_window.menuBar()->cornerWidget();
    qDeleteAll(m_parts.view.findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
    qDeleteAll(m_window.findChildren<QShortcut*>(Qt::FindDirectChildrenOnly));
}

void Interface::say(const QString& text)
{
    m_title->setRemark(text);
    emit m_window.context().notify(text, Tone::Plain);
}

void Interface::lookForLastPlayed()
{
    if (m_parts.screens.screen() == Screen::Title) {
        m_title->setLastPlayed(Saving::lastPlayed());
    }
}

void Interface::addDocks()
{
    PanelContext& context = m_window.context();
    const auto profiler = std::make_shared<ProfilerState>(m_parts.game.worker().recording(), context.timeRange());
    m_layouts.add(allDocks({context, m_parts.viewLink, profiler}));
}

void Interface::connectTitle()
{
    connect(m_title, &TitleScreen::continueWanted, &m_window, &MainWindow::continueLast);
    connect(m_title, &TitleScreen::newTownWanted, &m_window, &MainWindow::askForNewTown);
    connect(m_title, &TitleScreen::loadWanted, &m_window, &MainWindow::browseSaves);
    connect(m_title, &TitleScreen::scenariosWanted, &m_window, &MainWindow::askForScenario);
    connect(m_title, &TitleScreen::achievementsWanted, this,
            [this] { showAchievements(m_window, m_window.context()); });
    connect(m_title, &TitleScreen::settingsWanted, &m_window, &MainWindow::showSettings);
    connect(m_title, &TitleScreen::helpWanted, &m_window, &MainWindow::showHelp);
    connect(m_title, &TitleScreen::quitWanted, &m_window, &QWidget::close);
}

void Interface::addKeys()
{
    const auto openMenu = [this] {
        constexpr QPoint underItsButton(8, 58);
        m_menus->all().popup(m_parts.view.mapToGlobal(underItsButton));
    };
    const auto inTheGame = [this](Qt::Key key, const std::function<void()>& act) {
        connect(new QShortcut(key, &m_window), &QShortcut::activated, this, [this, act] {
            if (m_parts.screens.screen() == Screen::Game) {
                act();
            }
        });
    };
    inTheGame(Qt::Key_F10, openMenu);
    inTheGame(Qt::Key_Escape, [this, openMenu] {
        if (m_window.context().frame()->play.seekProgress) {
            m_window.context().send(protocol::CancelSeek{});
        } else if (!m_hud->backOut() && m_parts.view.hasFocus()) {
            openMenu();
        }
        m_parts.view.setFocus();
    });
}

void Interface::show(Screen screen)
{
    // The docks take their places behind the loading screen, so that the view has its size before the first frame.
    if (m_parts.screens.backdropOnly()) {
        m_layouts.putAway();
        m_window.menuBar()->hide();
        m_parts.autoPause.setForecasting(false);
    } else if (m_layouts.isPutAway() || m_nextLayout) {
        m_layouts.switchTo(std::exchange(m_nextLayout, std::nullopt).value_or(Layouts::lastUsed()));
    }
    m_hud->setVisible(screen == Screen::Game);
    m_menus->setPlaying(screen == Screen::Game);
    m_title->setVisible(screen == Screen::Title);
    lookForLastPlayed();
    if (screen == Screen::Game) {
        m_parts.view.setFocus();
    }
}

} // namespace steading::desktop
