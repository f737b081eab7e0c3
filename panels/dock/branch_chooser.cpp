#include "panels/dock/branch_chooser.h"

#include "panels/dock/panel_context.h"
#include "panels/words/text.h"
#include "panels/words/words.h"

#include <QAbstractItemView>

#include <algorithm>

namespace steading {

BranchChooser::BranchChooser(PanelContext& context, QString none) : m_context(context), m_none(std::move(none))
{
    setAccessibleName(tr("The branch to compare with"));
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    setMinimumContentsLength(6);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    setFocusPolicy(Qt::TabFocus);
    addItem(m_none);
    follow();
    connect(this, &QComboBox::activated, this, [this] {
        m_context.compareWith(currentData().isValid() ? std::optional(currentData().toUInt()) : std::nullopt);
    });
    connect(&context, &PanelContext::comparedBranchChanged, this, &BranchChooser::follow);
}

void BranchChooser::present(const protocol::TimelineReport& timeline)
{
    std::vector<std::pair<std::uint32_t, QString>> others;
    for (const protocol::BranchRow& branch : timeline.branches) {
        if (branch.id != timeline.branch) {
            others.emplace_back(branch.id, branch.parent
                                               ? tr("%1 (from tick %2)").arg(branchText(branch), countText(branch.fork))
                                               : branchText(branch));
        }
    }
    if (const auto compared = m_context.comparedBranch();
        compared && std::ranges::count(timeline.branches, *compared, &protocol::BranchRow::id) == 0) {
        m_context.compareWith(std::nullopt);
    }
    if (others == m_branches) {
        return;
    }
    m_branches = std::move(others);
    clear();
    addItem(m_none);
    for (const auto& [id, name] : m_branches) {
        addItem(name, id);
    }
    view()->setMinimumWidth(std::min(view()->sizeHintForColumn(0), theme::withText(600)));
    follow();
}

void BranchChooser::follow()
{
    const auto compared = m_context.comparedBranch();
    setCurrentIndex(compared ? std::max(findData(*compared), 0) : 0);
    setToolTip(plainToolTip(accessibleName() + u'\n' + currentText()));
}

} // namespace steading
