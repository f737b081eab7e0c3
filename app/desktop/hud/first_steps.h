// The guided first year: a short list of goals that notices when each is met. It is read from the town as it stands, so
// it follows a rewind, and needs nothing saved.
#pragma once

#include "panels/models/plate.h"

#include <QCoreApplication>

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

private:
    struct Goal {
        std::string_view building;
        QString name;
        QString advice;
        int peopleEach = 0; ///< Zero asks for just one.
        QToolButton* button = nullptr;
    };
    struct Progress {
        BuildingKind kind;
        int placed = 0;
        int needed = 0;

        [[nodiscard]] bool met() const { return placed >= needed; }
    };

    void present(const protocol::Frame& frame) override;
    [[nodiscard]] static Progress progressOf(const Goal& goal, const protocol::Frame& frame);

    std::vector<Goal> m_goals;
    QLabel* m_advice;
    std::shared_ptr<const protocol::Catalogue> m_dismissedFor;
};

} // namespace steading::desktop
