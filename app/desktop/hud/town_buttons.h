// The way to the town's docks, the overlays, the achievements and the steward.
#pragma once

#include "panels/dock/plate.h"

#include <QCoreApplication>

#include <functional>

class QMenu;
class QToolButton;

namespace steading::desktop {

class Layouts;

class TownButtons : public Plate {
    Q_DECLARE_TR_FUNCTIONS(TownButtons)

public:
    TownButtons(PanelContext& context, Layouts& layouts, QMenu& overlays, std::function<void(bool)> onAdvise);

    void setAdvising(bool advising);

private:
    void present(const protocol::Frame& frame) override;

    QToolButton* m_adviser;
    QToolButton* m_steward;
    QToolButton* m_timeline;
};

} // namespace steading::desktop
