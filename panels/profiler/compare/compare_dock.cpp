#include "panels/profiler/compare/compare_dock.h"

#include "game/profile/analysis/comparison.h"
#include "panels/dock/dock.h"
#include "panels/dock/file_dialogs.h"
#include "panels/profiler/compare/change_rows.h"
#include "panels/profiler/measure_words.h"
#include "panels/profiler/profile_files.h"
#include "panels/profiler/widgets/choices.h"
#include "panels/profiler/widgets/figure_table.h"
#include "panels/profiler/widgets/flowing_splitter.h"
#include "panels/profiler/widgets/graph.h"
#include "panels/theme/controls.h"
#include "panels/words/text.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QFileInfo>
#include <QLabel>
#include <QMenu>
#include <QTabWidget>
#include <QToolButton>

#include <algorithm>
#include <cmath>

namespace steading {

using namespace profile;
using theme::Role;

namespace {

constexpr int pointsInGraph = 300;

QString titleOf(ComparePanel::Side side, const QString& name)
{
    return (side == ComparePanel::Before ? ComparePanel::tr("Before: %1") : ComparePanel::tr("After: %1")).arg(name);
}

} // namespace

ComparePanel::ComparePanel(PanelContext& context, std::shared_ptr<ProfilerState> profiler)
    : Panel(context, "compare panel"), m_profiler(std::move(profiler)),
      m_kind(makeChoice(tr("What is timed"), {tr("Updates"), tr("Frames")})),
      m_divisor(makeChoice(tr("What the costs are divided by"))), m_proof(makeLabel()),
      m_nothing(makeLabel(tr("One of the two has nothing of this kind in these ticks."), Role::Warning)),
      m_graph(new Graph(Graph::Style::Lines, Graph::Unit::Count, Graph::Unit::Time,
                        tr("The cost of each tick, before and after.")))
{
    m_choosers = {makeChooser(Before), makeChooser(After)};
    m_divisor->setObjectName(QStringLiteral("divisor"));
    m_divisor->setMinimumWidth(theme::withText(90)); // A long counter must not widen the dock.
    m_proof->setObjectName(QStringLiteral("proof"));
    for (QLabel* label : {m_proof, m_nothing}) {
        label->setWordWrap(true);
        label->setContentsMargins(8, 0, 8, 4);
        label->hide();
    }
    m_graph->setKeyFormat(tr("tick %1"));
    offerDivisors();
    QVBoxLayout* column = makeColumn(this);
    column->addLayout(makeRow({m_choosers[Before], m_choosers[After], nullptr, m_kind, m_divisor}));
    column->addWidget(m_proof);
    column->addWidget(m_nothing);
    column->addWidget(new FlowingSplitter({{m_graph, 4}, {makeTables(), 5}}), 1);

    connect(m_kind, &QComboBox::currentIndexChanged, this, [this] {
        offerDivisors();
        showChanges();
    });
    connect(m_divisor, &QComboBox::currentIndexChanged, this, &ComparePanel::showChanges);
    const auto zoomTo = [this](double from, double to) {
        zoom(TickRange{std::llround(std::min(from, to)), std::llround(std::max(from, to))});
    };
    connect(m_graph, &Graph::rangeDragged, this, zoomTo);
    connect(m_graph, &Graph::viewMoved, this, zoomTo);
    connect(m_graph, &Graph::doubleClicked, this, [this] { zoom(std::nullopt); });
}

QToolButton* ComparePanel::makeChooser(Side side)
{
    QToolButton* button = makeMenuButton("open", titleOf(side, tr("none")));
    button->menu()->addAction(tr("Open profile…"), this, [this, side] {
        askFileToOpen(*this, tr("Open profile"), filterOf(ProfileFormat::Profile),
                      [this, side](const QString& file) { openProfile(side, file); });
    });
    button->menu()->addAction(tr("Take from Phase timings"), this, [this, side] { takeShown(side); });
    return button;
}

QWidget* ComparePanel::makeTables()
{
    m_pages = new QTabWidget;
    m_pages->setDocumentMode(true);
    const auto addTable = [this](const QString& title, const char* objectName) {
        auto* table = new FigureTable(
            {tr("Mean"), tr("Before"), tr("After"), tr("Difference"), tr("Change")},
            tr("Choose two profiles. Phase timings saves them, and so does “steading bench --profile-out”."));
        table->setObjectName(QLatin1String(objectName));
        m_pages->addTab(table, title);
        connect(table, &FigureTable::chosen, this, &ComparePanel::showGraph);
        return table;
    };
    m_phases = addTable(tr("Phases"), "phaseChanges");
    m_counters = addTable(tr("Counters"), "counterChanges");
    connect(m_pages, &QTabWidget::currentChanged, this, &ComparePanel::showGraph);
    return m_pages;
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
    constexpr int widestName = 140;
    const QString shortened = fontMetrics().elidedText(name, Qt::ElideMiddle, theme::withText(widestName));
    m_choosers.at(side)->setText(titleOf(side, shortened).replace(u'&', QStringLiteral("&&")));
    m_choosers.at(side)->setToolTip(plainToolTip(titleOf(side, name)));
    m_profiles.at(side) = std::move(chosen);
    if (!hasBoth()) {
        return;
    }
    const Comparison comparison = compare(*m_profiles[Before], *m_profiles[After]);
    const TickRange shared{comparison.firstTick, comparison.endTick};
    m_ticks = shared.first < shared.end ? std::array{shared, shared}
                                        : std::array{ticksOf(*m_profiles[Before]), ticksOf(*m_profiles[After])};
    m_zoom.reset();
    offerDivisors();
    showProof(comparison);
    showChanges();
}

IterationKind ComparePanel::kind() const
{
    return iterationKinds.at(static_cast<std::size_t>(m_kind->currentIndex()));
}

Divisor ComparePanel::divisor() const
{
    const int counter = static_cast<int>(Divisor::Kind::Counter);
    return {static_cast<Divisor::Kind>(std::min(m_divisor->currentIndex(), counter)),
            m_divisor->currentData().toString().toStdString()};
}

Stretch ComparePanel::stretchOf(Side side) const
{
    return {*m_profiles.at(side), kind(), m_ticks.at(side)};
}

/// In the order of Divisor::Kind, with each counter that both sides have counted.
void ComparePanel::offerDivisors()
{
    const QSignalBlocker quiet(m_divisor);
    const Divisor chosen = m_divisor->count() > 0 ? divisor() : Divisor();
    const bool frames = kind() == IterationKind::Frame;
    m_divisor->clear();
    m_divisor->addItem(frames ? tr("Per frame") : tr("Per tick"));
    m_divisor->addItem(frames ? tr("Per citizen and frame") : tr("Per citizen and tick"));
    std::vector<Change> counters =
        hasBoth() ? changesOf(stretchOf(Before), stretchOf(After)).counters : std::vector<Change>();
    std::ranges::sort(counters, {}, [](const Change& counter) { return phaseText(counter.name); });
    for (const Change& counter : counters) {
        if (counter.before > 0 && counter.after > 0) {
            m_divisor->addItem(tr("Per count of: %1").arg(phaseText(counter.name)), toQString(counter.name));
        }
    }
    m_divisor->setCurrentIndex(chosen.kind == Divisor::Kind::Counter
                                   ? std::max(m_divisor->findData(toQString(chosen.counter)), 0)
                                   : static_cast<int>(chosen.kind));
}

void ComparePanel::showProof(const Comparison& comparison)
{
    QStringList sentences{tr("Ticks %1 to %2.").arg(countText(comparison.firstTick), countText(comparison.endTick))};
    Role role = Role::Warning;
    if (comparison.firstTick == comparison.endTick) {
        sentences = {tr("These profiles have no tick in common, so each is taken whole.")};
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

void ComparePanel::showChanges()
{
    if (!hasBoth()) {
        return;
    }
    const TrackChanges changes = changesOf(stretchOf(Before), stretchOf(After), divisor());
    for (FigureTable* table : {m_phases, m_counters}) {
        table->setRows(table == m_phases ? phaseChangeRows(changes) : counterChangeRows(changes));
        if (!table->rows().empty() && std::ranges::count(table->rows(), table->selected(), &FigureRow::id) == 0) {
            table->select(table->rows().front().id);
        }
    }
    m_nothing->setVisible(changes.phases.empty());
    showGraph();
}

void ComparePanel::zoom(std::optional<TickRange> ticks)
{
    constexpr std::int64_t fewestTicks = 4;
    if (!ticks || ticks->end - ticks->first >= fewestTicks) {
        m_zoom = ticks;
    }
    showGraph();
}

void ComparePanel::showGraph()
{
    if (!hasBoth()) {
        return;
    }
    const Measure measure = measureOf((m_pages->currentWidget() == m_phases ? m_phases : m_counters)->selected());
    const TickRange all{std::min(m_ticks[Before].first, m_ticks[After].first),
                        std::max(m_ticks[Before].end, m_ticks[After].end)};
    const TickRange view =
        m_zoom ? TickRange{std::clamp(m_zoom->first, all.first, all.end), std::clamp(m_zoom->end, all.first, all.end)}
               : all;
    Graph::Content content{.keyRange = {static_cast<double>(view.first), static_cast<double>(view.end)}};
    for (const Side side : {Before, After}) {
        Series& series = content.series.emplace_back(
            Series{titleOf(side, measureText(measure)), theme::colour(side == Before ? Role::Link : Role::Accent)});
        Stretch stretch = stretchOf(side);
        stretch.ticks = {std::max(stretch.ticks.first, view.first), std::min(stretch.ticks.end, view.end)};
        for (const auto& [tick, cost] : worstCosts(stretch, measure, divisor(), pointsInGraph)) {
            series.keys << static_cast<double>(tick);
            series.values << cost;
        }
    }
    m_graph->setUnits(Graph::Unit::Count, measure.isTime() ? Graph::Unit::Time : Graph::Unit::Ratio);
    m_graph->draw(std::move(content));
}

Dock compareDock(const DockServices& services)
{
    return {.id = QStringLiteral("compare"),
            .title = ComparePanel::tr("Compare profiles"),
            .icon = "compare",
            .position = {Layout::Profile, 40, DockArea::BottomLeft, DockArea::BottomLeft},
            .panel = new ComparePanel(services.context, services.profiler)};
}

} // namespace steading
