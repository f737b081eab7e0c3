// The scenario in the HUD: its aims, and the time that is left.
#pragma once

#include "game/protocol/goals.h"
#include "panels/dock/plate.h"

#include <QCoreApplication>

class QLabel;
class QToolButton;

namespace steading::desktop {

class AimList;

class ScenarioPlate : public Plate {
    Q_DECLARE_TR_FUNCTIONS(ScenarioPlate)

public:
    explicit ScenarioPlate(PanelContext& context);

private:
    void present(const protocol::Frame& frame) override;
    [[nodiscard]] static QString timeText(const protocol::ScenarioReport& scenario, Tick now);

    QLabel* m_name;
    QLabel* m_about;
    AimList* m_aims;
    QLabel* m_time;
    QToolButton* m_tell;
    QToolButton* m_result;
    std::optional<bool> m_telling; // Until the player chooses, the story shows for the first month.
};

} // namespace steading::desktop
