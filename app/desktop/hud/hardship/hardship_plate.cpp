#include "app/desktop/hud/hardship/hardship_plate.h"

#include "app/desktop/view/tools.h"
#include "panels/theme/controls.h"
#include "panels/theme/icons.h"
#include "panels/words/hardship_words.h"
#include "panels/words/lever_words.h"
#include "panels/words/text.h"
#include "panels/words/words.h"

#include <QBoxLayout>
#include <QGridLayout>
#include <QLabel>
#include <QToolButton>

namespace steading::desktop {

using protocol::HardshipPhase;
using theme::Role;

namespace {

Tick beginningOfPhase(const protocol::HardshipReport& hardship)
{
    if (hardship.phase == HardshipPhase::Foretold) {
        return hardship.foretold;
    }
    return hardship.phase == HardshipPhase::UnderWay ? hardship.begins : hardship.ends;
}

Role roleOfPrecaution(const Precaution& precaution)
{
    if (precaution.isMet()) {
        return Role::Good;
    }
    if (!precaution.open) {
        return Role::Muted;
    }
    return precaution.percent() < 50 ? Role::Bad : Role::Warning;
}

} // namespace

HardshipPlate::HardshipPlate(PanelContext& context, Tools& tools, std::function<void()> onFloodRiskWanted)
    : Plate(context), m_tools(tools), m_icon(makeLabel()), m_name(makeLabel()), m_timing(makeLabel()),
      m_state(makeLabel({}, Role::Muted)), m_telling(makeLabel({}, Role::Muted)),
      m_floodRisk(makeButton("layers", tr("Show the ground at risk"), std::move(onFloodRiskWanted))),
      m_tell(makeToggle("info", tr("Tell more"),
                        [this](bool on) {
                            m_tells = on;
                            refresh();
                        })),
      m_grid(new QGridLayout)
{
    setObjectName(QStringLiteral("hardship"));
    m_name->setFont(theme::titleFont());
    m_timing->setFont(theme::font(theme::normalText - 1, QFont::Medium));
    for (QLabel* label : {m_state, m_telling}) {
        label->setFont(theme::font(theme::normalText - 1));
        label->setWordWrap(true);
    }
    QHBoxLayout* heading = makeRow({m_icon, m_name, m_timing, nullptr, m_floodRisk, m_tell});
    heading->setContentsMargins({});
    heading->setSpacing(6);
    m_grid->setContentsMargins({});
    m_grid->setHorizontalSpacing(6);
    m_grid->setVerticalSpacing(1);
    m_grid->setColumnStretch(1, 1);
    QVBoxLayout* column = makeColumn(this);
    column->setContentsMargins(10, 3, 8, 7);
    column->setSpacing(2);
    column->addLayout(heading);
    column->addWidget(m_telling);
    column->addWidget(m_state);
    column->addLayout(m_grid);
}

void HardshipPlate::subscribe(protocol::Subscriptions& reports) const
{
    reports.add<protocol::HardshipReport>();
}

void HardshipPlate::present(const protocol::Frame& frame)
{
    const auto report = frame.reports.find<protocol::HardshipReport>();
    if (!report || !report->kind) {
        return;
    }
    if (report->phase != m_hardship.phase || report->foretold != m_hardship.foretold) {
        m_tells.reset();
    }
    m_hardship = *report;
    const protocol::Catalogue& catalogue = *frame.catalogue;
    const protocol::HardshipInfo& kind = catalogue[m_hardship.kind];
    const bool over = m_hardship.phase == HardshipPhase::Over;
    m_icon->setPixmap(theme::icon(kind.icon, role()).pixmap({18, 18}, devicePixelRatioF()));
    m_name->setText(nameText(kind.name));
    m_timing->setText(timingText(m_hardship, frame.play.tick));
    setTone(*m_timing, role());
    m_state->setText(stateText());
    m_state->setVisible(!over);
    m_telling->setText(tellingOf(m_hardship, catalogue));
    m_tell->setChecked(m_tells.value_or(over || frame.play.tick - beginningOfPhase(m_hardship) < ticksPerMonth));
    m_telling->setVisible(m_tell->isChecked());
    m_floodRisk->setVisible(m_hardship.floods && !over);
    setToolTip((nameText(kind.about) + u' ' + (over ? QString() : leversText(m_hardship.levers, catalogue))).trimmed());
    presentPrecautions(catalogue);
    update();
}

void HardshipPlate::paintEvent(QPaintEvent* /*event*/)
{
    paintPlate(*this, theme::colour(role(), 150));
}

void HardshipPlate::presentPrecautions(const protocol::Catalogue& catalogue)
{
    const std::vector<Precaution>& precautions = m_hardship.precautions;
    while (m_lines.size() < precautions.size()) {
        addLine();
    }
    for (std::size_t index = 0; index < m_lines.size(); ++index) {
        const auto& [mark, name, figure, build] = m_lines[index];
        const bool used = index < precautions.size();
        for (QLabel* label : {mark, name, figure}) {
            label->setVisible(used);
        }
        const Precaution precaution = used ? precautions[index] : Precaution{};
        const bool met = precaution.isMet();
        const char* unmet = precaution.open ? "target" : "lock";
        mark->setPixmap(
            theme::icon(met ? "check" : unmet, roleOfPrecaution(precaution)).pixmap({14, 14}, devicePixelRatioF()));
        name->setText(precautionText(precaution, catalogue));
        name->setToolTip(nameText(catalogue[precaution.building].about));
        figure->setText(precaution.open || met
                            ? tr("%1 of %2").arg(countText(precaution.have), countText(precaution.need))
                            : tr("Not yet open"));
        setTone(*figure, roleOfPrecaution(precaution));
        build->setVisible(precaution.building && precaution.open && !met);
    }
}

void HardshipPlate::addLine()
{
    const std::size_t index = m_lines.size();
    const Line line{makeLabel(), makeLabel(), makeLabel(), makeButton("hammer", tr("Build one"), [this, index] {
                        if (index < m_hardship.precautions.size()) {
                            m_tools.choose(m_hardship.precautions[index].building);
                        }
                    })};
    line.name->setFont(theme::font(theme::normalText - 1));
    line.name->setWordWrap(true);
    line.figure->setFont(theme::numberFont());
    line.figure->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    line.build->setFixedSize(22, 20);
    line.build->setIconSize({14, 14});
    int column = 0;
    for (QWidget* part : std::initializer_list<QWidget*>{line.mark, line.name, line.build, line.figure}) {
        m_grid->addWidget(part, static_cast<int>(index), column++);
    }
    m_lines.push_back(line);
}

QString HardshipPlate::stateText() const
{
    if (m_hardship.phase == HardshipPhase::Foretold) {
        return tr("Expected %1, at %2% strength. The town is %3% ready.")
            .arg(inMonthText(m_hardship.begins))
            .arg(m_hardship.strength)
            .arg(m_hardship.readiness);
    }
    const int lost = m_hardship.toll.dead;
    return lost == 0 ? tr("Nobody has been lost so far.") : tr("%n people have been lost so far.", nullptr, lost);
}

Role HardshipPlate::role() const
{
    if (m_hardship.phase == HardshipPhase::Over) {
        return m_hardship.toll.cameThrough ? Role::Good : Role::Muted;
    }
    return m_hardship.phase == HardshipPhase::Foretold ? Role::Warning : Role::Bad;
}

} // namespace steading::desktop
