// Says what the map overlay shows, and what its colours mean.
#pragma once

#include "game/protocol/reports/overlay.h"
#include "panels/dock/plate.h"

#include <QCoreApplication>

#include <functional>

class QLabel;

namespace steading::desktop {

class OverlayLegend : public Plate {
    Q_DECLARE_TR_FUNCTIONS(OverlayLegend)

public:
    OverlayLegend(PanelContext& context, std::function<void()> onClose);

    void explain(protocol::MapOverlay overlay);

private:
    struct Legend {
        QString title;
        QString about;
        std::vector<std::pair<int, QString>> keys; ///< A patch's value, and its meaning.
    };

    void subscribe(protocol::Subscriptions& reports) const override;
    void present(const protocol::Frame& frame) override;
    void showLegend(const Legend& legend);
    [[nodiscard]] Legend legendOf(protocol::MapOverlay overlay) const;
    [[nodiscard]] Legend standingLegend() const;
    [[nodiscard]] Legend surroundingsLegend(protocol::MapOverlay overlay) const;

    QLabel* m_title;
    QLabel* m_about;
    QWidget* m_keys = nullptr;
    std::vector<std::pair<int, QString>> m_minerals; ///< The keys to the lodes, which differ from valley to valley.
    protocol::MapOverlay m_overlay = protocol::MapOverlay::None;
};

} // namespace steading::desktop
