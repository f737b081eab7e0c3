// The selected citizen's jobs of the last month, and for each what else they thought of and why they passed it over.
#include "game/protocol/catalogue.h"
#include "panels/dock/dock.h"
#include "panels/dock/work_status.h"
#include "panels/models/row_model.h"
#include "panels/theme/controls.h"
#include "panels/words/text.h"

#include <QBoxLayout>
#include <QCoreApplication>
#include <QSplitter>
#include <QToolButton>
#include <QTreeView>

#include <algorithm>

namespace steading {
namespace {

using protocol::DecisionRow;
using protocol::JobRow;
using theme::Role;

template <class Info>
QString nameOfKey(const std::vector<Info>& kinds, const std::string& key)
{
    const auto found = std::ranges::find(kinds, key, &protocol::KindInfo::key);
    return found != kinds.end() ? nameText(found->name) : keyText(key);
}

class JobsPanel : public Panel {
    Q_DECLARE_TR_FUNCTIONS(JobsPanel)

public:
    explicit JobsPanel(PanelContext& context) : Panel(context, "jobs panel")
    {
        m_jobs->setModel(m_jobRows);
        m_jobs->setColumnWidth(0, 68);
        m_decision->setModel(m_decisionRows);
        m_decision->setColumnWidth(0, 190);
        auto* split = new QSplitter;
        split->addWidget(m_jobs);
        split->addWidget(m_decision);
        split->setSizes({200, 300});
        QHBoxLayout* row =
            makeRow({makeTextButton("rewind", tr("Go there"), [this] { goThere(); }),
                     makeButton("again", tr("List the jobs up to now"), [this] { askAgain(); }), m_status});
        row->setStretchFactor(m_status, 1);
        QVBoxLayout* column = makeColumn(this);
        column->addLayout(row);
        column->addWidget(split, 1);

        connect(m_jobs, &QTreeView::activated, this, [this] { goThere(); });
        connect(m_jobs->selectionModel(), &QItemSelectionModel::currentRowChanged, this, [this] { showDecision(); });
        connect(m_decision, &QTreeView::activated, this, [this](const QModelIndex& index) { inspectCandidate(index); });
        connect(&context.selection(), &Selection::changed, this, [this] { refresh(); });
        connect(&context, &PanelContext::branchChanged, this, [this] {
            forget();
            m_outdated = true;
        });
    }

private:
    /// Selecting something else, such as one of the candidates, leaves the last citizen's jobs in view.
    void present(const protocol::Frame& frame) override
    {
        const EntityRef selected = context().selection().entity();
        if (selected.kind == EntityKind::Citizen && selected.id<Citizen>() != m_citizen) {
            m_citizen = selected.id<Citizen>();
            m_outdated = true;
        }
        if (m_outdated && !frame.play.seekProgress)
            askAgain();
    }

    void receive(const protocol::Notification& message) override
    {
        if (std::holds_alternative<protocol::GameStarted>(message)) {
            m_citizen = {};
            forget();
        }
    }

    void forget()
    {
        showJobs({});
        m_status->clear();
    }

    void askAgain()
    {
        m_outdated = false;
        if (!m_citizen)
            return;
        showJobs({});
        m_status->ask(tr("Playing the last month again…"), protocol::ListJobs{m_citizen},
                      [this](const protocol::JobsAnswer& answer) { showAnswer(answer); });
    }

    void showAnswer(const protocol::JobsAnswer& answer)
    {
        showJobs(answer.jobs);
        if (!answer.error.empty())
            m_status->say(messageText(answer.error), Role::Bad);
        else
            m_status->say(tr("citizens[%1], ticks %2 to %3")
                              .arg(answer.citizen.index())
                              .arg(countText(answer.from), countText(answer.to)));
    }

    void showJobs(std::vector<JobRow> jobs)
    {
        m_jobRows->clear();
        m_decisionRows->clear();
        m_shown = std::move(jobs);
        m_jobRows->setRows(m_shown.size(), [this](std::size_t row, int column) {
            const JobRow& job = m_shown[row];
            return column == 0 ? TableCell{countText(job.decided), Role::Muted}
                               : TableCell{withGood(nameOfKey(catalogue().tasks, job.task), job.good)};
        });
        m_jobs->setCurrentIndex(m_jobRows->index(m_jobRows->rowCount() - 1, 0));
    }

    [[nodiscard]] const JobRow* chosenJob() const
    {
        const auto row = static_cast<std::size_t>(m_jobs->currentIndex().row());
        return row < m_shown.size() ? &m_shown[row] : nullptr;
    }

    void showDecision()
    {
        const std::vector<DecisionRow> rows =
            chosenJob() != nullptr ? chosenJob()->decision : std::vector<DecisionRow>{};
        m_decisionRows->setRows(rows.size(),
                                [this, rows](std::size_t row, int column) { return cell(rows[row], column); });
    }

    [[nodiscard]] const protocol::Catalogue& catalogue() const { return *context().frame()->catalogue; }

    [[nodiscard]] QString withGood(const QString& text, const std::string& good) const
    {
        return good.empty() ? text : tr("%1 (%2)").arg(text, inSentence(nameOfKey(catalogue().goods, good)));
    }

    [[nodiscard]] TableCell cell(const DecisionRow& row, int column) const
    {
        if (column == 1)
            return {withGood(keyText(row.verdict), row.good), row.verdict == "chosen" ? Role::Accent : Role::Muted};
        if (row.candidate.empty())
            return {nameOfKey(catalogue().options, row.option)};
        const QString building = nameOfKey(catalogue().buildings, row.building);
        return {QStringLiteral("    ") + tr("%1, %n cells away", nullptr, row.distance).arg(building), Role::Link};
    }

    void inspectCandidate(const QModelIndex& index)
    {
        if (const JobRow* job = chosenJob())
            if (const std::string& path = job->decision.at(static_cast<std::size_t>(index.row())).candidate;
                !path.empty())
                context().selection().select(path);
    }

    /// To just before the decision, so that one step forward makes it.
    void goThere()
    {
        if (const JobRow* job = chosenJob())
            send(protocol::Seek{job->decided});
    }

    CitizenId m_citizen;
    bool m_outdated = false;
    std::vector<JobRow> m_shown;
    WorkStatus* m_status = new WorkStatus(context());
    QTreeView* m_jobs = makeTable(tr("Select a citizen to list their jobs."));
    QTreeView* m_decision = makeTable(tr("Choose a job to see what was passed over, and why."));
    RowModel* m_jobRows = new RowModel({{tr("Tick"), Qt::AlignRight}, {tr("Job")}}, this);
    RowModel* m_decisionRows = new RowModel({{tr("Considered")}, {tr("Verdict")}}, this);
};

} // namespace

Dock jobsDock(const DockServices& services)
{
    return {.id = QStringLiteral("jobs"),
            .title = JobsPanel::tr("Jobs"),
            .icon = "hammer",
            .position = {Layout::Test, 90, DockArea::BottomRight},
            .panel = new JobsPanel(services.context)};
}

} // namespace steading
