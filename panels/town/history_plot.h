// The town's graphs: some figures against the years of the game, and the ages of its people.
#pragma once

#include "game/protocol/notification.h"
#include "game/protocol/reports/people.h"

#include <QCoreApplication>
#include <QStringList>
#include <QWidget>

#include <functional>
#include <vector>

class QCPBars;
class QCPItemText;
class QCustomPlot;

namespace steading::theme {
class WheelZoom;
}

namespace steading {

/// Old samples lie more than a month apart, so a difference of totals is spread over the months between them.
[[nodiscard]] double perMonth(std::int64_t amount, const protocol::StatisticsSample& before,
                              const protocol::StatisticsSample& now);

class HistoryPlot : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(HistoryPlot)

public:
    /// One value for each series, or NaN for a gap. The first sample is its own predecessor.
    using Reader = std::function<std::vector<double>(const protocol::StatisticsSample& before,
                                                     const protocol::StatisticsSample& now)>;

    HistoryPlot(const QString& unit, const QStringList& series);

    /// Empties the graph.
    void setSeries(const QStringList& series);
    /// The first series goes on, dashed, through whatever of the forecast lies ahead.
    void plot(const protocol::StatisticsReport* report, const Reader& read);
    /// Keeps a forecast, or forgets it when another game starts. True if the graph should be plotted again.
    bool receive(const protocol::Notification& message);

private:
    [[nodiscard]] QString readout(double year) const;
    void resizeEvent(QResizeEvent* event) override;
    void fitValuesInView();

    QCustomPlot* m_plot;
    QCPItemText* m_hint;
    theme::WheelZoom* m_zoom;
    int m_series = 0;
    std::vector<protocol::StatisticsSample> m_forecast;
};

class AgePyramid : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(AgePyramid)

public:
    AgePyramid();

    void plot(const protocol::PeopleReport& people);

private:
    void fitPeopleInView();

    QCustomPlot* m_plot;
    std::array<QCPBars*, enumSize<Sex>> m_bars{};
    decltype(protocol::PeopleReport::ages) m_ages{};
};

} // namespace steading
