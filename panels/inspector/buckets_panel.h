// Shows how slow-changing objects are spread over the ticks, and whose turn comes next.
#pragma once

#include "panels/models/panel.h"

#include <QCoreApplication>

namespace steading {

class RowModel;

class BucketsPanel : public Panel {
    Q_DECLARE_TR_FUNCTIONS(BucketsPanel)

public:
    explicit BucketsPanel(PanelContext& context);

private:
    void watch(protocol::Watch& reports) const override;
    void present(const protocol::Frame& frame) override;

    RowModel* m_buckets;
    RowModel* m_next;
    std::size_t m_chosen = 0;
};

} // namespace steading
