// Graphs of any values over the timeline's range, with the compared branch laid over them. A click seeks.
#include "panels/dock/branch_chooser.h"
#include "panels/dock/dock.h"
#include "panels/dock/work_status.h"
#include "panels/inspector/field_plot.h"
#include "panels/inspector/path_field.h"
#include "panels/theme/controls.h"
#include "panels/words/text.h"

#include <QBoxLayout>
#include <QCoreApplication>
#include <QLabel>
#include <QLineEdit>
#include <QScrollArea>
#include <QToolButton>

#include <algorithm>

namespace steading {
namespace {

class PlotsPanel : public Panel {
    Q_DECLARE_TR_FUNCTIONS(PlotsPanel)

public:
    explicit PlotsPanel(PanelContext& context) : Panel(context, "plots panel")
    {
        m_hint->setAlignment(Qt::AlignCenter);
        m_hint->setWordWrap(true);
        m_hint->setMargin(12);
        auto* page = new QWidget;
        m_stack = makeColumn(page);
        m_stack->addWidget(m_hint);
        auto* scroll = new QScrollArea;
        scroll->setWidgetResizable(true);
        scroll->setWidget(page);
        scroll->setMinimumHeight(48);

        QLineEdit* field = makePathField(context, tr("A path or a figure"), [this](const QString& path) { add(path); });
        field->setObjectName(QStringLiteral("plotPath"));
        QVBoxLayout* column = makeColumn(this);
        column->addLayout(makeRow({field, m_other, makeButton("again", tr("Plot them again"), [this] { outdate(); })}));
        column->addWidget(scroll, 1);
        column->addWidget(m_status);

        connect(&context, &PanelContext::plotWanted, this, [this](const QString& path) {
            add(path);
            emit this->context().reveal(QStringLiteral("plots"));
        });
        connect(&context, &PanelContext::branchChanged, this, [this] { outdate(); });
        connect(&context, &PanelContext::comparedBranchChanged, this, [this] { outdate(); });
        connect(&context.timeRange(), &TimeRange::changed, this, [this] { outdate(); });
    }

private:
    void subscribe(protocol::Subscriptions& reports) const override { reports.add<protocol::TimelineReport>(); }

    void present(const protocol::Frame& frame) override
    {
        const auto timeline = frame.reports.find<protocol::TimelineReport>();
        if (!timeline) {
            return;
        }
        m_other->present(*timeline);
        const Tick now = frame.play.tick;
        const bool left = m_plotted && !context().timeRange().span() && (now < m_plotted->from || now > m_plotted->to);
        if (!m_plots.empty() && !frame.play.seekProgress && (!m_plotted || (left && frame.play.paused))) {
            plot(context().timeRange().span().value_or(usualRange(*timeline)));
        }
        for (FieldPlot* plot : m_plots) {
            plot->setPlayhead(now);
        }
    }

    /// The whole of the branches, or of long ones the year around the playhead.
    [[nodiscard]] TickSpan usualRange(const protocol::TimelineReport& timeline) const
    {
        Tick end = timeline.end;
        for (const protocol::BranchRow& branch : timeline.branches) {
            end = branch.id == context().comparedBranch() ? std::max(end, branch.end) : end;
        }
        const Tick to = std::min(end, std::max(timeline.playhead + ticksPerYear / 2, timeline.first + ticksPerYear));
        return {to - std::min(ticksPerYear, to - timeline.first), to};
    }

    void plot(TickSpan span)
    {
        m_plotted = span;
        protocol::PlotFields request{.from = span.from, .to = span.to, .otherBranch = context().comparedBranch()};
        for (FieldPlot* plot : m_plots) {
            plot->setRange(span);
            request.paths.push_back(plot->path());
        }
        m_status->ask(tr("Running it again…"), std::move(request),
                      [this](const protocol::PlotAnswer& answer) { showAnswer(answer); });
    }

    void showAnswer(const protocol::PlotAnswer& answer)
    {
        Message error = answer.error;
        for (const protocol::PlotSeries& series : answer.series) {
            if (const auto plot = std::ranges::find(m_plots, series.path, &FieldPlot::path); plot != m_plots.end()) {
                (*plot)->showSeries(series, answer.finished);
                error = error.empty() ? series.error : error;
            }
        }
        if (!error.empty()) {
            m_status->say(messageText(error), theme::Role::Bad);
        } else if (answer.finished) {
            m_status->say(tr("Ticks %1 to %2").arg(countText(m_plotted->from), countText(m_plotted->to)));
        }
    }

    void outdate()
    {
        m_status->clear();
        m_plotted.reset();
        refresh();
    }

    void add(const QString& path)
    {
        if (std::ranges::count(m_plots, path.toStdString(), &FieldPlot::path) == 0) {
            m_plots.push_back(new FieldPlot(path.toStdString(), {[this](Tick tick) { send(protocol::Seek{tick}); },
                                                                 [this](FieldPlot& plot) { zoomLike(plot); },
                                                                 [this](FieldPlot& plot) { remove(plot); }}));
            m_stack->addWidget(m_plots.back(), 1);
        }
        arrange();
    }

    void remove(FieldPlot& plot)
    {
        std::erase(m_plots, &plot);
        plot.hide();
        plot.deleteLater();
        arrange();
    }

    void arrange()
    {
        m_hint->setVisible(m_plots.empty());
        for (FieldPlot* plot : m_plots) {
            plot->showTickLabels(plot == m_plots.back());
        }
        outdate();
    }

    void zoomLike(const FieldPlot& leader)
    {
        for (FieldPlot* plot : m_plots) {
            plot->showSameTicksAs(leader);
        }
    }

    std::vector<FieldPlot*> m_plots;
    std::optional<TickSpan> m_plotted; ///< None while the graphs are out of date.
    QVBoxLayout* m_stack = nullptr;
    QLabel* m_hint =
        makeLabel(tr("Choose a field in the inspector and press Plot, or type one above. Shift-drag on the "
                     "timeline to choose the range."),
                  theme::Role::Faint);
    BranchChooser* m_other = new BranchChooser(context(), tr("This branch alone"));
    WorkStatus* m_status = new WorkStatus(context());
};

} // namespace

Dock plotsDock(const DockServices& services)
{
    return {.id = QStringLiteral("plots"),
            .title = PlotsPanel::tr("Plots"),
            .icon = "plot",
            .position = {Layout::Test, 34, DockArea::SideBottom},
            .panel = new PlotsPanel(services.context)};
}

} // namespace steading
