// Chooses the branch that docks show beside the current one. All choosers follow each other.
#pragma once

#include "game/protocol/timeline.h"

#include <QComboBox>
#include <QCoreApplication>

namespace steading {

class PanelContext;

class BranchChooser : public QComboBox {
    Q_DECLARE_TR_FUNCTIONS(BranchChooser)

public:
    /// `none` is the entry for comparing with no other branch.
    BranchChooser(PanelContext& context, QString none);

    void present(const protocol::TimelineReport& timeline);

private:
    void follow();

    PanelContext& m_context;
    QString m_none;
    std::vector<std::pair<std::uint32_t, QString>> m_branches;
};

} // namespace steading
