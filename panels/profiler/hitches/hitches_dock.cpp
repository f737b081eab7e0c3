#include "panels/profiler/hitches/hitches_dock.h"

#include "panels/dock/dock.h"
#include "panels/dock/file_dialogs.h"
#include "panels/dock/work_status.h"
#include "panels/profiler/figures.h"
#include "panels/profiler/hitches/hitch_rows.h"
#include "panels/profiler/in_background.h"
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
      m_status(new WorkStatus(context)), m_exportStatus(new WorkStatus(context))
{
    m_graph->showFrameLine();
    steerBy(*m_graph, profiler());

    QVBoxLayout* column = makeColumn(this);
    column->addLayout(makeControls());
    column->addWidget(new FlowingSplitter({{m_graph, 4}, {makePages(), 5}}), 1);
    column->addWidget(m_status);
    column->addWidget(m_exportStatus);
    m_exportStatus->hide();
    connect(m_exportStatus, &WorkStatus::givenUp, this, &HitchPanel::invalidate);

    connect(m_graph, &Graph::clicked, this, [this](double from, double to) {
        profiler().pickWorst(WallSpan::ofSeconds(from, to), {IterationKind::Update, IterationKind::Frame});
        m_pages->setCurrentIndex(StoodOut);
    });
    connect(&profiler(), &ProfilerState::explained, this, [this] { m_listed = {}; });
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
            QStringLiteral("hitch-%1.steading").arg(profiler().chosenSubject().value_or(RerunSubject()).firstTick);
        askFileToSave(*this, {tr("Export this moment"), tr("Games (*.steading)"), name},
                      [this](const QString& file) { exportTo(file); });
    };
    m_actions = {makeTextButton("target", tr("Go there"), [this] { goThere(); }),
                 makeTextButton("again", tr("Run again"), [this] { runAgain(); }),
                 makeTextButton("export", tr("Export"), askToExport)};
    m_actions[0]->setToolTip(tr("Seek to this tick, with the camera as it was"));
    m_actions[1]->setToolTip(
        tr("Repeat this update, frame or range until its cost is known by entity, function and line"));
    m_actions[2]->setToolTip(
        tr("Write a small game file with this moment's state, orders, camera and timings, and what Run again found"));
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
            new FigureTable({tr("Tick"), tr("Kind"), tr("Time"), tr("CPU"), tr("Cause")},
                            tr("No hitch so far. A frame or an update that is over both thresholds is listed here."),
                            4));
    addPage(StoodOut, tr("Stood out"), "standoutTable",
            new FigureTable({tr("Phase or counter"), tr("Here"), tr("Median"), tr("Ratio")},
                            tr("Click the graph or a hitch to see what stood out.")));
    connect(m_tables[Hitches], &FigureTable::chosen, this, &HitchPanel::pickHitch);
    return m_pages;
}

std::optional<Rerun> HitchPanel::chosenRerun() const
{
    const std::optional<RerunSubject> subject = profiler().chosenSubject();
    if (!subject) {
        return std::nullopt;
    }
    return profiler().read([&](const Profile& shown) {
        const std::optional<WallSpan>& range = profiler().range();
        return profiler().picked() ? rerunOf(shown, profiler().picked()->iteration)
                                   : rerunOf(shown, subject->firstTick, subject->ticks,
                                             range ? range->iterationsOf(shown.updates) : IterationRange());
    });
}

void HitchPanel::goThere()
{
    if (const std::optional<RerunSubject> subject = profiler().chosenSubject()) {
        goTo(profiler().picked() ? profiler().picked()->iteration.moment : Moment{.firstTick = subject->firstTick});
    }
}

void HitchPanel::goTo(const Moment& moment)
{
    send(protocol::Seek{Tick::of(moment.firstTick)});
    if (moment.camera.zoom > 0) {
        emit m_view.cameraWanted(scene::poseOf(moment.camera));
    }
}

