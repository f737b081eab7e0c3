// The tick at the playhead, for the end of the menu bar: every layout but Play shows it there, whichever docks are
// open.
#pragma once

#include "panels/dock/panel.h"

#include <QCoreApplication>

namespace steading::desktop {

class TickDisplay : public Panel {
    Q_DECLARE_TR_FUNCTIONS(TickDisplay)

public:
    explicit TickDisplay(PanelContext& context);

private:
    void present(const protocol::Frame& frame) override;
    void paintEvent(QPaintEvent* event) override;

    bool m_inThePast = false;
};

} // namespace steading::desktop
