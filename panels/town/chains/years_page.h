// One good by year: what came in beside what went out, each split by its source or use; or how its makers' time went.
#pragma once

#include "game/protocol/reports/chains.h"

#include <QCoreApplication>
#include <QWidget>

#include <memory>

class QComboBox;
class QLabel;
class QTreeView;

namespace steading {

class RowModel;
class YearsPlot;

class YearsPage : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(YearsPage)

public:
    YearsPage();

    void present(std::shared_ptr<const protocol::GoodYearsReport> years, const protocol::ChainsReport& chains,
                 std::shared_ptr<const protocol::Catalogue> catalogue, GoodKind good);

private:
    void plot();

    QLabel* m_summary;
    QComboBox* m_subject;
    YearsPlot* m_plot;
    QTreeView* m_table;
    RowModel* m_rows;
    std::shared_ptr<const protocol::GoodYearsReport> m_years;
    std::shared_ptr<const protocol::Catalogue> m_catalogue;
    GoodKind m_good;
};

} // namespace steading
