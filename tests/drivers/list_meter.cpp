// Measures the lists and the other reports that walk the whole town, in the vast town or in a save. It needs no screen.
// `./dev bench lists` reads what it prints, which is in milliseconds.
#include "game/play/game.h"
#include "game/protocol/reports/chains.h"
#include "game/protocol/reports/lists.h"
#include "game/protocol/reports/logistics/districts.h"
#include "game/reports/catalogue.h"
#include "tests/drivers/thread_time.h"
#include "tests/panels/fake_game.h"

#include <QApplication>
#include <QHeaderView>
#include <QLineEdit>
#include <QTableView>
#include <fmt/format.h>

#include <algorithm>

namespace steading {

Dock citizensDock(const DockServices& services);
Dock buildingsDock(const DockServices& services);

namespace {

constexpr std::size_t rowsWanted = 100'000;

/// With the painting that it causes.
double millisecondsOf(const std::function<void()>& work)
{
    const double start = threadMicroseconds();
    work();
    QCoreApplication::processEvents();
    return (threadMicroseconds() - start) / 1000;
}

/// The middle of five tries.
double usualMillisecondsOf(const std::function<void()>& work)
{
    std::array<double, 5> tries{};
    std::ranges::generate(tries, [&] { return millisecondsOf(work); });
    std::ranges::sort(tries);
    return tries[tries.size() / 2];
}

template <class Report>
Report meterMaking(std::string_view name, const protocol::ReportMaker<Report>& maker, const play::Game& game)
{
    std::shared_ptr<const Report> report;
    fmt::print("{} report {:f}\n", name, usualMillisecondsOf([&] { report = maker.make(game.history()); }));
    return *report;
}

/// It types each word letter by letter.
void meterUse(std::string_view name, const Panel& panel, const QStringList& searches)
{
    QHeaderView& header = *panel.findChild<QTableView*>("list")->horizontalHeader();
    double longest = 0;
    for (int column = header.count() - 1; column >= 0; --column) {
        longest = std::max(longest, millisecondsOf([&] { header.setSortIndicator(column, Qt::DescendingOrder); }));
    }
    fmt::print("{} sort {:f}\n", name, longest);
    auto* field = panel.findChild<QLineEdit*>("listSearch");
    longest = 0;
    for (const QString& search : searches) {
        for (qsizetype letters = 1; letters <= search.size(); ++letters) {
            longest = std::max(longest, millisecondsOf([&] { field->setText(search.first(letters)); }));
        }
    }
    fmt::print("{} search {:f}\n", name, longest);
}

/// A list with too few rows is filled up with copies of them.
template <class Report>
void meterList(std::string_view name, Dock (*dock)(const DockServices&), const play::Game& game,
               const QStringList& searches)
{
    Report report = meterMaking(name, Report::maker(), game);
    fmt::print("{} rows {}\n", name, report.rows.size());
    report.rows.reserve(rowsWanted);
    for (std::size_t row = 0; !report.rows.empty() && report.rows.size() < rowsWanted; ++row) {
        report.rows.push_back(report.rows[row]);
    }
    const auto catalogue = std::make_shared<const protocol::Catalogue>(reports::catalogueOf(*game.world().rules));
    FakeGame link;
    const std::unique_ptr<Panel> panel = link.make(dock);
    panel->resize(400, 690);
    panel->show();
    const std::array copies{std::make_shared<const Report>(report), std::make_shared<const Report>(report)};
    std::size_t turn = 0;
    const auto present = [&] {
        protocol::Frame frame{.catalogue = catalogue};
        frame.reports.add(protocol::Subscription::to<Report>(), copies.at(turn++ % copies.size()));
        link.context.publish(std::make_shared<const protocol::Frame>(std::move(frame)));
        link.context.presentNow();
    };
    fmt::print("{} opening {:f}\n", name, millisecondsOf(present));
    fmt::print("{} refresh {:f}\n", name, usualMillisecondsOf(present));
    meterUse(name, *panel, searches);
}

int meterLists(const std::string& save)
{
    Result<play::Game> game = play::Game::start({.town = save.empty() ? "vast" : "", .load = save}, {});
    if (!game) {
        fmt::print(stderr, "{}\n", game.error().english());
        return 1;
    }
    // Into its second year, so that the workplaces have a last one.
    game->advance(save.empty() ? ticksPerYear - game->now().value % ticksPerYear + 1 : 0);
    meterList<protocol::CitizenListReport>("citizens", citizensDock, *game, {"elin crow", "farmer idle"});
    meterList<protocol::BuildingListReport>("buildings", buildingsDock, *game, {"cottage", "bakery lacks"});
    meterMaking("idle", protocol::IdleReport::maker(), *game);
    meterMaking("districts", protocol::DistrictsReport::maker(), *game);
    meterMaking("chains", protocol::ChainsReport::maker({}), *game);
    return 0;
}

} // namespace
} // namespace steading

int main(int argc, char** argv)
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    QApplication application(argc, argv);
    steading::theme::apply(application);
    return steading::meterLists(QApplication::arguments().value(1).toStdString());
}
