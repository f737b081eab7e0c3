// `./dev soak [MINUTES [SEED]]`: gives the real window random input, and fails on a crash, a hang or growing memory.
#include "app/desktop/application.h"
#include "app/desktop/view/game_view.h"
#include "game/scene/scene.h"
#include "tests/app/desktop/driven_window.h"
#include "tests/drivers/resident_memory.h"

#include <QAbstractButton>
#include <QDialog>
#include <QDockWidget>
#include <QElapsedTimer>
#include <QRandomGenerator>
#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace steading::desktop {
namespace {

/// Memory may differ by this share between the second and the last third of the run. In the first, buffers fill.
constexpr double mostGrowth = 0.1;
constexpr int historyMegabytes = 32;

class Monkey {
public:
    Monkey(DrivenWindow& window, std::uint32_t seed) : m_window(window), m_random(seed) {}

    void act()
    {
        using Act = void (Monkey::*)();
        static constexpr std::array<std::pair<Act, int>, 9> acts{{{&Monkey::order, 20},
                                                                  {&Monkey::drag, 20},
                                                                  {&Monkey::pressAButton, 25},
                                                                  {&Monkey::pressAKey, 15},
                                                                  {&Monkey::play, 6},
                                                                  {&Monkey::seek, 5},
                                                                  {&Monkey::moveADock, 5},
                                                                  {&Monkey::changeQuality, 2},
                                                                  {&Monkey::saveOrLoad, 2}}};
        int roll = below(100);
        for (const auto& [act, weight] : acts) {
            roll -= weight;
            if (roll < 0)
                return (this->*act)();
        }
    }

private:
    int below(qsizetype bound) { return static_cast<int>(m_random.bounded(qint64{bound})); }

    template <class List>
    auto oneOf(const List& list)
    {
        return *std::next(std::begin(list), below(std::ssize(list)));
    }

    void send(protocol::Request request) { m_window.context().send(std::move(request)); }

    void order()
    {
        const Cell centre = m_window.frame().scene->townCentre;
        const auto place = [&] { return fmt::format("{} {}", centre.x - 30 + below(60), centre.y - 30 + below(60)); };
        const std::array lines{fmt::format("build {} auto", oneOf(std::array{"cottage", "barn", "field", "well"})),
                               fmt::format("road dirt_road {} {}", place(), place()),
                               fmt::format("clear {} {}", place(), place()),
                               fmt::format("demolish {0} {0}", place()),
                               fmt::format("disaster fire {}", place()),
                               fmt::format("workers builder {}", below(6)),
                               fmt::format("set citizens[{}].hunger {}", below(30), below(100)),
                               fmt::format("steward {}", oneOf(std::array{"on", "off"}))};
        send(protocol::RunScript{"try " + oneOf(lines)});
    }

    void drag()
    {
        QWidget& view = m_window.view();
        const auto point = [&] { return QPoint(below(view.width() + 1), below(view.height() + 1)); };
        const Qt::MouseButton button = oneOf(std::array{Qt::LeftButton, Qt::LeftButton, Qt::RightButton});
        const QPoint from = point();
        const QPoint to = below(2) == 0 ? from : from + (point() - from) / 8;
        QTest::mousePress(&view, button, {}, from);
        QTest::mouseMove(&view, to);
        QTest::mouseRelease(&view, button, {}, to);
    }

    void pressAButton()
    {
        QList<QAbstractButton*> buttons = m_window.findChildren<QAbstractButton*>();
        buttons.removeIf([](const QAbstractButton* button) { return !button->isVisible() || !button->isEnabled(); });
        if (!buttons.isEmpty())
            QTest::mouseClick(oneOf(buttons), Qt::LeftButton);
    }

    void pressAKey()
    {
        using enum Qt::Key;
        m_window.key(oneOf(std::array{Key_Space, Key_Comma, Key_Period, Key_R, Key_Q, Key_W, Key_Home, Key_N,
                                      Key_Escape, Key_F2, Key_F3, Key_F4, Key_BracketLeft}));
    }

