// The town's rank and renown, what the next rank lacks, and a warning while the present one is slipping.
#pragma once

#include "panels/dock/plate.h"

#include <QCoreApplication>

class QLabel;
class QToolButton;

namespace steading::protocol {
struct RankReport;
}

namespace steading {
class CardLines;
}

namespace steading::desktop {

class RankPlate : public Plate {
    Q_DECLARE_TR_FUNCTIONS(RankPlate)

public:
    explicit RankPlate(PanelContext& context);

private:
    void present(const protocol::Frame& frame) override;
    void mousePressEvent(QMouseEvent* event) override;
    void tellMore();
    [[nodiscard]] static QString renownText(const protocol::RankReport& report);

    QLabel* m_rank;
    QLabel* m_next;
    QToolButton* m_renown;
    CardLines* m_lines;
};

} // namespace steading::desktop
