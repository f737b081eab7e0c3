// Palettes as colour-blind eyes see them, the text size, and graphs under the wheel.
#include "game/protocol/timeline.h"
#include "panels/theme/theme.h"
#include "panels/town/history_plot.h"
#include "tests/runner/suite.h"

#include <QTest>
#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/mat3x3.hpp>
#include <qcustomplot.h>

#include <algorithm>
#include <cmath>

namespace steading::appearance_test {
namespace {

using theme::Palette;
using theme::Role;

// Machado, Oliveira and Fernandes (2009), at full severity. Each is written row by row, and so multiplies on the right.
const glm::dmat3 protan(.152286, 1.052583, -.204868, .114503, .786281, .099216, -.003882, -.048116, 1.051998);
const glm::dmat3 deutan(.367322, .860646, -.227968, .280085, .672501, .047413, -.01182, .04294, .968881);
const glm::dmat3 tritan(1.255528, -.076749, -.178779, -.078411, .930809, .147602, .004733, .691367, .3039);

/// In CIE L*a*b*.
glm::dvec3 seenBy(const glm::dmat3& eye, const QColor& colour)
{
    const auto linear = [](double part) {
        return part < 0.04045 ? part / 12.92 : std::pow((part + 0.055) / 1.055, 2.4);
    };
    const glm::dvec3 light(linear(colour.redF()), linear(colour.greenF()), linear(colour.blueF()));
    const glm::dvec3 xyz =
        glm::clamp(light * eye, 0.0, 1.0) * glm::dmat3(.4124, .3576, .1805, .2126, .7152, .0722, .0193, .1192, .9505);
    const double x = std::cbrt(xyz.x / 0.9505);
    const double y = std::cbrt(xyz.y);
    const double z = std::cbrt(xyz.z / 1.089);
    return {116 * y - 16, 500 * (x - y), 200 * (y - z)};
}

double leastDifference(const glm::dmat3& eye, const std::vector<QColor>& colours)
{
    double least = 1000;
    for (std::size_t one = 0; one < colours.size(); ++one)
        for (std::size_t other = 0; other < one; ++other)
            least = std::min(least, glm::distance(seenBy(eye, colours[one]), seenBy(eye, colours[other])));
    return least;
}

std::vector<QColor> tones()
{
    return {theme::colour(Role::Text), theme::colour(Role::Good), theme::colour(Role::Warning),
            theme::colour(Role::Bad)};
}

void turnWheel(QWidget& widget, QPointF at, QPoint angle)
{
    QWheelEvent event(at, widget.mapToGlobal(at), {}, angle, Qt::NoButton, Qt::NoModifier, Qt::NoScrollPhase, false);
    QApplication::sendEvent(&widget, &event);
}

/// A town that grows by ten people a year.
struct GrowingTown {
    GrowingTown()
    {
        graph.resize(500, 300);
        graph.show();
        playUntil(40);
    }

    void playUntil(int years)
    {
        protocol::StatisticsReport report;
        for (int year = 0; year <= years; ++year) {
            report.samples.emplace_back().tick = Tick::of(year * ticksPerYear);
            report.samples.back().population = 10 * year;
        }
        graph.plot(&report, [](const auto& /*before*/, const auto& now) {
            return std::vector{static_cast<double>(now.population)};
        });
        plot.replot();
    }

    void zoomAt(double year, int notches)
    {
        turnWheel(plot, {plot.xAxis->coordToPixel(year), 100}, {0, 120 * notches});
    }

    HistoryPlot graph{"People", {"Everyone"}};
    QCustomPlot& plot = *graph.findChild<QCustomPlot*>();
};

} // namespace

class AppearanceTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup() { theme::setAppearance({}); }

