#include "app/desktop/hud/first_steps.h"

#include "app/desktop/view/tools.h"
#include "game/protocol/catalogue.h"
#include "game/protocol/hud_report.h"
#include "panels/models/controls.h"
#include "panels/models/icons.h"
#include "panels/models/text.h"

#include <QBoxLayout>
#include <QLabel>
#include <QToolButton>

#include <algorithm>

namespace steading::desktop {

using theme::Role;

FirstSteps::FirstSteps(PanelContext& context, Tools& tools)
    : Plate(context),
      m_goals{
          {"gatherer", tr("Place a gatherer"),
           tr("The cart's food will not last. A gatherer does best with forest all round it.")},
          {"stockpile", tr("Lay out a stockpile"),
           tr("Logs and stone need somewhere to lie. Mark trees and rocks with Clear to get more.")},
          {"cottage", tr("Place cottages"), tr("Every family needs a roof before the frost."), 5},
          {"woodcutter", tr("Place a woodcutter"), tr("Logs must be split before they can warm a home.")},
          {"barn", tr("Place a barn"), tr("Food keeps better in a barn, and the cart can be emptied.")},
          {"forester", tr("Place a forester"), tr("A forester plants as well as fells, so the logs never run out.")},
      },
      m_advice(makeLabel({}, Role::Muted))
{
    setObjectName(QStringLiteral("firstSteps"));
    setFixedWidth(248);
    QLabel* title = makeLabel(tr("Before the winter"));
    title->setFont(theme::titleFont());
    QToolButton* dismiss = makeButton("close", tr("I know my way"), [this] {
        m_dismissedFor = this->context().frame()->catalogue;
        hide();
    });
    QVBoxLayout* column = makeColumn(this);
    column->setContentsMargins(6, 3, 3, 8);
    column->addLayout(makeRow({title, nullptr, dismiss}));
    for (Goal& goal : m_goals) {
        goal.button = makeTextButton("check", goal.name, [this, &tools, &goal] {
            tools.choose(progressOf(goal, *this->context().frame()).kind);
        });
        goal.button->setIcon(theme::buildingIcon(goal.building));
        goal.button->setObjectName(QStringLiteral("goal_") + toQString(goal.building));
        goal.button->setToolTip(goal.advice);
        goal.button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        column->addWidget(goal.button);
    }
    m_advice->setFont(theme::font(theme::normalText - 1));
    m_advice->setWordWrap(true);
    m_advice->setContentsMargins(6, 4, 6, 0);
    column->addWidget(m_advice);
}

FirstSteps::Progress FirstSteps::progressOf(const Goal& goal, const protocol::Frame& frame)
{
    const std::vector<protocol::BuildingInfo>& kinds = frame.catalogue->buildings;
    const auto kind = std::ranges::find(kinds, goal.building, &protocol::BuildingInfo::key);
    if (kind == kinds.end()) {
        return {};
    }
    const auto index = static_cast<std::size_t>(kind - kinds.begin());
    const int placed = frame.hud->buildings.at(index);
    const int forEveryone =
        frame.hud->homeless > 0 ? std::max(1, frame.hud->population / std::max(1, goal.peopleEach)) : 0;
    return {BuildingKind::of(index), placed, goal.peopleEach > 0 ? forEveryone : 1};
}

bool FirstSteps::wanted(const protocol::Frame& frame) const
{
    return yearOf(frame.play.tick) == 1 && !frame.play.steward && frame.catalogue != m_dismissedFor &&
           !std::ranges::all_of(m_goals, [&](const Goal& goal) { return progressOf(goal, frame).met(); });
}

void FirstSteps::present(const protocol::Frame& frame)
{
    QString advice;
    for (const Goal& goal : m_goals) {
        const Progress progress = progressOf(goal, frame);
        if (goal.button->isEnabled() == progress.met()) {
            goal.button->setIcon(progress.met() ? theme::icon("check") : theme::buildingIcon(goal.building));
        }
        goal.button->setEnabled(!progress.met());
        goal.button->setText(progress.needed > 1 && !progress.met()
                                 ? tr("%1: %2 of %3").arg(goal.name).arg(progress.placed).arg(progress.needed)
                                 : goal.name);
        if (advice.isEmpty() && !progress.met()) {
            advice = goal.advice;
        }
    }
    m_advice->setText(advice);
}

} // namespace steading::desktop
