#include "app/desktop/hud/town_buttons.h"

#include "app/desktop/goals/achievements_dialog.h"
#include "app/desktop/goals/steward_question.h"
#include "app/desktop/window/layouts.h"
#include "panels/theme/controls.h"

#include <QGridLayout>
#include <QToolButton>

namespace steading::desktop {
namespace {

QToolButton* makeDockButton(Layouts& layouts, std::string_view icon, const QString& name, const char* id)
{
    return makeButton(icon, name, [&layouts, id] { layouts.toggle(QLatin1String(id)); });
}

} // namespace

TownButtons::TownButtons(PanelContext& context, Layouts& layouts, QMenu& overlays, std::function<void(bool)> onAdvise)
    : Plate(context), m_adviser(makeToggle("help", tr("Ask the steward what to do next"), std::move(onAdvise))),
      m_steward(makeToggle("steward", tr("Let the steward run the town"),
                           [this](bool on) { setSteward(*window(), this->context(), on); })),
      m_timeline(makeDockButton(layouts, "clock", tr("Timeline"), "timeline"))
{
    m_adviser->setObjectName(QStringLiteral("askTheSteward"));
    QToolButton* overlayButton = makeButton("layers", tr("Overlays"), [] {});
    overlayButton->setMenu(&overlays);
    overlayButton->setPopupMode(QToolButton::InstantPopup);

    constexpr int rows = 2;
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(5, 4, 5, 4);
    grid->setSpacing(0);
    for (QToolButton* button :
         {makeDockButton(layouts, "axe", tr("Trades"), "trades"),
          makeDockButton(layouts, "crate", tr("Stocks"), "stocks"),
          makeDockButton(layouts, "link", tr("Chains"), "chains"),
          makeDockButton(layouts, "scales", tr("Merchant"), "merchant"),
          makeDockButton(layouts, "region", tr("Region"), "region"),
          makeDockButton(layouts, "people", tr("People"), "people"),
          makeDockButton(layouts, "standing", tr("Standing"), "standing"),
          makeDockButton(layouts, "council", tr("Council"), "council"),
          makeDockButton(layouts, "town", tr("Town"), "town"),
          makeDockButton(layouts, "bell", tr("Past notices"), "notices"), m_adviser, m_steward, overlayButton,
          m_timeline, makeButton("star", tr("Achievements"), [this] { showAchievements(*window(), this->context()); }),
          makeDockButton(layouts, "book", tr("Guide"), "guide")}) {
        button->setIconSize({20, 20});
        button->setFixedSize(30, 29);
        grid->addWidget(button, grid->count() % rows, grid->count() / rows);
    }
}

void TownButtons::setAdvising(bool advising)
{
    m_adviser->setChecked(advising);
}

void TownButtons::present(const protocol::Frame& frame)
{
    m_steward->setChecked(frame.play.steward);
    m_timeline->setEnabled(!frame.play.noRewind);
    m_timeline->setToolTip(frame.play.noRewind ? tr("This town is played without rewinding.") : m_timeline->text());
}

} // namespace steading::desktop
