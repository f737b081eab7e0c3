#include "app/desktop/hud/first_steps.h"

#include "app/desktop/view/tools.h"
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

using theme::Role;

FirstSteps::FirstSteps(PanelContext& context, Tools& tools)
    : Plate(context),
      m_goals{
          {"gatherer", tr("Place a gatherer"),
           tr("The cart's food will not last. Click a goal to take its building in hand. A gatherer does best with "
              "forest all round it."),
           Construct{}},
          {"stockpile", tr("Lay out a stockpile"),
           tr("Logs and stone need somewhere to lie. Drag it out near the cart."), Construct{}},
          {"cottage", tr("Place cottages"), tr("Everyone needs a roof before the frost."), Construct{5}},
          {"barn", tr("Place a barn"),
           tr("The cart takes nothing in, so gathered food has nowhere to go until a barn stands."), Construct{}},
          {"woodcutter", tr("Place a woodcutter"), tr("Logs must be split before they can warm a home."), Construct{}},
          {"log", tr("Fell trees for logs"),
           tr("The cart's logs will not build it all. Click this goal and drag over some trees. Speed up with the keys "
              "1 to 5 while they work."),
           Produce{60, Clearable::Trees}},
          {"stone", tr("Break rocks for stone"), tr("Click this goal and drag over some grey rocks."),
           Produce{20, Clearable::Stone}},
          {"hunter", tr("Place a hunter"),
           tr("One hut will not feed everyone. Deer keep to the woods, and give hides for coats as well as meat."),
           Construct{}},
          {"forester", tr("Place a forester"), tr("A forester plants as well as fells, so the logs never run out."),
           Construct{}},
          {"fuel", tr("Split firewood"),
           tr("The woodcutter does this once the yard is built and there are logs. Click a site to see what it is "
              "waiting for."),
           Produce{40, {}}},
      },
      m_count(makeLabel({}, Role::Muted)), m_advice(makeLabel({}, Role::Muted))
{
    setObjectName(QStringLiteral("firstSteps"));
    QLabel* title = makeLabel(tr("Before the winter"));
    title->setFont(theme::titleFont());
    m_count->setFont(theme::numberFont(theme::normalText - 1));
    QToolButton* dismiss = makeButton("close", tr("I know my way"), [this] {
        m_dismissedFor = this->context().frame()->catalogue;
        hide();
    });
    QVBoxLayout* column = makeColumn(this);
    column->setContentsMargins(6, 1, 3, 8);
    column->addLayout(makeRow({title, nullptr, m_count, dismiss}));
    for (Goal& goal : m_goals) {
        goal.button = makeTextButton("check", goal.name, [this, &tools, &goal] { takeUp(goal, tools); });
        goal.button->setIcon(iconOf(goal));
        goal.button->setObjectName(QStringLiteral("goal_") + toQString(goal.key));
        goal.button->setToolTip(goal.advice);
        goal.button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        goal.button->setFixedHeight(24);
        column->addWidget(goal.button);
    }
    m_advice->setFont(theme::font(theme::normalText - 1));
    m_advice->setWordWrap(true);
    m_advice->setContentsMargins(6, 4, 6, 0);
    column->addWidget(m_advice);
    connect(&context, &PanelContext::published, this, &FirstSteps::notice);
}

QIcon FirstSteps::iconOf(const Goal& goal)
{
    if (std::holds_alternative<Construct>(goal.task)) {
        return theme::buildingIcon(goal.key);
    }
    return theme::goodIcon(goal.key == "fuel" ? "firewood" : goal.key);
}

FirstSteps::Progress FirstSteps::progressOf(const Goal& goal, const protocol::Frame& frame)
{
    const protocol::HudReport& hud = *frame.hud;
    if (const auto* produce = std::get_if<Produce>(&goal.task)) {
        const auto stock = std::ranges::find(hud.stocks, goal.key, &protocol::StockLevel::key);
        return stock != hud.stocks.end() ? Progress{{}, stock->made, produce->amount} : Progress{};
    }
    const std::vector<protocol::BuildingInfo>& kinds = frame.catalogue->buildings;
    const auto kind = std::ranges::find(kinds, goal.key, &protocol::BuildingInfo::key);
    if (kind == kinds.end()) {
        return {};
    }
    const auto index = static_cast<std::size_t>(kind - kinds.begin());
    const int each = std::get<Construct>(goal.task).peopleEach;
    const int forEveryone = hud.homeless > 0 ? (hud.population + each - 1) / std::max(1, each) : 0;
    return {BuildingKind::of(index), hud.buildings.at(index), each > 0 ? forEveryone : 1};
}

void FirstSteps::takeUp(const Goal& goal, Tools& tools)
{
    const auto* produce = std::get_if<Produce>(&goal.task);
    if (produce == nullptr) {
        tools.choose(progressOf(goal, *context().frame()).kind);
    } else if (produce->from) {
        tools.choose(*produce->from);
    } else {
        emit context().reveal(QStringLiteral("trades"));
    }
}

bool FirstSteps::guides(const protocol::Frame& frame) const
{
    const protocol::GoalsReport& goals = *frame.goals;
    return yearOf(frame.play.tick) == 1 && !frame.play.steward && frame.catalogue != m_dismissedFor &&
           !goals.scenario && !goals.readyMade && frame.hud->population > 0;
}

bool FirstSteps::wanted(const protocol::Frame& frame) const
{
    return guides(frame) &&
           !std::ranges::all_of(m_goals, [&](const Goal& goal) { return progressOf(goal, frame).met(); });
}

void FirstSteps::setBrief(bool brief)
{
    if (std::exchange(m_brief, brief) != brief) {
        refresh();
    }
}

/// It is still showing in the frame that meets the last goal, since the HUD hears of that frame later.
void FirstSteps::notice(const protocol::Frame& frame)
{
    if (shown() && m_presentedGame == frame.catalogue && guides(frame) && !wanted(frame)) {
        emit context().notify(tr("The first goals are met. Heed the forecast about food, and plan a smithy and a "
                                 "tailor. The steward can always suggest the next step."),
                              Tone::Good);
    }
}

void FirstSteps::present(const protocol::Frame& frame)
{
    m_presentedGame = frame.catalogue;
    QString advice;
    int met = 0;
    int open = 0;
    for (const Goal& goal : m_goals) {
        constexpr int shownInBrief = 3;
        const Progress progress = progressOf(goal, frame);
        if (goal.button->isEnabled() == progress.met()) {
            goal.button->setIcon(progress.met() ? theme::icon("check") : iconOf(goal));
        }
        goal.button->setEnabled(!progress.met());
        goal.button->setText(
            progress.needed > 1 && !progress.met()
                ? tr("%1: %2 of %3").arg(goal.name, countText(progress.done), countText(progress.needed))
                : goal.name);
        ++(progress.met() ? met : open);
        goal.button->setVisible(!m_brief || (!progress.met() && open <= shownInBrief));
        if (advice.isEmpty() && !progress.met()) {
            advice = goal.advice;
        }
    }
    m_count->setText(tr("%1 of %2").arg(met).arg(met + open));
    m_advice->setText(advice);
}

} // namespace steading::desktop
