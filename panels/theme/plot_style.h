// The look that every QCustomPlot graph shares, and the parts that each should have: a legend, a limit line, a hover
// read-out, and words for when it is empty.
#pragma once

#include <QString>

#include <functional>

class QCPAxis;
class QCPItemStraightLine;
class QCPItemText;
class QCustomPlot;

namespace steading::theme {

/// Styles the background, the default axes and the legend. Pens are one pixel wide: wider ones replot ten times slower.
void stylePlot(QCustomPlot& plot);
/// For the axes of a further axis rect.
void styleAxis(QCPAxis& axis);
/// Moves the legend to a strip above the graph, where it hides no data.
void showLegendAbove(QCustomPlot& plot, int columns = 6);
/// Keeps as many columns in that strip as fit, and the graph tall enough for its rows. Call it again when they change.
void fitLegend(QCustomPlot& plot);
/// A dashed, labelled level such as "16.7 ms". The plot owns it.
QCPItemStraightLine* addLimitLine(QCustomPlot& plot, double value, const QString& label);
/// Centred words that say what would fill the graph. The plot owns them; hide them once there is data.
QCPItemText* addEmptyHint(QCustomPlot& plot, const QString& text);
/// Shows plain text beside the pointer, for the key under it. Empty text shows nothing.
void addHoverReadout(QCustomPlot& plot, std::function<QString(double key)> textAt);

} // namespace steading::theme
