#include "panels/theme/plot_style.h"

#include "panels/theme/plain_text.h"
#include "panels/theme/theme.h"

#include <qcustomplot.h>

#include <algorithm>
#include <utility>

namespace steading::theme {

void styleAxis(QCPAxis& axis)
{
    axis.setBasePen(QPen(colour(Role::Line)));
    axis.setTickPen(Qt::NoPen);
    axis.setSubTicks(false);
    axis.setTickLabelColor(colour(Role::Muted));
    axis.setTickLabelFont(numberFont(smallText));
    axis.setLabelColor(colour(Role::Muted));
    axis.setLabelFont(font(smallText));
    axis.setLabelPadding(2);
    axis.setPadding(4);
    axis.ticker()->setTickCount(4);
    axis.grid()->setPen(QPen(colour(Role::Raised)));
    axis.grid()->setZeroLinePen(Qt::NoPen);
}

void stylePlot(QCustomPlot& plot)
{
    plot.setBackground(colour(Role::Backdrop));
    plot.setMinimumHeight(withText(90));
    // Until it is first shown, which gives it its size, it would keep two pictures of 640 x 480.
    plot.setViewport({0, 0, 1, 1});
    // QCustomPlot would leave out the separators of thousands.
    plot.setLocale(QLocale());
    // Painting at once would compose the whole window for each graph.
    plot.setPlottingHint(QCP::phImmediateRefresh, false);
    plot.axisRect()->setMinimumMargins({8, 8, 10, 4});
    for (QCPAxis* axis : {plot.xAxis, plot.yAxis, plot.xAxis2, plot.yAxis2}) {
        styleAxis(*axis);
    }
    plot.legend->setBrush(colour(Role::Backdrop, 200));
    plot.legend->setBorderPen(Qt::NoPen);
    plot.legend->setTextColor(colour(Role::Muted));
    plot.legend->setFont(font(smallText));
    plot.legend->setIconSize(12, 9);
    plot.legend->setRowSpacing(0);
    plot.selectionRect()->setPen(QPen(colour(Role::Accent)));
    plot.selectionRect()->setBrush(colour(Role::Accent, 40));
}

void showLegendAbove(QCustomPlot& plot, int columns)
{
    plot.legend->setVisible(true);
    plot.legend->setWrap(columns);
    plot.legend->setFillOrder(QCPLayoutGrid::foColumnsFirst);
    plot.legend->setMargins({8, 4, 8, 0});
    plot.plotLayout()->insertRow(0);
    plot.plotLayout()->addElement(0, 0, plot.legend);
    plot.plotLayout()->setRowStretchFactor(0, 0.001);
    plot.plotLayout()->setRowSpacing(0);
}

void fitLegend(QCustomPlot& plot)
{
    constexpr int leastGraphHeight = 150;
    QCPLegend& legend = *plot.legend;
    QSize largest(1, 0);
    for (int index = 0; index < legend.elementCount(); ++index) {
        if (const QCPLayoutElement* item = legend.elementAt(index)) {
            largest = largest.expandedTo(item->minimumOuterSizeHint());
        }
    }
    const int room = plot.width() - legend.margins().left() - legend.margins().right() + legend.columnSpacing();
    const int columns = std::max(room / (largest.width() + legend.columnSpacing()), 1);
    if (columns != legend.wrap()) {
        legend.setWrap(columns);
        legend.setFillOrder(QCPLayoutGrid::foColumnsFirst);
    }
    plot.setMinimumHeight(withText(leastGraphHeight) + legend.rowCount() * largest.height());
}

QCPItemStraightLine* addLimitLine(QCustomPlot& plot, double value, const QString& label)
{
    auto* line = new QCPItemStraightLine(&plot);
    line->setLayer(QStringLiteral("axes"));
    line->setPen(QPen(colour(Role::Text, 150), 1, Qt::DashLine));
    line->point1->setTypeX(QCPItemPosition::ptAxisRectRatio);
    line->point2->setTypeX(QCPItemPosition::ptAxisRectRatio);
    line->point1->setCoords(0, value);
    line->point2->setCoords(1, value);

    auto* caption = new QCPItemText(&plot);
    caption->setLayer(QStringLiteral("axes"));
    caption->position->setParentAnchor(line->point1);
    caption->position->setCoords(4, -1);
    caption->setPositionAlignment(Qt::AlignLeft | Qt::AlignBottom);
    caption->setText(label);
    caption->setFont(numberFont(smallText));
    caption->setColor(colour(Role::Text, 190));
    return line;
}

QCPItemText* addEmptyHint(QCustomPlot& plot, const QString& text)
{
    auto* hint = new QCPItemText(&plot);
    hint->position->setType(QCPItemPosition::ptAxisRectRatio);
    hint->position->setCoords(0.5, 0.5);
    hint->setText(text);
    hint->setFont(font());
    hint->setColor(colour(Role::Faint));
    return hint;
}

void addHoverReadout(QCustomPlot& plot, std::function<QString(double key)> textAt)
{
    plot.setMouseTracking(true);
    QObject::connect(&plot, &QCustomPlot::mouseMove, &plot, [&plot, textAt = std::move(textAt)](QMouseEvent* event) {
        const bool inside = plot.axisRectAt(event->position()) != nullptr;
        const QString text = inside ? textAt(plot.xAxis->pixelToCoord(event->position().x())) : QString();
        QToolTip::showText(event->globalPosition().toPoint(), plainToolTip(text), &plot);
    });
}

} // namespace steading::theme