    void eachPaletteCanBeToldApartByThoseItIsFor()
    {
        QVERIFY(leastDifference(deutan, tones()) < 15);
        for (const auto& [palette, eye] : {std::pair(Palette::RedGreen, protan), std::pair(Palette::RedGreen, deutan),
                                           std::pair(Palette::BlueYellow, tritan)}) {
            theme::setAppearance({.palette = palette});
            QVERIFY(leastDifference(eye, tones()) > 30);
            std::vector<QColor> series;
            for (std::size_t index = 0; index < theme::paletteColours().series.size(); ++index) {
                series.push_back(theme::seriesColour(index));
                QVERIFY(leastDifference(eye, series) > (index < 6 ? 25 : 15));
            }
            for (int step = 0; step < 5; ++step) {
                const auto lightnessAt = [&, eye = eye](int at) {
                    return seenBy(eye, theme::rampColour(static_cast<float>(at) / 5)).x;
                };
                QVERIFY(lightnessAt(step + 1) > lightnessAt(step) + 5);
            }
        }
    }

    void everyFontGrowsWithTheTextSizeWithinItsLimits()
    {
        theme::setAppearance({.textPercent = 130});
        QCOMPARE(theme::font(20).pixelSize(), 26);
        QCOMPARE(theme::numberFont(20).pixelSize(), 26);
        QCOMPARE(theme::titleFont(20).pixelSize(), 26);
        QCOMPARE(theme::codeFont(21).pixelSize(), 26);
        theme::setAppearance({.textPercent = 9000});
        QCOMPARE(theme::font(20).pixelSize(), 30);
        theme::setAppearance({.textPercent = -5});
        QCOMPARE(theme::font(20).pixelSize(), 20);
    }

    void theWheelZoomsAboutThePointerAndTheValuesFitTheView()
    {
        GrowingTown town;
        const double pixel = town.plot.xAxis->coordToPixel(6);
        town.zoomAt(6, 7);
        const QCPRange view = town.plot.xAxis->range();
        QVERIFY(view.size() < 10 && std::abs(town.plot.xAxis->pixelToCoord(pixel) - 6) < 0.01);
        QVERIFY(town.plot.yAxis->range().upper < 160);
        town.playUntil(45);
        QCOMPARE(town.plot.xAxis->range(), view);
        town.zoomAt(6, 99);
        QCOMPARE(town.plot.xAxis->range().size(), 1.0);
        town.zoomAt(6, -99);
        QCOMPARE(town.plot.xAxis->range(), QCPRange(1, 46));
    }

    void aViewOfThePresentFollowsItUntilADoubleClick()
    {
        GrowingTown town;
        town.zoomAt(41, 5);
        const double span = town.plot.xAxis->range().size();
        town.playUntil(45);
        QCOMPARE(town.plot.xAxis->range().upper, 46.0);
        QCOMPARE(town.plot.xAxis->range().size(), span);
        turnWheel(town.plot, {200, 100}, {1200, 0});
        QCOMPARE(town.plot.xAxis->range().upper, 46 - span);
        QTest::mouseDClick(&town.plot, Qt::LeftButton);
        QCOMPARE(town.plot.xAxis->range(), QCPRange(1, 46));
    }

    void thePyramidZoomsOnAges()
    {
        AgePyramid pyramid;
        pyramid.resize(400, 300);
        pyramid.show();
        QCustomPlot& plot = *pyramid.findChild<QCustomPlot*>();
        plot.replot();
        const double whole = plot.yAxis->range().size();
        turnWheel(plot, {200, 150}, {0, 360});
        QVERIFY(plot.yAxis->range().size() < whole * 0.6);
    }

    void aLongLegendFitsANarrowGraphAndLeavesItRoom()
    {
        theme::setAppearance({.textPercent = 130});
        QStringList names;
        for (int index = 0; index < 11; ++index)
            names << QStringLiteral("A need called %1").arg(index);
        HistoryPlot graph("Met", names);
        graph.resize(330, 100);
        graph.show();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
        QCustomPlot& plot = *graph.findChild<QCustomPlot*>();
        plot.replot();
        QVERIFY(plot.legend->minimumOuterSizeHint().width() <= plot.width());
        QVERIFY(plot.axisRect()->height() >= 90);
    }
};
STEADING_SUITE(AppearanceTest);

} // namespace steading::appearance_test

#include "appearance_test.moc"
