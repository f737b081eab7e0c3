#include "app/desktop/hud/first_steps.h"

#include "app/desktop/view/tools.h"
#include "game/base/overloaded.h"
#include "game/protocol/goals.h"
#include "game/protocol/hud_report.h"
#include "panels/theme/controls.h"
#include "panels/theme/icons.h"
#include "panels/words/text.h"

#include <QBoxLayout>
#include <QLabel>
#include <QToolButton>

#include <algorithm>

namespace steading::desktop {
namespace {

using theme::Role;

constexpr int goalHeight = 24;

QIcon iconOf(const protocol::GuidedGoalRow& goal, const protocol::Catalogue& catalogue)
{
    if (goal.met()) {
        return theme::icon("check");
    }
    if (!goal.icon.empty()) {
        return goal.iconIsAGood ? theme::goodIcon(goal.icon) : theme::icon(goal.icon, Role::Accent);
    }
    const auto* building = std::get_if<BuildingKind>(&goal.action);
    return building != nullptr ? theme::buildingIcon(catalogue[*building].key) : theme::icon("target", Role::Accent);
}

} // namespace

FirstSteps::FirstSteps(PanelContext& context, Tools& tools)
    : Plate(context), m_tools(tools), m_title(makeLabel()), m_count(makeLabel({}, Role::Muted)),
      m_advice(makeLabel({}, Role::Muted)), m_list(new QVBoxLayout)
{
    setObjectName(QStringLiteral("firstSteps"));
    m_title->setFont(theme::titleFont());
    m_count->setFont(theme::numberFont(theme::normalText - 1));
    QToolButton* dismiss = makeButton("close", tr("I know my way"), [this] {
        m_dismissedFor = this->context().frame()->catalogue;
        hide();
    });
    m_advice->setFont(theme::font(theme::normalText - 1));
    m_advice->setWordWrap(true);
    m_advice->setContentsMargins(6, 4, 6, 0);
    QVBoxLayout* column = makeColumn(this);
    column->setContentsMargins(6, 1, 3, 8);
    column->addLayout(makeRow({m_title, nullptr, m_count, dismiss}));
    column->addLayout(m_list);
    column->addWidget(m_advice);
    connect(&context, &PanelContext::published, this, &FirstSteps::notice);
}

void FirstSteps::takeUp(const protocol::GoalAction& action)
{
    std::visit(Overloaded{[](std::monostate /*none*/) {},
                          [this](const std::string& dock) { emit context().reveal(toQString(dock)); },
                          [this](auto tool) { m_tools.choose(tool); }},
               action);
}

bool FirstSteps::guides(const protocol::Frame& frame) const
{
    const protocol::GoalsReport& goals = *frame.goals;
    return !frame.play.steward && frame.catalogue != m_dismissedFor && !goals.scenario && !goals.readyMade &&
           frame.hud->population > 0;
}

bool FirstSteps::wanted(const protocol::Frame& frame) const
{
    return guides(frame) && frame.goals->guidance.current;
}

void FirstSteps::setRoom(int height)
{
    if (std::exchange(m_room, height) != height) {
        refresh();
    }
}

void FirstSteps::notice(const protocol::Frame& frame)
{
    if (m_presentedGame != frame.catalogue || !guides(frame)) {
        return;
    }
    for (const protocol::KindInfo& set : frame.goals->guidance.finished) {
        if (m_unclosed.erase(set.key) > 0 && !set.about.empty()) {
            emit context().notify(nameText(set.about), Tone::Good);
        }
    }
}

void FirstSteps::makeButtons(const protocol::GoalSetRow& set)
{
    qDeleteAll(std::exchange(m_buttons, {}));
    for (const protocol::GuidedGoalRow& goal : set.goals) {
        QToolButton* button =
            makeTextButton("check", nameText(goal.name), [this, action = goal.action] { takeUp(action); });
        button->setObjectName(QStringLiteral("goal_") + toQString(goal.key));
        button->setToolTip(plainToolTip(nameText(goal.about)));
        button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        button->setFixedHeight(theme::withText(goalHeight));
        m_list->addWidget(button);
        m_buttons.push_back(button);
    }
    m_title->setText(nameText(set.name));
}

void FirstSteps::present(const protocol::Frame& frame)
{
    constexpr int heightOfTheRest = 110;
    if (!frame.goals->guidance.current) {
        return;
    }
    const protocol::GoalSetRow& set = *frame.goals->guidance.current;
    if (std::exchange(m_presentedGame, frame.catalogue) != frame.catalogue) {
        m_presentedSet.clear();
        m_unclosed.clear();
    }
    if (std::exchange(m_presentedSet, set.key) != set.key) {
        m_unclosed.insert(set.key);
        makeButtons(set);
    }
    const int fitting = std::max((m_room - heightOfTheRest) / theme::withText(goalHeight), 1);
    QString advice;
    int open = 0;
    for (std::size_t i = 0; i < set.goals.size(); ++i) {
        const protocol::GuidedGoalRow& goal = set.goals[i];
        QToolButton& button = *m_buttons[i];
        if (const QIcon icon = iconOf(goal, *frame.catalogue); icon.cacheKey() != button.icon().cacheKey()) {
            button.setIcon(icon);
        }
        button.setEnabled(!goal.met());
        button.setText(goal.counted && !goal.met()
                           ? tr("%1: %2 of %3").arg(nameText(goal.name), countText(goal.done), countText(goal.needed))
                           : nameText(goal.name));
        if (!goal.met() && ++open == 1) {
            advice = nameText(goal.about);
        }
        button.setVisible(std::ssize(set.goals) <= fitting || (!goal.met() && open <= fitting));
    }
    m_count->setText(tr("%1 of %2").arg(std::ssize(set.goals) - open).arg(std::ssize(set.goals)));
    m_advice->setText(advice);
}

} // namespace steading::desktop
