#include "panels/profiler/compare_dock.h"

#include "game/profile/analysis/comparison.h"
#include "panels/dock/dock.h"
#include "panels/dock/file_dialogs.h"
#include "panels/profiler/figures.h"
#include "panels/profiler/phase_colour.h"
#include "panels/profiler/profile_files.h"
#include "panels/profiler/widgets/figure_table.h"
#include "panels/profiler/widgets/flowing_splitter.h"
#include "panels/profiler/widgets/graph.h"
#include "panels/theme/controls.h"
#include "panels/words/text.h"

#include <QBoxLayout>
#include <QFileInfo>
#include <QLabel>
#include <QMenu>
#include <QToolButton>

namespace steading {

using namespace profile;
using theme::Role;

namespace {

/// Times wander by about this share from one run to the next. Counts do not wander at all.
constexpr double usualNoise = 0.05;

QString titleOf(ComparePanel::Side side, const QString& name)
{
    return (side == ComparePanel::Before ? ComparePanel::tr("Before: %1") : ComparePanel::tr("After: %1"))
        .arg(name)
        .replace('&', QStringLiteral("&&"));
}

FigureRow changeRow(const QString& name, const Change& change, QString (*textOf)(double), double noise)
{
    const double difference = change.after - change.before;
    const double share = change.before > 0 ? difference / change.before : 1;
    const Role role = std::abs(share) <= noise ? Role::Muted : difference > 0 ? Role::Bad : Role::Good;
    const QString sign = difference > 0 ? QStringLiteral("+") : QString();
    return {name,
            {{name},
             {textOf(change.before), change.before},
             {textOf(change.after), change.after},
             {sign + textOf(difference), difference, role},
             {change.before > 0 ? sign + shareText(share) : ComparePanel::tr("new"), share, role}}};
}

} // namespace

ComparePanel::ComparePanel(PanelContext& context, std::shared_ptr<ProfilerState> profiler)
    : Panel(context, "compare panel"), m_profiler(std::move(profiler)), m_proof(makeLabel()),
      m_graph(new Graph(Graph::Style::Lines, Graph::Unit::Count, Graph::Unit::Time,
                        tr("The cost of each tick, before and after."))),
      m_changes(new FigureTable({tr("Mean"), tr("Before"), tr("After"), tr("Change"), tr("Share")},
                                tr("Choose two profiles of one replay. Phase timings saves them, and so does “steading "
                                   "bench --profile-out”.")))
{
    m_choosers = {makeChooser(Before), makeChooser(After)};
    m_proof->setObjectName(QStringLiteral("proof"));
    m_proof->setWordWrap(true);
    m_proof->setContentsMargins(8, 0, 8, 4);
    m_proof->hide();
    m_graph->setKeyFormat(tr("tick %1"));
    QVBoxLayout* column = makeColumn(this);
    column->addLayout(makeRow({m_choosers[Before], m_choosers[After], nullptr}));
    column->addWidget(m_proof);
    column->addWidget(new FlowingSplitter({{m_graph, 1}, {m_changes, 1}}), 1);
}

QToolButton* ComparePanel::makeChooser(Side side)
{
    auto* menu = new QMenu(this);
    menu->addAction(tr("Open profile…"), this, [this, side] {
        askFileToOpen(*this, tr("Open profile"), filterOf(ProfileFormat::Profile),
                      [this, side](const QString& file) { openProfile(side, file); });
    });
    menu->addAction(tr("Take from Phase timings"), this, [this, side] { takeShown(side); });
    QToolButton* button = makeTextButton("open", titleOf(side, tr("none")), [] {});
    button->setToolTip({});
    button->setMenu(menu);
    button->setPopupMode(QToolButton::InstantPopup);
    return button;
}

void ComparePanel::openProfile(Side side, const QString& file)
{
    readProfile(context(), *this, file,
                [this, side, file](Profile read) { setProfile(side, QFileInfo(file).fileName(), std::move(read)); });
}

void ComparePanel::takeShown(Side side)
{
    const QString& opened = m_profiler->openedName();
    setProfile(side, opened.isEmpty() ? tr("this game") : opened, m_profiler->copyOfRange());
}

void ComparePanel::setProfile(Side side, const QString& name, Profile chosen)
{
    m_choosers.at(side)->setText(titleOf(side, name));
    m_profiles.at(side) = std::move(chosen);
    if (m_profiles[Before] && m_profiles[After]) {
        const Comparison comparison = compare(*m_profiles[Before], *m_profiles[After]);
        showProof(comparison);
        showChanges(comparison);
    }
}

void ComparePanel::showProof(const Comparison& comparison)
{
    QStringList sentences{tr("Ticks %1 to %2.").arg(countText(comparison.firstTick), countText(comparison.endTick))};
    Role role = Role::Warning;
    if (comparison.firstTick == comparison.endTick) {
        sentences = {tr("These profiles have no tick in common.")};
    } else if (comparison.firstDifferentTick) {
        sentences
            << tr("Behaviour differs: the hashes part by tick %1.").arg(countText(*comparison.firstDifferentTick));
        role = Role::Bad;
    } else if (comparison.isProvenSame()) {
        sentences
            << tr("Behaviour is the same: every hash matches (%1 compared).").arg(countText(comparison.hashesCompared));
        role = Role::Good;
    } else {
        sentences << tr("They share no hash, so nothing proves that they played alike.");
    }
    if (!comparison.isSameMachine) {
        sentences << tr("They come from different machines or builds: trust the counts, not the times.");
    }
    m_proof->setText(sentences.join(u' '));
    setTone(*m_proof, role);
    m_proof->show();
}

void ComparePanel::showChanges(const Comparison& comparison)
{
    std::vector<FigureRow> rows;
    for (const auto& [title, changes] :
         {std::pair(tr("All of a tick"), &comparison.updates), {tr("All of a frame"), &comparison.frames}}) {
        if (!changes->phases.empty()) {
            rows.push_back(changeRow(title, changes->whole, timeText, usualNoise));
        }
        for (const Change& phase : changes->phases) {
            rows.push_back(changeRow(phaseText(phase.name), phase, timeText, usualNoise));
            rows.back().swatch = phaseColour(phase.name);
        }
        for (const Change& counter : changes->counters) {
            rows.push_back(changeRow(phaseText(counter.name), counter, amountText, 0));
        }
    }
    m_changes->setRows(std::move(rows));

    Series before{tr("before"), theme::colour(Role::Muted)};
    Series after{tr("after"), theme::colour(Role::Accent)};
    for (const TickCost& cost : comparison.ticks) {
        before.keys << static_cast<double>(cost.tick);
        before.values << cost.before;
        after.values << cost.after;
    }
    after.keys = before.keys;
    m_graph->draw(
        {{before, after}, {static_cast<double>(comparison.firstTick), static_cast<double>(comparison.endTick)}});
}

Dock compareDock(const DockServices& services)
{
    return {.id = QStringLiteral("compare"),
            .title = ComparePanel::tr("Compare profiles"),
            .icon = "compare",
            .position = {Layout::Profile, 40, DockArea::BottomLeft},
            .panel = new ComparePanel(services.context, services.profiler)};
}

} // namespace steading
