// The guided goals: a short list for each system in turn, which notices when each goal is met.
#pragma once

#include "game/protocol/guidance.h"
#include "panels/dock/plate.h"

#include <QCoreApplication>

#include <set>
#include <vector>

class QLabel;
class QToolButton;
class QVBoxLayout;

namespace steading::desktop {

class Tools;

class FirstSteps : public Plate {
    Q_DECLARE_TR_FUNCTIONS(FirstSteps)

public:
    FirstSteps(PanelContext& context, Tools& tools);

    /// Whether it has anything to say about this town. It must be asked while hidden, too.
    [[nodiscard]] bool wanted(const protocol::Frame& frame) const;
    /// Shows only the next few goals if there is not this much height for them all.
    void setRoom(int height);

private:
    void present(const protocol::Frame& frame) override;
    void makeButtons(const protocol::GoalSetRow& set);
    void takeUp(const protocol::GoalAction& action);
    void notice(const protocol::Frame& frame);
    [[nodiscard]] bool guides(const protocol::Frame& frame) const;

    Tools& m_tools;
    QLabel* m_title;
    QLabel* m_count;
    QLabel* m_advice;
    QVBoxLayout* m_list;
    std::vector<QToolButton*> m_buttons;
    std::shared_ptr<const protocol::Catalogue> m_dismissedFor;
    std::shared_ptr<const protocol::Catalogue> m_presentedGame;
    std::string m_presentedSet;
    std::set<std::string> m_unclosed; // The sets that have been shown, and whose closing words have not.
    int m_room = 0;
};

} // namespace steading::desktop