void HitchPanel::runAgain()
{
    m_status->clear();
    m_frameRepeat.reset();
    const std::optional<Rerun> rerun = chosenRerun();
    if (rerun && profiler().picked() && profiler().picked()->kind == IterationKind::Frame) {
        m_left = profiler().recording().read([](const Profile& live) {
            return live.frames.iterations.empty() ? Moment() : live.frames.iterations.back().moment;
        });
        m_left.firstTick = context().frame()->play.tick.value;
        goThere();
        m_frameRepeat.emplace(rerun->subject);
        m_status->say(tr("Drawing it again…"));
        invalidate();
    } else if (rerun) {
        m_status->ask(tr("Running it again…"), protocol::RunAgain{*rerun},
                      [this, ofProfile = profiler().openedName()](const protocol::RunAgainAnswer& answer) {
                          keep(*answer.explanation, ofProfile);
                      });
    }
}

void HitchPanel::repeatFrame()
{
    std::optional<Result<RepeatedFrame>> repeated =
        m_frameRepeat->advance(context().frame()->play, profiler().recording(), m_view);
    if (!repeated) {
        return;
    }
    m_frameRepeat.reset();
    invalidate();
    if (!*repeated) {
        m_status->say(messageText(repeated->error()), theme::Role::Bad);
        return;
    }
    goTo(m_left);
    inBackground(
        *this, [frame = **std::move(repeated)]() -> Result<Explanation> { return withNamedStacks(frame); },
        [this, ofProfile = profiler().openedName()](Result<Explanation> named) {
            m_status->say(named ? QString() : messageText(named.error()), theme::Role::Bad);
            if (named) {
                keep(*std::move(named), ofProfile);
            }
        });
}

/// Unless another profile has been opened meanwhile.
void HitchPanel::keep(Explanation explanation, const QString& ofProfile)
{
    if (ofProfile == profiler().openedName()) {
        profiler().keepExplanation(std::move(explanation));
    }
}

void HitchPanel::hideEvent(QHideEvent* event)
{
    ProfilerPanel::hideEvent(event);
    // Nothing would end the sampling.
    if (m_frameRepeat) {
        m_frameRepeat.reset();
        m_status->clear();
    }
}

void HitchPanel::exportTo(const QString& file)
{
    const std::optional<Rerun> rerun = chosenRerun();
    if (!rerun) {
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
    // A hitch outlasts its iteration, and a range may have been chosen on the timeline.
    profiler().read([&](const Profile& shown) {
        if (const Explanation* found = explanationOf(shown, rerun->subject)) {
            keepExplanation(timings, *found);
        }
    });
    m_exportStatus->show();
    m_exportStatus->ask(
        tr("Writing %1…").arg(QFileInfo(file).fileName()),
        protocol::ExportMoment{file.toStdString(), *rerun, std::make_shared<const Profile>(std::move(timings))},
        [this](const protocol::MomentExported& exported) {
            m_exportStatus->hide();
            emit context().notify(tr("Wrote %1").arg(toQString(exported.file)), Tone::Good);
            if (!m_status->working()) {
                m_status->say(tr("Wrote %1").arg(toQString(exported.file)), theme::Role::Good);
            }
            invalidate();
        });
    invalidate();
}

void HitchPanel::receive(const protocol::Notification& message)
{
    if (const auto* loaded = std::get_if<protocol::TimingsLoaded>(&message)) {
        profiler().open(QFileInfo(toQString(loaded->file)).fileName(), *loaded->timings);
        goThere();
        m_pages->setCurrentIndex(StoodOut);
        emit context().reveal(QStringLiteral("hitches"));
        if (!loaded->timings->explanations.empty()) {
            emit context().reveal(QStringLiteral("runAgain"));
        }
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

bool HitchPanel::hasNews() const
{
    return m_frameRepeat || profiler().read(stampOfHitches) != m_listed;
}

void HitchPanel::redraw()
{
    if (m_frameRepeat) {
        repeatFrame();
        // Redrawing the panel now would be timed as part of the frames that are being repeated.
        refresh();
        return;
    }
    for (QToolButton* action : m_actions) {
        action->setEnabled(profiler().chosenSubject().has_value());
    }
    // Another export would cancel the one under way.
    m_actions.back()->setEnabled(m_actions.back()->isEnabled() && !m_exportStatus->working());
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
                rows->push_back(hitchRow(hitch, explanationOf(shown, subjectOf(hitch.iteration))));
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

Dock hitchesDock(const DockServices& services)
{
    return {.id = QStringLiteral("hitches"),
            .title = HitchPanel::tr("Hitch timeline"),
            .icon = "gauge",
            .position = {Layout::Profile, 20},
            .panel = new HitchPanel(services.context, services.profiler, services.view)};
}

} // namespace steading
