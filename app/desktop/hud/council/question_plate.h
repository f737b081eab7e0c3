// Says that a dilemma or a choice of charter is waiting, for as long as it waits, and leads to its card.
#pragma once

#include "panels/dock/plate.h"

#include <QCoreApplication>

class QLabel;

namespace steading::desktop {

class QuestionPlate : public Plate {
    Q_DECLARE_TR_FUNCTIONS(QuestionPlate)

public:
    explicit QuestionPlate(PanelContext& context);

    [[nodiscard]] static bool wanted(const protocol::Frame& frame);

private:
    void present(const protocol::Frame& frame) override;
    void paintEvent(QPaintEvent* event) override;

    QLabel* m_title;
    QLabel* m_deadline;
};

} // namespace steading::desktop
