#include "panels/profiler/phases/phases_dock.h"

#include "game/profile/analysis/statistics.h"
#include "game/profile_files/profile_files.h"
#include "panels/dock/dock.h"
#include "panels/dock/file_dialogs.h"
#include "panels/profiler/figures.h"
#include "panels/profiler/iteration_series.h"
#include "panels/profiler/measure_words.h"
#include "panels/profiler/memory/memory_page.h"
#include "panels/profiler/phases/histogram_page.h"
#include "panels/profiler/phases/phase_rows.h"
#include "panels/profiler/widgets/choices.h"
#include "panels/profiler/widgets/flame_chart.h"
#include "panels/profiler/widgets/flowing_splitter.h"
#include "panels/theme/controls.h"
#include "panels/words/text.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QFileInfo>
#include <QLabel>
#include <QMenu>
#include <QScrollArea>
#include <QTabWidget>
#include <QToolButton>

namespace steading {

using namespace profile;

namespace {

constexpr std::int64_t rateWindowNs = 2'000'000'000;

} // namespace

PhasePanel::PhasePanel(PanelContext& context, std::shared_ptr<ProfilerState> shared, ViewLink& view)
    : ProfilerPanel(context, "phase panel", std::move(shared), view),
      m_kind(makeChoice(tr("What is timed"), {tr("Updates"), tr("Frames"), tr("Tasks")})),
      m_status(makeLabel({}, theme::Role::Muted)),
      m_graph(new Graph(Graph::Style::Stacked, Graph::Unit::Clock, Graph::Unit::Time,
                        tr("Timings appear here as the game runs.")))
{
    m_kind->setToolTip(tr("Updates of the simulation, drawn frames, or tasks such as start-up, loading and saving"));
    m_freeze = makeToggle("pause", tr("Freeze"), [this](bool on) { on ? profiler().freeze() : profiler().goLive(); });
    m_freeze->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    m_freeze->setToolTip(tr("Hold the graphs still. The game and the recording go on."));
    m_status->setFont(theme::numberFont());
    m_status->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_status->setIndent(6);
    m_graph->showFrameLine();
    steerBy(*m_graph, profiler());

    QHBoxLayout* row = makeRow({m_kind, m_freeze, m_status, makeFilesButton()});
    row->setStretchFactor(m_status, 1);
    QVBoxLayout* column = makeColumn(this);
    column->addLayout(row);
    column->addWidget(new FlowingSplitter({{m_graph, 5}, {makePages(), 5}}), 1);

    connect(m_kind, &QComboBox::currentIndexChanged, this, &PhasePanel::invalidate);
    connect(m_graph, &Graph::clicked, this, [this](double from, double to) {
        if (const std::optional<Measure> count = graphedCount()) {
            profiler().pickMost(WallSpan::ofSeconds(from, to), kind(), *count);
        } else {
            profiler().pickWorst(WallSpan::ofSeconds(from, to), {kind()});
            m_pages->setCurrentIndex(Flame);
        }
    });
}

QWidget* PhasePanel::makePages()
{
    const QString nothing = tr("Nothing was recorded in this stretch of time.");
    m_phases = new FigureTable({tr("Phase"), tr("Median"), tr("p95"), tr("Worst"), tr("Share")}, nothing);
    m_phases->setObjectName(QStringLiteral("phaseTable"));
    m_phases->sortBy(4);
    m_counters = new FigureTable({tr("Counter"), tr("Median"), tr("p95"), tr("Worst"), tr("Total")}, nothing);
    m_counters->sortBy(0, Qt::AscendingOrder);
    m_counters->setObjectName(QStringLiteral("counterTable"));
    m_histogram = new HistogramPage;
    m_flame = new FlameChart(profiler());
    auto* flameArea = new QScrollArea;
    flameArea->setWidget(m_flame);
    flameArea->setWidgetResizable(true);
    flameArea->setFrameShape(QFrame::NoFrame);
    m_months = new Graph(Graph::Style::Stacked, Graph::Unit::Date, Graph::Unit::Time,
                         tr("Each game month adds a column here."));
    m_memory = new MemoryPage(*this, profiler());

    m_pages = new QTabWidget;
    m_pages->setDocumentMode(true);
    m_pages->addTab(m_phases, tr("Phases"));
    m_pages->addTab(m_counters, tr("Counters"));
    m_pages->addTab(m_histogram, tr("Histogram"));
    m_pages->addTab(flameArea, tr("Flame"));
    m_pages->addTab(m_months, tr("By date"));
    m_pages->addTab(m_memory, tr("Memory"));
    m_pages->setTabToolTip(Counters, tr("Select a counter to see it in the graph"));
    m_pages->setTabToolTip(Histogram, tr("Of the phase or counter that was selected last"));
    for (const FigureTable* table : {m_phases, m_counters}) {
        connect(table, &FigureTable::chosen, this, [this](const QString& id) { choose(measureOf(id)); });
    }
    connect(m_histogram, &HistogramPage::chosen, this, &PhasePanel::choose);
    connect(m_pages, &QTabWidget::currentChanged, this, &PhasePanel::invalidate);
    return m_pages;
}

QToolButton* PhasePanel::makeFilesButton()
{
    QToolButton* button = makeMenuButton("export", tr("Files"));
    QMenu* menu = button->menu();
    const auto addExport = [&](const QString& title, ProfileFormat format) {
        menu->addAction(title + QStringLiteral("…"), this, [=, this] {
            askFileToSave(*this, {title, filterOf(format), suggestedName(format)},
                          [=, this](const QString& file) { exportTo(file, format); });
        });
    };
    addExport(tr("Export Chrome trace"), ProfileFormat::ChromeTrace);
    addExport(tr("Export CSV"), ProfileFormat::Csv);
    addExport(tr("Save profile"), ProfileFormat::Profile);
    menu->addSeparator();
    menu->addAction(tr("Open profile…"), this, [this] {
        askFileToOpen(*this, tr("Open profile"), filterOf(ProfileFormat::Profile),
                      [this](const QString& file) { openProfile(file); });
    });
    menu->addAction(tr("Load budget…"), this, [this] {
        askFileToOpen(*this, tr("Load budget"), tr("Budgets (*.toml)"),
                      [this](const QString& file) { loadBudget(file); });
    });
    menu->addAction(tr("Clear budget"), this, [this] { profiler().setBudget({}); });
    return button;
}

void PhasePanel::exportTo(const QString& file, ProfileFormat format)
{
    writeProfile(context(), file, format, profiler().copyOfRange());
}

void PhasePanel::openProfile(const QString& file)
{
    readProfile(context(), *this, file,
                [this, file](Profile read) { profiler().open(QFileInfo(file).fileName(), std::move(read)); });
}

void PhasePanel::loadBudget(const QString& file)
{
    if (Result<Budget> budget = readBudget(file.toStdString())) {
        emit context().notify(
            tr("Loaded %n limits. Overruns are marked ▲.", nullptr, static_cast<int>(budget -> size())), Tone::Plain);
        profiler().setBudget(*std::move(budget));
    } else {
        emit context().notify(messageText(budget.error()), Tone::Bad);
    }
}

IterationKind PhasePanel::kind() const
{
    return iterationKinds.at(static_cast<std::size_t>(m_kind->currentIndex()));
}

std::optional<Measure> PhasePanel::graphedCount() const
{
    const bool showsCounts = m_pages->currentIndex() == Counters || m_pages->currentIndex() == Histogram;
    return showsCounts && !m_chosen.isTime() ? std::optional(m_chosen) : std::nullopt;
}

void PhasePanel::choose(const Measure& measure)
{
    m_chosen = measure;
    m_phases->select(measureId(measure));
    m_counters->select(measureId(measure));
    invalidate();
}

void PhasePanel::redraw()
{
    if (const std::optional<Hitch>& picked = profiler().picked(); picked && picked->iteration != m_followed) {
        m_followed = picked->iteration;
        m_kind->setCurrentIndex(static_cast<int>(picked->kind));
    }
    // Updates and frames have different phases and counters.
    const std::vector<Measure> measures =
        profiler().read([&](const Profile& shown) { return measuresOf(shown.track(kind())); });
    if (std::ranges::find(measures, m_chosen) == measures.end()) {
        choose({});
    }
    m_freeze->setChecked(profiler().frozen());
    showStatus();
    showGraph();
    showPage();
}

void PhasePanel::showStatus()
{
    const std::optional<WallSpan> range = profiler().range();
    const WallSpan view = profiler().view();
    const Rates rates = profiler().read([&](const Profile& shown) {
        const std::int64_t end = std::min(view.toNs, latestNs(shown));
        const WallSpan span = range.value_or(WallSpan{std::max(view.fromNs, end - rateWindowNs), end});
        return ratesBetween(shown, span.fromNs, span.toNs);
    });
    QStringList parts{tr("%1 ticks/s").arg(countText(std::llround(rates.ticks))),
                      tr("%1 frames/s").arg(countText(std::llround(rates.frames))),
                      tr("speed %1×").arg(locale().toString(rates.ticks / ticksPerSecond, 'f', 1))};
    if (range) {
        parts.prepend(tr("%1 selected").arg(timeText(static_cast<double>(range->toNs - range->fromNs) / 1000)));
    }
    if (!profiler().openedName().isEmpty()) {
        parts.prepend(profiler().openedName());
    }
    m_status->setText(parts.join(QStringLiteral("  ·  ")));
    m_status->setToolTip(plainToolTip(m_status->text()));
}

void PhasePanel::showGraph()
{
    Graph::Content content = contentOf(profiler());
    const WallSpan view = profiler().view();
    const std::optional<Measure> count = graphedCount();
    m_graph->setUnits(Graph::Unit::Clock, count ? Graph::Unit::Count : Graph::Unit::Time);
    if (count) {
        content.series =
            profiler().read([&](const Profile& shown) { return countSeries(shown.track(kind()), *count, view); });
        m_graph->draw(std::move(content));
        return;
    }
    const Series busy = profiler().read([&](const Profile& shown) {
        const Track& track = shown.track(kind());
        const std::vector<std::size_t> iterations = iterationsToPlot(track, view);
        content.series = phaseSeries(track, iterations);
        return busySeries(track, iterations);
    });
    if (kind() == IterationKind::Frame) {
        content.leastTop = 18'000;
        const std::optional<double> limit = limitOn(profiler().budget(), "frame_ms.max");
        content.budget = limit ? std::optional(*limit * 1000) : std::nullopt;
    } else if (kind() == IterationKind::Update) {
        content.budget = limitOn(profiler().budget(), "update_us.max");
    }
    if (kind() != IterationKind::Task) {
        cutSpikes(content, busy);
    }
    m_graph->draw(std::move(content));
}

void PhasePanel::showPage()
{
    ProfilerState& shared = profiler();
    const WallSpan span = shared.range().value_or(shared.view());
    const auto sample = [&](auto sampleIn) {
        return shared.read([&](const Profile& shown) { return sampleIn(shown, kind(), span); });
    };
    switch (static_cast<Page>(m_pages->currentIndex())) {
    case Phases:
        m_phases->setRows(phaseRows(sample(sampleTimes), shared.budget()));
        break;
    case Counters:
        m_counters->setRows(counterRows(sample(sampleCounts)));
        break;
    case Histogram:
        showHistogram(span);
        break;
    case Flame:
        showFlame(span);
        break;
    case ByDate:
        m_months->setValueTitle(kind() == IterationKind::Update ? tr("a tick") : tr("a frame"));
        m_months->draw(shared.read([&](const Profile& shown) { return monthsContent(shown.track(kind()), kind()); }));
        break;
    case Memory:
        m_memory->redraw();
        break;
    }
}

void PhasePanel::showHistogram(WallSpan span)
{
    const auto [measures, values] = profiler().read([&](const Profile& shown) {
        const Track& track = shown.track(kind());
        return std::pair(measuresOf(track), valuesIn(track, m_chosen, span.iterationsOf(track)));
    });
    m_histogram->draw(measures, m_chosen, values);
}

/// The picked iteration, or else the longest.
void PhasePanel::showFlame(WallSpan span)
{
    if (const std::optional<Hitch>& picked = profiler().picked(); picked && picked->kind == kind()) {
        m_flame->showIteration(picked->kind, picked->iteration);
        return;
    }
    const std::optional<Iteration> longest = profiler().read([&](const Profile& shown) {
        const Track& track = shown.track(kind());
        const std::optional<std::size_t> index = longestIteration(track, span.iterationsOf(track));
        return index ? std::optional(track.iterations[*index]) : std::nullopt;
    });
    if (longest) {
        m_flame->showIteration(kind(), *longest);
    }
}

Dock phasesDock(const DockServices& services)
{
    return {.id = QStringLiteral("phases"),
            .title = PhasePanel::tr("Phase timings"),
            .icon = "bars",
            .position = {Layout::Profile, 10, DockArea::BottomLeft, DockArea::BottomLeft},
            .panel = new PhasePanel(services.context, services.profiler, services.view)};
}

} // namespace steading
