// The steward as an adviser: one suggestion at a time with its reason, which the player can look at, take or pass over.
#pragma once

#include "game/protocol/reports/advice.h"
#include "panels/dock/plate.h"

#include <QCoreApplication>

#include <functional>

class QLabel;
class QPushButton;

namespace steading::desktop {

class Tools;

class AdviserPlate : public Plate {
    Q_DECLARE_TR_FUNCTIONS(AdviserPlate)

public:
    AdviserPlate(PanelContext& context, Tools& tools, std::function<void()> onClose);

private:
    void subscribe(protocol::Subscriptions& reports) const override { reports.add<protocol::AdviceReport>(); }
    void present(const protocol::Frame& frame) override;
    void hideEvent(QHideEvent* event) override;
    QPushButton* makeChoice(const char* id, const QString& name, void (AdviserPlate::*act)());
    void choose(const protocol::AdviceRow* advice);
    void showIt();
    void doIt();
    void passOver();

    Tools& m_tools;
    QLabel* m_deed;
    QLabel* m_motive;
    QPushButton* m_show;
    QPushButton* m_do;
    QPushButton* m_next;
    std::shared_ptr<const protocol::AdviceReport> m_report;
    std::optional<protocol::AdviceRow> m_advice;
    bool m_holding = false; // The player has turned to this suggestion, so a more pressing one does not push it away.
    bool m_marked = false;  // Its place is shown on the land.
};

} // namespace steading::desktop
