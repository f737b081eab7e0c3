// Measures what only a live window shows, each in a process of its own. `./dev bench window` reads what it prints.
#include "app/desktop/application.h"
#include "app/desktop/settings/stored_settings.h"
#include "app/desktop/view/game_view.h"
#include "game/profile/recorder.h"
#include "game/profile/recording.h"
#include "tests/app/desktop/driven_window.h"
#include "tests/drivers/resident_memory.h"
#include "tests/drivers/thread_time.h"

#include <QDockWidget>
#include <QOpenGLContext>
#include <QOpenGLFunctions>
#include <QOpenGLWidget>
#include <fmt/format.h>

#include <set>

namespace steading::desktop {
namespace {

using Phases = std::set<std::string, std::less<>>;

constexpr int millisecondsToSettle = 10'000;
constexpr int millisecondsMeasured = 30'000;

class EmptyView : public QOpenGLWidget {
    void paintGL() override { context()->functions()->glClear(GL_COLOR_BUFFER_BIT); }
};

/// Unlike QTest::qWait, it does not sleep between events.
void runFor(int milliseconds)
{
    QEventLoop loop;
    QTimer::singleShot(milliseconds, &loop, &QEventLoop::quit);
    loop.exec();
}

void meterEmptyWindow()
{
    QMainWindow window;
    window.setCentralWidget(new EmptyView);
    window.resize(1280, 720);
    window.show();
    runFor(2000);
    fmt::print("resident {}\n", residentMebibytes());
}

/// At unlimited speed the profiler's ring and the keyframes fill in this time.
void meterMemory(DrivenWindow& window)
{
    window.context().send(protocol::SetSpeed{protocol::unlimitedSpeed});
    runFor(millisecondsMeasured);
    const std::int64_t history = profile::currentRecording()->read(
        [](const profile::Profile& timings) { return timings.memoryBytes.at("keyframes"); });
    fmt::print("resident {}\n", residentMebibytes() - static_cast<double>(history) / (1 << 20));
}

/// Docked, they would cover one another, so each floats in its own part of the screen.
Phases showEveryDock(DrivenWindow& window)
{
    Phases phases;
    int place = 0;
    for (QDockWidget* dock : window.findChildren<QDockWidget*>()) {
        dock->setFloating(true);
        dock->setGeometry(1280 + place % 5 * 510, place / 5 * 420, 500, 400);
        dock->show();
        phases.emplace(qobject_cast<Panel*>(dock->widget())->phase());
        ++place;
    }
    return phases;
}

struct Totals {
    double frames = 0;
    double docksUs = 0;
    double updates = 0;
    double reportsUs = 0;
};

Totals totalsSoFar(const Phases& docks)
{
    profile::endIteration(
        profile::IterationKind::Task); // with no frames, what the docks have done is in no iteration yet
    return profile::currentRecording()->read([&](const profile::Profile& timings) {
        const auto iterationsOf = [](const profile::Track& track) {
            return static_cast<double>(track.forgotten + track.iterations.size());
        };
        Totals totals{.frames = iterationsOf(timings.frames), .updates = iterationsOf(timings.updates)};
        for (const profile::IterationKind kind : profile::iterationKinds) {
            for (const auto& phase : timings.track(kind).phases) {
                totals.docksUs += docks.contains(phase.name) ? phase.total : 0;
                totals.reportsUs += phase.name == "reports" ? phase.total : 0;
            }
        }
        return totals;
    });
}

struct Stretch {
    Totals spent;
    double longestWaitMs = 0;
};

Stretch measureStretch(DrivenWindow& window, const Phases& docks)
{
    runFor(millisecondsToSettle);
    Stretch stretch;
    QTimer sampling;
    sampling.callOnTimeout(&sampling, [&, frames = window.findChildren<QDockWidget*>()] {
        for (const QDockWidget* frame : frames) {
            const std::chrono::duration<double, std::milli> wait = qobject_cast<Panel*>(frame->widget())->staleFor();
            stretch.longestWaitMs = std::max(stretch.longestWaitMs, wait.count());
        }
    });
    sampling.start(10);
    const Totals before = totalsSoFar(docks);
    runFor(millisecondsMeasured);
    const Totals after = totalsSoFar(docks);
    stretch.spent = {after.frames - before.frames, after.docksUs - before.docksUs, after.updates - before.updates,
                     after.reportsUs - before.reportsUs};
    return stretch;
}

/// The docks' time budget holds them to a cost in each drawn frame by letting them fall behind, so under it their cost
/// says little. It applies only while the view draws, so they are measured with the view covered too.
void meterDocks(DrivenWindow& window)
{
    const Phases docks = showEveryDock(window);
    window.context().selection().select("citizens[0]");
    window.context().send(protocol::SetSpeed{10});
    const Stretch held = measureStretch(window, docks);
    window.view().setCovered(true);
    const Stretch free = measureStretch(window, docks);

    constexpr double seconds = millisecondsMeasured / 1000.0;
    fmt::print("docks {}\nframes a second {:f}\nmilliseconds a frame {:f}\nthrottled wait {:f}\n", docks.size(),
               held.spent.frames / seconds, held.spent.docksUs / held.spent.frames / 1000, held.longestWaitMs);
    fmt::print("unthrottled {:f}\nusual wait {:f}\nreports {:f}\n", free.spent.docksUs / (seconds * 60) / 1000,
               free.longestWaitMs, free.spent.reportsUs / free.spent.updates / 1000);
}

/// The longest that the window's thread works without handling events. It is the thread's processor time, which other
/// programs do not add to.
class StallMeter {
public:
    StallMeter()
    {
        m_turns.callOnTimeout(&m_turns, [this] { noteTurn(); });
        m_turns.start(1);
    }

