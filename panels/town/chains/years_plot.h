// Stacked bars for each year. The wheel zooms in on some of the years.
#pragma once

#include "panels/dock/selection.h"

#include <QCoreApplication>
#include <QIcon>
#include <QWidget>

#include <vector>

class QCPItemText;
class QCustomPlot;

namespace steading {

namespace theme {
class WheelZoom;
}

/// Which of a year's bars a series is part of: goods that come in, goods that go out, or percentages.
enum class Stack : std::uint8_t { In, Out, Alone };

struct YearSeries {
    QString name;
    Stack stack = Stack::In;
    std::vector<double> values; ///< For each span.
};

[[nodiscard]] QIcon swatchOf(const YearSeries& series, std::size_t index);
/// "+120", "−80" or "45%".
[[nodiscard]] QString figureText(const YearSeries& series, double value);

class YearsPlot : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(YearsPlot)

public:
    YearsPlot();

    /// The spans follow on from one another. One of several years has its bars in each of them.
    void plot(std::vector<TickSpan> spans, std::vector<YearSeries> series);
    void showAllYears();

private:
    /// To the bars in sight.
    void fitHeight();
    [[nodiscard]] std::size_t spanOfYear(int year) const;
    [[nodiscard]] int lastYear() const;
    [[nodiscard]] QString readout(double year) const;

    QCustomPlot* m_plot;
    QCPItemText* m_hint;
    theme::WheelZoom* m_zoom;
    std::vector<TickSpan> m_spans;
    std::vector<YearSeries> m_series;
};

} // namespace steading
