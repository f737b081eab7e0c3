// The one graph that every profiler dock draws with. It is given plain series, and reports what the pointer does.
#pragma once

#include <QColor>
#include <QList>
#include <QWidget>

#include <functional>
#include <optional>
#include <utility>
#include <vector>

class QCPItemRect;
class QCPItemStraightLine;
class QCPItemText;
class QCustomPlot;

namespace steading {

struct Series {
    QString name;
    QColor colour;
    QList<double> keys;
    QList<double> values;
    bool onRightAxis = false; ///< As a line, whatever the graph's style: of times beside counts, and else of counts.
};

/// A labelled point.
struct Marker {
    double key = 0;
    double value = 0;
    QString label;
    QColor colour;
};

class Graph : public QWidget {
    Q_OBJECT

public:
    /// Stacked series share their keys, and each value lasts from the key before to its own.
    enum class Style : std::uint8_t { Lines, Stacked };
    /// Microseconds for Time, seconds for Clock, and months since the founding for Date. A Ratio need not be whole.
    enum class Unit : std::uint8_t { Count, Ratio, Time, Clock, Date };

    struct Content {
        std::vector<Series> series;
        std::pair<double, double> keyRange;
        double leastTop = 0;         ///< The value axis reaches at least this high.
        std::vector<Marker> markers; ///< Where labels would collide, earlier ones win.
        std::optional<std::pair<double, double>> shaded;
        std::optional<double> cursor;
        std::optional<double> budget;
        std::optional<double> mostTop; ///< Whatever is higher than this runs off the graph.
    };

    Graph(Style style, Unit keys, Unit values, const QString& emptyHint);

    void setUnits(Unit keys, Unit values);
    void setValueTitle(const QString& title);
    /// Names plain counts on the key axis, as in "tick %1".
    void setKeyFormat(const QString& format);
    /// Puts a control beside the legend.
    void addCornerWidget(QWidget* widget);
    /// Draws the dashed line of one sixtieth of a second, where it is in range.
    void showFrameLine();
    void draw(Content content);
    [[nodiscard]] const Content& content() const { return m_content; }
    /// Where a key lies in this widget.
    [[nodiscard]] int xOf(double key) const;

signals:
    /// A button went down. A graph that scrolls should stop.
    void grabbed();
    /// With the keys within a few pixels of the pointer.
    void clicked(double fromKey, double toKey);
    void rangeDragged(double fromKey, double toKey);
    /// By the wheel, or by dragging with the right or middle button.
    void viewMoved(double fromKey, double toKey);
    void doubleClicked();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    [[nodiscard]] Unit rightUnit() const { return m_valueUnit == Unit::Count ? Unit::Time : Unit::Count; }
    void makeTickers();
    void matchGraphs();
    double plotSeries();
    void placeMarkers();
    void shade(std::optional<std::pair<double, double>> keys);
    void onMouse(const QMouseEvent& event);
    [[nodiscard]] QString readoutAt(double key) const;

    QCustomPlot* m_plot;
    Style m_style;
    Unit m_keyUnit;
    Unit m_valueUnit;
    QString m_keyFormat = QStringLiteral("%1");
    Content m_content;
    QCPItemText* m_hint = nullptr;
    QCPItemRect* m_shade = nullptr;
    QCPItemStraightLine* m_cursor = nullptr;
    QCPItemStraightLine* m_budget = nullptr;
    std::vector<QCPItemText*> m_labels;
    int m_legendColumns = 0;
    std::optional<double> m_pressedAt; ///< In pixels.
};

} // namespace steading