    double takeLongestMs()
    {
        noteTurn();
        return std::exchange(m_longest, 0) / 1000;
    }

private:
    void noteTurn()
    {
        const double now = threadMicroseconds();
        m_longest = std::max(m_longest, now - std::exchange(m_lastTurn, now));
    }

    QTimer m_turns;
    double m_lastTurn = threadMicroseconds();
    double m_longest = 0;
};

void runUntilAGameIsShown(DrivenWindow& window)
{
    QEventLoop loop;
    QObject::connect(&window.view(), &GameView::gameShown, &loop, &QEventLoop::quit);
    loop.exec();
}

/// The window's first game, whose shaders are new, and then a second in its place. Each counts until the loading screen
/// has gone. Steady play is measured too, since every frame holds the thread for as long as it takes to draw.
void meterLoading(const protocol::StartOptions& start)
{
    constexpr int millisecondsToArrive = 3000;
    DrivenWindow window({.play = {.start = start}, .startGiven = true, .layout = "play"});
    window.show();
    QCoreApplication::processEvents();
    StallMeter stalls;
    runUntilAGameIsShown(window);
    runFor(millisecondsToArrive);
    fmt::print("first game {:f}\n", stalls.takeLongestMs());
    runFor(millisecondsToArrive);
    fmt::print("steady frame {:f}\nresident {:f}\n", stalls.takeLongestMs(), residentMebibytes());
    window.context().send(protocol::StartGame{start});
    runUntilAGameIsShown(window);
    runFor(millisecondsToArrive);
    fmt::print("next game {:f}\n", stalls.takeLongestMs());
}

} // namespace
} // namespace steading::desktop

int main(int argc, char** argv)
{
    using namespace steading::desktop;
    const PrivateHome home;
    // As at the first start on a machine, the driver has compiled no shader yet.
    const QTemporaryDir shaderCache;
    qputenv("MESA_SHADER_CACHE_DIR", shaderCache.path().toUtf8());
    MainWindow::prepareApplication();
    Application application(argc, argv);
    steading::theme::apply(application);
    setting::pauseOnQuestion.set(false); // a town that stood still would cost nothing
    const QString what = QApplication::arguments().value(1);
    if (what == u"empty") {
        meterEmptyWindow();
        return 0;
    }
    if (what == u"loading") {
        const QString file = QApplication::arguments().value(2);
        meterLoading({.town = file.isEmpty() ? "vast" : "", .load = file.toStdString()});
        return 0;
    }
    DrivenWindow window({.play = {.start = {.town = "large"}}, .startGiven = true, .layout = "play"});
    if (!window.open())
        return 1;
    what == u"memory" ? meterMemory(window) : meterDocks(window);
}
