#include "panels/profiler/hitches/hitches_dock.h"

#include "panels/dock/dock.h"
#include "panels/dock/file_dialogs.h"
#include "panels/profiler/figures.h"
#include "panels/profiler/hitches/hitch_rows.h"
#include "panels/profiler/hitches/recurrence.h"
#include "panels/profiler/iteration_series.h"
#include "panels/profiler/phase_colour.h"
#include "panels/profiler/profile_files.h"
#include "panels/profiler/view_link.h"
#include "panels/profiler/widgets/flowing_splitter.h"
#include "panels/theme/controls.h"
#include "panels/words/text.h"

#include <QBoxLayout>
#include <QDoubleSpinBox>
#include <QFileInfo>
#include <QLabel>
#include <QTabWidget>
#include <QToolButton>

#include <ranges>

namespace steading {

using namespace profile;

namespace {

/// An export holds this much before and after its hitch, which gives the medians their meaning.
constexpr std::int64_t exportedLeadNs = 2'000'000'000;
constexpr std::int64_t exportedTailNs = 500'000'000;

QDoubleSpinBox* makeThreshold(const QString& name, const QString& suffix, double least, double value)
{
    auto* box = new QDoubleSpinBox;
    box->setDecimals(1);
    box->setRange(least, 999);
    box->setValue(value);
    box->setSuffix(suffix);
    box->setToolTip(name);
    box->setAccessibleName(name);
    box->setKeyboardTracking(false);
    box->setButtonSymbols(QAbstractSpinBox::NoButtons);
    return box;
}

std::pair<std::size_t, std::int64_t> stampOfHitches(const Profile& shown)
{
    return {shown.hitches.size(), shown.hitches.empty() ? 0 : shown.hitches.back().iteration.endNs};
}

} // namespace

HitchPanel::HitchPanel(PanelContext& context, std::shared_ptr<ProfilerState> shared, ViewLink& view)
    : ProfilerPanel(context, "hitch panel", std::move(shared), view), m_view(view),
      m_graph(new Graph(Graph::Style::Lines, Graph::Unit::Clock, Graph::Unit::Time,
                        tr("Frame times appear here as the game runs."))),
      m_recurrence(makeLabel())
{
    m_graph->showFrameLine();
    steerBy(*m_graph, profiler());
    m_recurrence->setObjectName(QStringLiteral("recurrence"));
    m_recurrence->setWordWrap(true);
    m_recurrence->setContentsMargins(8, 0, 8, 4);
    m_recurrence->hide();

    QVBoxLayout* column = makeColumn(this);
    column->addLayout(makeControls());
    column->addWidget(m_recurrence);
    column->addWidget(new FlowingSplitter({{m_graph, 4}, {makePages(), 5}}), 1);

    connect(m_graph, &Graph::clicked, this, [this](double from, double to) {
        profiler().pickWorst(WallSpan::ofSeconds(from, to), {IterationKind::Update, IterationKind::Frame});
        m_pages->setCurrentIndex(StoodOut);
    });
    connect(&profiler(), &ProfilerState::changed, this, &HitchPanel::dropAnswerIfMovedOn);
}

QHBoxLayout* HitchPanel::makeControls()
{
    const HitchThresholds thresholds = profiler().read([](const Profile& shown) { return shown.thresholds; });
    m_milliseconds = makeThreshold(tr("A hitch is longer than this"), tr(" ms"), 0.1, thresholds.milliseconds);
    m_milliseconds->setObjectName(QStringLiteral("hitchMilliseconds"));
    m_timesMedian = makeThreshold(tr("A hitch is also longer than this many times the recent median"),
                                  QStringLiteral("×"), 1, thresholds.timesMedian);
    for (const QDoubleSpinBox* box : {m_milliseconds, m_timesMedian}) {
        connect(box, &QDoubleSpinBox::valueChanged, this,
                [this] { profiler().setThresholds({m_milliseconds->value(), m_timesMedian->value()}); });
    }
    const auto askToExport = [this] {
        const QString name =
            QStringLiteral("hitch-%1.steading").arg(chosenTicks().value_or(protocol::RunAgain()).from.value);
        askFileToSave(*this, {tr("Export this moment"), tr("Games (*.steading)"), name},
                      [this](const QString& file) { exportTo(file); });
    };
    m_actions = {makeTextButton("target", tr("Go there"), [this] { goThere(); }),
                 makeTextButton("again", tr("Run again"), [this] { runAgain(); }),
                 makeTextButton("export", tr("Export"), askToExport)};
    m_actions[0]->setToolTip(tr("Seek to this tick, with the camera as it was"));
    m_actions[1]->setToolTip(tr("Repeat this update, frame or range several times, timing every entity"));
    m_actions[2]->setToolTip(tr("Write a small game file with this moment's state, orders, camera and timings"));
    return makeRow({m_actions[0], m_actions[1], m_actions[2], nullptr, m_milliseconds, m_timesMedian});
}

QWidget* HitchPanel::makePages()
{
    m_pages = new QTabWidget;
    m_pages->setDocumentMode(true);
    const auto addPage = [&](Page page, const QString& title, const char* objectName, FigureTable* table) {
        m_tables.at(page) = table;
        table->setObjectName(objectName);
        m_pages->addTab(table, title);
    };
    addPage(Hitches, tr("Hitches"), "hitchTable",
            new FigureTable({tr("Tick"), tr("Kind"), tr("Time"), tr("Cause")},
                            tr("No hitch so far. A frame or an update that is over both thresholds is listed here."),
                            3));
    addPage(StoodOut, tr("Stood out"), "standoutTable",
            new FigureTable({tr("Phase or counter"), tr("Here"), tr("Median"), tr("Ratio")},
                            tr("Click the graph or a hitch to see what stood out.")));
    const auto addCosts = [&](Page page, const QString& title, const char* objectName, const QString& heading) {
        addPage(page, title, objectName, new FigureTable({heading, tr("Time"), tr("Share"), tr("Calls")}, {}));
        connect(m_tables.at(page), &FigureTable::chosen, this, [this, page](const QString& id) { inspect(page, id); });
        m_pages->setTabVisible(page, false);
    };
    addCosts(Phases, tr("Phases"), "repeatedPhaseTable", tr("Phase"));
    addCosts(Entities, tr("Entities"), "entityTable", tr("Entity"));
    addCosts(Jobs, tr("Jobs"), "jobTable", tr("Job"));
    addCosts(Kinds, tr("Kinds"), "kindTable", tr("Kind"));
    connect(m_tables[Hitches], &FigureTable::chosen, this, &HitchPanel::pickHitch);
    return m_pages;
}

std::optional<protocol::RunAgain> HitchPanel::chosenTicks() const
{
    if (const std::optional<Hitch>& picked = profiler().picked()) {
        return protocol::RunAgain{Tick::of(picked->iteration.moment.firstTick), picked->iteration.moment.ticks};
    }
    const std::optional<TickSpan> ticks = profiler().rangeTicks();
    return ticks ? std::optional(protocol::RunAgain{ticks->from, ticks->to - ticks->from}) : std::nullopt;
}

void HitchPanel::goThere()
{
    if (const std::optional<protocol::RunAgain> ticks = chosenTicks()) {
        send(protocol::Seek{ticks->from});
    }
    if (const std::optional<Hitch>& picked = profiler().picked(); picked && picked->iteration.moment.camera.zoom > 0) {
        emit m_view.cameraWanted(scene::poseOf(picked->iteration.moment.camera));
    }
}

void HitchPanel::runAgain()
{
    dropAnswer();
    m_asked = chosenTicks();
    if (m_asked && profiler().picked() && profiler().picked()->kind == IterationKind::Frame) {
        goThere();
        m_frameRepeat.emplace(m_asked->from);
    } else if (m_asked) {
        m_run = ask(
            *m_asked, [this](const protocol::RunAgainAnswer& answer) { takeAnswer(answer); },
            [this](const QString& why) { takeFailure(why); });
    }
    showAnswer();
    invalidate();
}

void HitchPanel::exportTo(const QString& file)
{
    const std::optional<protocol::RunAgain> ticks = chosenTicks();
    if (!ticks) {
        return;
    }
    const std::optional<Hitch>& picked = profiler().picked();
    const WallSpan span =
        picked ? WallSpan{picked->iteration.startNs - exportedLeadNs, picked->iteration.endNs + exportedTailNs}
               : profiler().range().value_or(WallSpan());
    Profile timings = profiler().read([&](const Profile& shown) { return excerpt(shown, span.fromNs, span.toNs); });
    if (picked) {
        // Whoever opens the file is shown its worst hitch, which must be this one.
        const IterationRange self =
            iterationsBetween(timings.track(picked->kind), picked->iteration.endNs - 1, picked->iteration.endNs);
        Hitch hitch = *picked;
        hitch.iteration = self.empty() ? hitch.iteration : timings.track(picked->kind).iterations[self.first];
        timings.hitches = {std::move(hitch)};
    }
    send(protocol::ExportMoment{file.toStdString(), ticks->from, ticks->from + ticks->ticks,
                                std::make_shared<const Profile>(std::move(timings))});
}

void HitchPanel::receive(const protocol::Notification& message)
{
    if (const auto* exported = std::get_if<protocol::MomentExported>(&message)) {
        emit context().notify(tr("Wrote %1").arg(toQString(exported -> file)), Tone::Good);
    } else if (const auto* loaded = std::get_if<protocol::TimingsLoaded>(&message)) {
        profiler().open(QFileInfo(toQString(loaded->file)).fileName(), *loaded->timings);
        goThere();
        m_pages->setCurrentIndex(StoodOut);
        emit context().reveal(QStringLiteral("hitches"));
    }
}

void HitchPanel::pickHitch(const QString& id)
{
    const std::optional<Hitch> hitch = profiler().read([&](const Profile& shown) {
        const auto found = std::ranges::find(shown.hitches, id, idOf);
        return found == shown.hitches.end() ? std::nullopt : std::optional(*found);
    });
    if (hitch) {
        profiler().pick(*hitch);
    }
}

const std::vector<protocol::CostRow>& HitchPanel::costsOn(Page page) const
{
    const std::array lists{&m_answer->phases, &m_answer->entities, &m_answer->jobs, &m_answer->kinds};
    return *lists.at(static_cast<std::size_t>(page - Phases));
}

void HitchPanel::inspect(Page page, const QString& id)
{
    if (const EntityRef entity = costsOn(page).at(id.toUInt()).entity) {
        // By now it may be doing something else, or be gone.
        goThere();
        context().selection().select(entity);
        emit context().reveal(QStringLiteral("inspector"));
    }
}

bool HitchPanel::hasNews() const
{
    return m_frameRepeat || profiler().read(stampOfHitches) != m_listed;
}

void HitchPanel::redraw()
{
    if (m_frameRepeat) {
        if (auto answer = m_frameRepeat->advance(context().frame()->play, profiler().recording(), m_view)) {
            takeAnswer(*std::move(answer));
        }
        // Redrawing the panel now would be timed as part of the frames that are being repeated.
        refresh();
        return;
    }
    for (QToolButton* action : m_actions) {
        action->setEnabled(chosenTicks().has_value());
    }
    showGraph();
    showList();
}

void HitchPanel::showGraph()
{
    Graph::Content content = contentOf(profiler());
    content.leastTop = 18'000;
    const WallSpan view = profiler().view();
    profiler().read([&](const Profile& shown) {
        for (const IterationKind kind : {IterationKind::Frame, IterationKind::Update}) {
            Series& series =
                content.series.emplace_back(busyLine(shown.track(kind), iterationsToPlot(shown.track(kind), view)));
            series.name = kind == IterationKind::Frame ? tr("frames") : tr("updates");
            series.colour = theme::colour(kind == IterationKind::Frame ? theme::Role::Link : theme::Role::Good);
        }
        for (const Hitch& hitch : shown.hitches) {
            if (hitch.iteration.endNs > view.fromNs && hitch.iteration.endNs <= view.toNs && !hitch.phases.empty()) {
                const std::string& cause = hitch.phases.front().name;
                content.markers.push_back({static_cast<double>(hitch.iteration.endNs) / 1e9, hitch.iteration.busyUs,
                                           phaseText(cause), phaseColour(cause)});
            }
        }
    });
    std::ranges::sort(content.markers, std::greater(), &Marker::value);
    m_graph->draw(std::move(content));
}

void HitchPanel::showList()
{
    std::optional<std::vector<FigureRow>> rows;
    profiler().read([&](const Profile& shown) {
        if (std::exchange(m_listed, stampOfHitches(shown)) != stampOfHitches(shown)) {
            rows.emplace();
            for (const auto& hitch : std::views::reverse(shown.hitches)) {
                rows->push_back(hitchRow(hitch));
            }
        }
    });
    if (rows) {
        renameTab(*m_pages, Hitches, rows->empty() ? tr("Hitches") : tr("Hitches (%1)").arg(rows->size()));
        m_tables[Hitches]->setRows(*std::move(rows));
    }
    const std::optional<Hitch>& picked = profiler().picked();
    m_tables[Hitches]->select(picked ? idOf(*picked) : QString());
    m_tables[StoodOut]->setRows(picked ? standoutRows(*picked) : std::vector<FigureRow>());
}

void HitchPanel::takeAnswer(protocol::RunAgainAnswer answer)
{
    m_frameRepeat.reset();
    m_answer = std::move(answer);
    showAnswer();
    if (m_answer->failure.empty()) {
        m_pages->setCurrentIndex(m_answer->entities.empty() ? Phases : Entities);
    }
    invalidate();
}

void HitchPanel::showAnswer()
{
    const std::optional<Hitch>& picked = profiler().picked();
    m_recurrence->setVisible(m_asked.has_value());
    m_recurrence->setText(m_answer ? recurrenceText(picked ? &*picked : nullptr, *m_answer) : tr("Running it again…"));
    setTone(*m_recurrence, m_answer && !m_answer->failure.empty() ? theme::Role::Bad : theme::Role::Text);
    if (!m_answer && m_pages->currentIndex() >= Phases) {
        m_pages->setCurrentIndex(StoodOut);
    }
    for (const Page page : {Phases, Entities, Jobs, Kinds}) {
        const bool hasRows = m_answer && !costsOn(page).empty();
        m_pages->setTabVisible(page, hasRows);
        m_tables.at(page)->select({});
        m_tables.at(page)->setRows(hasRows ? costRows(costsOn(page), m_answer->phases) : std::vector<FigureRow>());
    }
}

void HitchPanel::takeFailure(const QString& why)
{
    if (why.isEmpty()) {
        dropAnswer();
    } else {
        takeAnswer({.failure = Message::verbatim(why.toStdString())});
    }
}

void HitchPanel::dropAnswer()
{
    m_asked.reset();
    m_run = {};
    m_frameRepeat.reset();
    m_answer.reset();
    showAnswer();
}

void HitchPanel::dropAnswerIfMovedOn()
{
    if (m_asked && m_asked != chosenTicks()) {
        dropAnswer();
    }
}

Dock hitchesDock(const DockServices& services)
{
    return {.id = QStringLiteral("hitches"),
            .title = HitchPanel::tr("Hitch timeline"),
            .icon = "gauge",
            .position = {Layout::Profile, 20},
            .panel = new HitchPanel(services.context, services.profiler, services.view)};
}

} // namespace steading
