// Every good that the town has or wants, with what comes in and goes out in a year, how long it lasts, and its
// bottleneck. Those that are held back come first.
#pragma once

#include "game/protocol/reports/chains.h"

#include <QCoreApplication>
#include <QWidget>

#include <functional>
#include <memory>
#include <vector>

namespace steading {

class RowModel;

class GoodsPage : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(GoodsPage)

public:
    explicit GoodsPage(const std::function<void(GoodKind)>& onChoose);

    void present(const std::shared_ptr<const protocol::ChainsReport>& report,
                 const std::shared_ptr<const protocol::Catalogue>& catalogue);

private:
    RowModel* m_rows;
    std::vector<GoodKind> m_goods;
};

} // namespace steading
