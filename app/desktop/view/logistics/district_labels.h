// The names of the districts, over their land. Each is a small widget on the view, under the HUD, that takes no clicks.
#pragma once

#include "game/protocol/reports/logistics/districts.h"
#include "panels/dock/panel.h"

#include <QPointer>

#include <memory>
#include <vector>

namespace steading::desktop {

class GameView;

/// It has no size itself. The names show for as long as it does.
class DistrictLabels : public Panel {
public:
    DistrictLabels(PanelContext& context, GameView& view);

private:
    void subscribe(protocol::Subscriptions& reports) const override;
    void present(const protocol::Frame& frame) override;
    void hideEvent(QHideEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    void arrange();

    GameView& m_view;
    std::shared_ptr<const protocol::DistrictMapReport> m_map;
    std::vector<QPointer<QWidget>> m_labels; // One for each of its districts. The view owns them.
    bool m_marking = false;                  // The Districts dock is open.
};

} // namespace steading::desktop
