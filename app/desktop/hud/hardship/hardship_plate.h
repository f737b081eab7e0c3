// The hardship in the HUD, from its omen until half a year after its end: what comes and when, how ready the town is,
// and then how it came through.
#pragma once

#include "game/protocol/reports/hardship.h"
#include "panels/dock/plate.h"

#include <QCoreApplication>

class QGridLayout;
class QLabel;
class QToolButton;

namespace steading::desktop {

class Tools;

class HardshipPlate : public Plate {
    Q_DECLARE_TR_FUNCTIONS(HardshipPlate)

public:
    HardshipPlate(PanelContext& context, Tools& tools, std::function<void()> onFloodRiskWanted);

private:
    /// One precaution. Lines are kept and rewritten, so that a button stays under the pointer.
    struct Line {
        QLabel* mark;
        QLabel* name;
        QLabel* figure;
        QToolButton* build;
    };

    void subscribe(protocol::Subscriptions& reports) const override;
    void present(const protocol::Frame& frame) override;
    void paintEvent(QPaintEvent* event) override;
    void presentPrecautions(const protocol::Catalogue& catalogue);
    void addLine();
    [[nodiscard]] QString stateText() const;
    [[nodiscard]] theme::Role role() const;

    Tools& m_tools;
    protocol::HardshipReport m_hardship;
    QLabel* m_icon;
    QLabel* m_name;
    QLabel* m_timing;
    QLabel* m_state;
    QLabel* m_telling;
    QToolButton* m_floodRisk;
    QToolButton* m_tell;
    QGridLayout* m_grid;
    std::vector<Line> m_lines;
    std::optional<bool> m_tells; ///< Until the player chooses, each phase is told for its first month.
};

} // namespace steading::desktop
