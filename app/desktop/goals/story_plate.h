// The story of a death, over the view. It opens whenever the game answers an ExplainDeath, whoever asked.
#pragma once

#include "panels/dock/plate.h"

#include <QCoreApplication>

class QBoxLayout;
class QLabel;
class QPushButton;

namespace steading::desktop {

class StoryPlate : public Plate {
    Q_DECLARE_TR_FUNCTIONS(StoryPlate)

public:
    explicit StoryPlate(PanelContext& context);

    /// False if it was not open.
    bool dismiss();

private:
    void present(const protocol::Frame& /*frame*/) override {}
    void receive(const protocol::Notification& message) override;
    void tell(const protocol::DeathStory& story, const protocol::Frame& frame);
    void addRewinds(QBoxLayout& column, const protocol::DeathStory& story);
    QPushButton* addRewind(const char* id, const QString& name, Tick tick, const Event& death);
    void awaitOdds(const Event& death);
    void tellOdds(const protocol::DeathStory& story);

    QWidget* m_page = nullptr;
    QLabel* m_odds = nullptr; ///< Only while those of `m_death` are awaited.
    Event m_death;
};

} // namespace steading::desktop
