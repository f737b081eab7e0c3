// The guided first year: a short list of goals that notices when each is met. It is read from the town as it stands, so
// it follows a rewind, and needs nothing saved.
#pragma once

#include "game/orders/commands.h"
#include "panels/dock/plate.h"

#include <QCoreApplication>

#include <variant>
#include <vector>

class QLabel;
class QToolButton;

namespace steading::desktop {

class Tools;

class FirstSteps : public Plate {
    Q_DECLARE_TR_FUNCTIONS(FirstSteps)

public:
    FirstSteps(PanelContext& context, Tools& tools);

    /// Whether it has anything to say about this town. It must be asked while hidden, too.
    [[nodiscard]] bool wanted(const protocol::Frame& frame) const;
    /// Shows only the next few goals, for a low view.
    void setBrief(bool brief);

private:
    /// A building of the goal's key, or one for so many people.
    struct Construct {
        int peopleEach = 0;
    };
    /// So much of the HUD's stock of the goal's key, since the founding.
    struct Produce {
        int amount = 0;
        std::optional<Clearable> from;
    };
    struct Goal {
        std::string_view key;
        QString name;
        QString advice;
        std::variant<Construct, Produce> task;
        QToolButton* button = nullptr;
    };
    struct Progress {
        BuildingKind kind;
        std::int64_t done = 0;
        std::int64_t needed = 0;

        [[nodiscard]] bool met() const { return done >= needed; }
    };

    void present(const protocol::Frame& frame) override;
    void takeUp(const Goal& goal, Tools& tools);
    void notice(const protocol::Frame& frame);
    [[nodiscard]] bool guides(const protocol::Frame& frame) const;
    [[nodiscard]] static QIcon iconOf(const Goal& goal);
    [[nodiscard]] static Progress progressOf(const Goal& goal, const protocol::Frame& frame);

    std::vector<Goal> m_goals;
    QLabel* m_count;
    QLabel* m_advice;
    std::shared_ptr<const protocol::Catalogue> m_dismissedFor;
    std::shared_ptr<const protocol::Catalogue> m_presentedGame;
    bool m_brief = false;
};

} // namespace steading::desktop
