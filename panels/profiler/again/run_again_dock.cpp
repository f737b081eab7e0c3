#include "panels/profiler/again/run_again_dock.h"

#include "game/profile/again/rerun.h"
#include "game/scene/entity_table.h"
#include "panels/dock/dock.h"
#include "panels/profiler/again/cost_rows.h"
#include "panels/profiler/again/verdict_text.h"
#include "panels/profiler/figures.h"
#include "panels/profiler/stacks/stack_view.h"
#include "panels/profiler/view_link.h"
#include "panels/profiler/widgets/flowing_splitter.h"
#include "panels/theme/controls.h"
#include "panels/words/text.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QTabWidget>

#include <algorithm>
#include <ranges>

namespace steading {
namespace {

FigureTable* namedTable(const char* objectName, const QStringList& titles, const QString& hint = {})
{
    auto* table = new FigureTable(titles, hint);
    table->setObjectName(objectName);
    return table;
}

} // namespace

RunAgainPanel::RunAgainPanel(PanelContext& context, std::shared_ptr<ProfilerState> shared, ViewLink& view)
    : ProfilerPanel(context, "run again panel", std::move(shared), view), m_view(view), m_results(new QComboBox),
      m_verdict(makeLabel()), m_pages(new QTabWidget), m_stacks(new StackView(timeText)),
      m_entities(namedTable("entityTable", {tr("Entity"), tr("Job"), tr("Tick"), tr("Time"), tr("Share"), tr("Work")})),
      m_work(namedTable("workTable", {tr("Counter or call"), tr("Time"), tr("Work")},
                        tr("Click an entity to see its counters and its routes."))),
      m_phases(namedTable("repeatedPhaseTable", {tr("Phase"), tr("Time"), tr("Share")})),
      m_jobs(namedTable("jobTable", {tr("Job"), tr("Time"), tr("Share"), tr("Turns"), tr("Work")})),
      m_kinds(namedTable("kindTable", {tr("Kind"), tr("Time"), tr("Share"), tr("Turns"), tr("Work")})),
      m_counters(namedTable("repeatedCounterTable", {tr("Counter"), tr("As recorded"), tr("Run again")},
                            tr("Nothing was counted."))),
      m_runs(namedTable("runTable", {tr("Run"), tr("Wall time"), tr("Processor time")}))
{
    m_results->setAccessibleName(tr("Results"));
    m_results->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_verdict->setObjectName(QStringLiteral("verdict"));
    m_verdict->setWordWrap(true);
    m_verdict->setMinimumWidth(1);
    m_verdict->setTextInteractionFlags(Qt::TextSelectableByMouse);
    addPages();
    QHBoxLayout* top = makeRow({m_results, m_verdict});
    top->setStretchFactor(m_verdict, 1);
    QVBoxLayout* column = makeColumn(this);
    column->addLayout(top);
    column->addWidget(m_pages, 1);
    showNothing();

    connect(m_results, &QComboBox::activated, this,
            [this](int index) { showResult(m_listed.at(static_cast<std::size_t>(index))); });
    connect(&profiler(), &ProfilerState::explained, this, [this](const profile::RerunSubject& subject) {
        m_wanted = subject;
        emit this->context().reveal(QStringLiteral("runAgain"));
    });
}

void RunAgainPanel::addPages()
{
    m_pages->setDocumentMode(true);
    m_pages->addTab(m_stacks, tr("Functions"));
    m_pages->addTab(new FlowingSplitter({{m_entities, 3}, {m_work, 2}}), tr("Entities"));
    m_pages->addTab(m_phases, tr("Phases"));
    m_pages->addTab(m_jobs, tr("Jobs"));
    m_pages->addTab(m_kinds, tr("Kinds"));
    m_pages->addTab(new FlowingSplitter({{m_counters, 1}, {m_runs, 1}}), tr("Counters and times"));

    connect(m_entities, &FigureTable::chosen, this, [this](const QString& id) { chooseEntity(id.toUInt()); });
    connect(m_work, &FigureTable::chosen, this, [this](const QString& id) {
        if (!id.isEmpty()) {
            showCall(m_shown->entities.at(m_entity).calls.at(id.toUInt()));
        }
    });
    connect(m_phases, &FigureTable::clicked, this, [this](const QString& id) {
        m_stacks->showPhase(m_shown->phases.at(id.toUInt()).name);
        m_pages->setCurrentIndex(Functions);
    });
    connect(m_jobs, &FigureTable::clicked, this,
            [this](const QString& id) { chooseCostliestOf(m_shown->jobs.at(id.toUInt()).name); });
    connect(m_kinds, &FigureTable::clicked, this,
            [this](const QString& id) { chooseCostliestOf(m_shown->kinds.at(id.toUInt()).name); });
}

void RunAgainPanel::redraw()
{
    listResults();
    const auto isListed = [&](const profile::RerunSubject& subject) {
        return std::ranges::count(m_listed, subject) > 0;
    };
    const std::optional<profile::RerunSubject> picked = profiler().chosenSubject();
    if (std::exchange(m_picked, picked) != picked && picked && isListed(*picked) && !m_wanted) {
        m_wanted = picked;
    }
    if (const auto wanted = std::exchange(m_wanted, std::nullopt); wanted && isListed(*wanted)) {
        showResult(*wanted);
    } else if (!m_shown || !isListed(m_shown->subject)) {
        m_listed.empty() ? showNothing() : showResult(m_listed.front());
    }
}

void RunAgainPanel::hideEvent(QHideEvent* event)
{
    ProfilerPanel::hideEvent(event);
    if (std::exchange(m_marksTheView, false)) {
        m_view.showPaths({});
    }
}

void RunAgainPanel::listResults()
{
    profiler().read([&](const profile::Profile& shown) {
        std::vector<profile::RerunSubject> subjects;
        for (const profile::Explanation& explanation : std::views::reverse(shown.explanations)) {
            subjects.push_back(explanation.subject);
        }
        if (std::exchange(m_listed, subjects) != subjects) {
            m_results->clear();
            for (const profile::RerunSubject& subject : subjects) {
                m_results->addItem(subjectText(subject, hitchOf(shown, subject)));
                if (m_shown && m_shown->subject == subject) {
                    m_results->setCurrentIndex(m_results->count() - 1);
                }
            }
        }
    });
}

void RunAgainPanel::showNothing()
{
    m_shown.reset();
    m_results->hide();
    m_pages->hide();
    setTone(*m_verdict, theme::Role::Muted);
    m_verdict->setAlignment(Qt::AlignCenter);
    m_verdict->setText(tr("Pick a hitch or drag out a range in the Hitch timeline, and press Run again. Its functions, "
                          "lines and entities appear here."));
}

void RunAgainPanel::showResult(const profile::RerunSubject& subject)
{
    std::optional<profile::Hitch> hitch;
    std::optional<profile::Counts> recorded;
    m_shown = profiler().read([&](const profile::Profile& shown) {
        hitch = hitchOf(shown, subject);
        recorded = recordedCounts(shown, subject);
        const profile::Explanation* kept = explanationOf(shown, subject);
        return kept != nullptr ? std::optional(*kept) : std::nullopt;
    });
    if (!m_shown) {
        showNothing();
        return;
    }
    m_results->setCurrentIndex(static_cast<int>(std::ranges::find(m_listed, subject) - m_listed.begin()));
    m_results->setToolTip(
        tr("%1 samples, from %n runs", nullptr, m_shown->runsSampled).arg(countText(sampleCount(m_shown->stacks))));
    m_results->show();
    m_pages->show();
    setTone(*m_verdict, theme::Role::Text);
    m_verdict->setAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    m_verdict->setText(verdictText(hitch, *m_shown));
    m_stacks->setStacks(m_shown->stacks);
    const auto fill = [](FigureTable* table, std::vector<FigureRow> rows) {
        table->select({});
        table->setRows(std::move(rows));
    };
    fill(m_entities, entityRows(*m_shown));
    fill(m_work, {});
    fill(m_phases, repeatedPhaseRows(*m_shown));
    fill(m_jobs, costRows(m_shown->jobs, *m_shown));
    fill(m_kinds, costRows(m_shown->kinds, *m_shown));
    fill(m_counters, repeatedCounterRows(recorded, m_shown->counts));
    fill(m_runs, runRows(hitch, *m_shown));
    for (const Page page : {Entities, Jobs, Kinds}) {
        m_pages->setTabVisible(page, !m_shown->entities.empty());
    }
    if (std::exchange(m_marksTheView, false)) {
        m_view.showPaths({});
    }
}

void RunAgainPanel::chooseEntity(std::size_t index)
{
    m_entity = index;
    const profile::EntityCost& entity = m_shown->entities.at(index);
    // One step forward from here does the costly work.
    send(protocol::Seek{Tick::of(entity.tick)});
    m_work->setRows(workRows(entity));
    m_work->select(entity.calls.empty() ? QString() : QStringLiteral("0"));
    showCall(entity.calls.empty() ? profile::ZoneCall() : entity.calls.front());
    if (const EntityRef ref = entityInTable(entity.kind, entity.index, entity.generation)) {
        context().selection().select(ref);
        emit context().reveal(QStringLiteral("inspector"));
        // The user may have put the inspector into the same stack of tabs.
        emit context().reveal(QStringLiteral("runAgain"));
    }
}

void RunAgainPanel::chooseCostliestOf(const std::string& jobOrKind)
{
    const auto found = std::ranges::find_if(m_shown->entities, [&](const profile::EntityCost& entity) {
        return jobOrKind == entity.kind || jobOrKind == entity.job + " (" + entity.kind + ')';
    });
    if (found != m_shown->entities.end()) {
        const auto index = static_cast<std::size_t>(found - m_shown->entities.begin());
        m_pages->setCurrentIndex(Entities);
        m_entities->select(QString::number(index));
        chooseEntity(index);
    }
}

void RunAgainPanel::showCall(const profile::ZoneCall& call)
{
    CellPath cells;
    for (const profile::ZoneArgument& argument : call.arguments) {
        if (argument.isCell) {
            cells.push_back(Cell::at(static_cast<int>(argument.value), argument.y));
        }
    }
    m_marksTheView = !cells.empty();
    m_view.showPaths(cells.empty() ? std::vector<CellPath>() : std::vector<CellPath>(1, cells));
    if (!cells.empty()) {
        emit context().lookAt(cells.front().x + 0.5, cells.front().y + 0.5);
    }
}

Dock runAgainDock(const DockServices& services)
{
    return {.id = QStringLiteral("runAgain"),
            .title = RunAgainPanel::tr("Run again"),
            .icon = "again",
            .position = {Layout::Profile, 25, DockArea::BottomLeft, DockArea::BottomLeft},
            .panel = new RunAgainPanel(services.context, services.profiler, services.view)};
}

} // namespace steading