    void play()
    {
        send(protocol::SetSpeed{oneOf(std::array{1, 10, 10, protocol::unlimitedSpeed})});
        send(protocol::Play{below(6) == 0 ? protocol::Direction::Backward : protocol::Direction::Forward});
    }

    void seek() { send(protocol::Seek{Tick::of(below(m_window.frame().play.tick.value + ticksPerMonth))}); }

    void moveADock()
    {
        QDockWidget* dock = oneOf(m_window.findChildren<QDockWidget*>());
        dock->setFloating(below(2) == 0);
        dock->setVisible(below(4) > 0);
        dock->raise();
    }

    void changeQuality()
    {
        using enum scene::Quality;
        m_window.view().chooseQuality(oneOf(std::array{Low, Low, Low, Medium, High}));
    }

    void saveOrLoad()
    {
        const std::array<protocol::Request, 3> requests{
            protocol::SaveGame{protocol::SaveSlot::Quick}, protocol::QuickLoad{},
            protocol::StartGame{{.seed = static_cast<std::uint64_t>(below(3)), .town = "small"}}};
        send(oneOf(requests));
    }

    DrivenWindow& m_window;
    QRandomGenerator m_random;
};

/// A menu or a dialog would keep the next act waiting.
void dismissPopups()
{
    if (QWidget* popup = QApplication::activePopupWidget())
        popup->close();
    else if (auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget()))
        dialog->reject();
}

double medianOfThird(std::vector<double> samples, std::ptrdiff_t third)
{
    const std::ptrdiff_t length = std::ssize(samples) / 3;
    const auto first = samples.begin() + third * length;
    std::nth_element(first, first + length / 2, first + length);
    return first[length / 2];
}

int soak(qint64 minutes, std::uint32_t seed)
{
    DrivenWindow window(
        {.play = {.start = {.town = "small"}, .historyMegabytes = historyMegabytes}, .startGiven = true});
    if (!window.open())
        return 1;
    QTimer dismissal;
    QObject::connect(&dismissal, &QTimer::timeout, dismissPopups);
    dismissal.start(300);

    Monkey monkey(window, seed);
    std::vector<double> resident;
    QElapsedTimer clock;
    clock.start();
    for (qint64 minute = 1; minute <= minutes; ++minute) {
        const std::ptrdiff_t earlier = std::ssize(resident);
        while (clock.elapsed() < minute * 60'000 || std::ssize(resident) < earlier + 3) {
            monkey.act();
            QTest::qWait(50);
            resident.push_back(residentMebibytes());
        }
        const std::uint64_t serial = window.frame().serial;
        window.context().send(protocol::Pause{});
        if (!eventually([&] { return window.frame().serial != serial; })) {
            fmt::print("The game no longer answers.\n");
            return 1;
        }
        const auto [least, most] = std::minmax_element(resident.begin() + earlier, resident.end());
        fmt::print("minute {:3}: {:6} acts, {:.0f} to {:.0f} MiB\n", minute, resident.size(), *least, *most);
        std::fflush(stdout);
    }
    const double middle = medianOfThird(resident, 1);
    const double last = medianOfThird(resident, 2);
    fmt::print("Memory: {:.0f} MiB in the second third, {:.0f} MiB in the last.\n", middle, last);
    return last <= middle * (1 + mostGrowth) ? 0 : 1;
}

} // namespace
} // namespace steading::desktop

int main(int argc, char** argv)
{
    using namespace steading::desktop;
    const PrivateHome home;
    MainWindow::prepareApplication();
    Application application(argc, argv);
    steading::theme::apply(application);
    const QStringList arguments = QApplication::arguments();
    return soak(std::max(arguments.value(1, "30").toInt(), 1), arguments.value(2, "1").toUInt());
}
