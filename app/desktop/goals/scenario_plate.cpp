#include "app/desktop/goals/scenario_plate.h"

#include "app/desktop/goals/aim_list.h"
#include "panels/theme/controls.h"
#include "panels/words/text.h"

#include <QBoxLayout>
#include <QLabel>
#include <QToolButton>

namespace steading::desktop {

using theme::Role;

ScenarioPlate::ScenarioPlate(PanelContext& context)
    : Plate(context), m_name(makeLabel()), m_about(makeLabel({}, Role::Muted)), m_aims(new AimList),
      m_time(makeLabel()), m_tell(makeToggle("info", tr("What this scenario asks"),
                                             [this](bool on) {
                                                 m_telling = on;
                                                 refresh();
                                             })),
      m_result(
          makeButton("flag", tr("See how it ended"), [&context] { emit context.reveal(QStringLiteral("ending")); }))
{
    setObjectName(QStringLiteral("scenario"));
    m_name->setFont(theme::titleFont());
    m_about->setFont(theme::font(theme::normalText - 1));
    m_about->setWordWrap(true);
    m_time->setObjectName(QStringLiteral("timeLeft"));
    m_time->setFont(theme::font(theme::normalText, QFont::Medium));
    m_time->setWordWrap(true);
    QHBoxLayout* heading = makeRow({m_name, nullptr, m_result, m_tell});
    heading->setContentsMargins({});
    QVBoxLayout* column = makeColumn(this);
    column->setContentsMargins(12, 6, 10, 9);
    column->setSpacing(5);
    column->addLayout(heading);
    for (QWidget* part : std::initializer_list<QWidget*>{m_about, m_aims, m_time}) {
        column->addWidget(part);
    }
}

void ScenarioPlate::present(const protocol::Frame& frame)
{
    const std::optional<protocol::ScenarioReport>& scenario = frame.goals->scenario;
    if (!scenario) {
        return;
    }
    const Tick now = frame.play.tick;
    m_name->setText(nameText(scenario->name));
    m_about->setText(nameText(scenario->about));
    m_tell->setChecked(m_telling.value_or(now.value < ticksPerMonth));
    m_about->setToolTip(nameText(scenario->opening));
    m_about->setVisible(m_tell->isChecked());
    m_aims->setAims(scenario->aims);
    m_time->setText(timeText(*scenario, now));
    m_result->setVisible(scenario->won.has_value());
    if (scenario->won) {
        setTone(*m_time, *scenario->won ? Role::Good : Role::Bad);
    } else {
        setTone(*m_time,
                !scenario->hold && scenario->deadline - now <= ticksPerYear / 2 ? Role::Warning : Role::Accent);
    }
}

QString ScenarioPlate::timeText(const protocol::ScenarioReport& scenario, Tick now)
{
    if (scenario.won) {
        return *scenario.won ? tr("Won. The town goes on.") : tr("Lost.");
    }
    const auto months =
        static_cast<int>((std::max<Ticks>(scenario.deadline - now, 0) + ticksPerMonth - 1) / ticksPerMonth);
    if (months >= 3 * monthsPerYear) {
        const int years = (months + monthsPerYear / 2) / monthsPerYear;
        return scenario.hold ? tr("Hold out for %n more years", nullptr, years) : tr("%n years left", nullptr, years);
    }
    return scenario.hold ? tr("Hold out for %n more months", nullptr, months) : tr("%n months left", nullptr, months);
}

} // namespace steading::desktop
