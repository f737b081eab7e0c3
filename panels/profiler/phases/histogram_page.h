// How the values of one phase or counter are spread over a range of iterations.
#pragma once

#include "game/profile/analysis/measure.h"

#include <QWidget>

#include <vector>

class QComboBox;

namespace steading {

class Graph;

class HistogramPage : public QWidget {
    Q_OBJECT

public:
    HistogramPage();

    /// `values` are those of `measure`, which is one of `offered`.
    void draw(const std::vector<profile::Measure>& offered, const profile::Measure& measure,
              const std::vector<float>& values);

signals:
    void chosen(const steading::profile::Measure& measure);

private:
    void offer(const std::vector<profile::Measure>& measures);

    QComboBox* m_choice;
    Graph* m_graph;
    std::vector<profile::Measure> m_offered;
};

} // namespace steading
