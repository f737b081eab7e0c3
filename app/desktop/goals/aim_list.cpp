#include "app/desktop/goals/aim_list.h"

#include "panels/theme/controls.h"
#include "panels/theme/icons.h"
#include "panels/words/text.h"

#include <QGridLayout>
#include <QLabel>

namespace steading::desktop {

using theme::Role;

AimList::AimList() : m_grid(new QGridLayout(this))
{
    m_grid->setContentsMargins({});
    m_grid->setHorizontalSpacing(7);
    m_grid->setVerticalSpacing(4);
    m_grid->setColumnStretch(1, 1);
}

void AimList::setAims(const std::vector<protocol::AimRow>& aims)
{
    if (std::exchange(m_aims, aims) == aims) {
        return;
    }
    qDeleteAll(findChildren<QLabel*>());
    int line = 0;
    for (const protocol::AimRow& aim : aims) {
        addLine(line++, aim);
    }
}

void AimList::addLine(int line, const protocol::AimRow& aim)
{
    const bool limit = aim.bound == protocol::Bound::AtMost;
    QIcon icon = limit ? theme::icon("warning", Role::Muted) : theme::icon("target", Role::Accent);
    Role role = Role::Text;
    if (limit != aim.met()) {
        role = limit ? Role::Bad : Role::Good;
        icon = theme::icon(limit ? "close" : "check", role);
    }
    QLabel* mark = makeLabel();
    mark->setPixmap(icon.pixmap({16, 16}, devicePixelRatioF()));
    QLabel* name = makeLabel(nameText(aim.name));
    name->setWordWrap(true);
    QLabel* figure = makeLabel(
        (limit ? tr("%1, at most %2") : tr("%1 of %2")).arg(countText(aim.figure), countText(aim.amount)), role);
    figure->setFont(theme::numberFont());
    figure->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    int column = 0;
    for (QLabel* label : {mark, name, figure}) {
        m_grid->addWidget(label, line, column++);
        label->show();
    }
}

} // namespace steading::desktop
