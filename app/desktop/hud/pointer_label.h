// Names whatever the pointer comes to rest on in the valley: a person, a building, a tree, a road or the ground.
#pragma once

#include "game/protocol/reports/pointed.h"
#include "panels/dock/plate.h"

#include <QCoreApplication>

class QLabel;

namespace steading::desktop {

class GameView;

class PointerLabel : public Plate {
    Q_DECLARE_TR_FUNCTIONS(PointerLabel)

public:
    PointerLabel(PanelContext& context, GameView& view);

    void setAllowed(bool allowed);

private:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void subscribe(protocol::Subscriptions& reports) const override;
    void present(const protocol::Frame& frame) override;
    void askAboutPointer();
    /// What the overlay shows at the pointer, if it shows a figure.
    [[nodiscard]] QString overlayText(const protocol::Frame& frame) const;
    [[nodiscard]] static QString groundText(const std::string& key);

    GameView& m_view;
    QLabel* m_name;
    QLabel* m_detail;
    QTimer m_rest;
    QPoint m_pointer;
    protocol::PointedReport::Parameters m_asked;
    bool m_allowed = false;
};

} // namespace steading::desktop
