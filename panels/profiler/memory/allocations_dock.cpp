#include "panels/profiler/memory/allocations_dock.h"

#include "panels/dock/dock.h"
#include "panels/profiler/figures.h"
#include "panels/profiler/in_background.h"
#include "panels/profiler/stacks/stack_view.h"
#include "panels/profiler/widgets/choices.h"
#include "panels/profiler/widgets/figure_table.h"
#include "panels/theme/controls.h"
#include "panels/words/text.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QStackedWidget>
#include <QTabWidget>
#include <QToolButton>

#include <algorithm>
#include <array>
#include <cmath>

namespace steading {

using stacks::AllocationFigures;
using stacks::AllocationReport;
using stacks::AllocationSampler;
using theme::Role;

namespace {

/// In the order of the choice of weight.
constexpr std::array allocationWeights{&AllocationFigures::bytes, &AllocationFigures::heldBytes,
                                       &AllocationFigures::count};

QString placeText(const stacks::AllocationSite& site)
{
    return toQString(site.function.file) + (site.line > 0 ? QStringLiteral(":%1").arg(site.line) : QString());
}

QString idOfSite(const stacks::AllocationSite& site)
{
    return toQString(site.function.name) + u' ' + placeText(site);
}

TableFigure bytesFigure(double bytes)
{
    return {bytesText(std::llround(bytes)), bytes, bytes > 0 ? Role::Text : Role::Faint};
}

FigureRow siteRow(const QString& id, TableFigure name, const AllocationFigures& figures)
{
    return {id,
            {{countText(std::llround(figures.count)), figures.count},
             bytesFigure(figures.bytes),
             bytesFigure(figures.heldBytes),
             std::move(name)}};
}

} // namespace

AllocationsPanel::AllocationsPanel(PanelContext& context)
    : Panel(context, "allocations panel"),
      m_sample(makeToggle("target", tr("Sample"), [this](bool on) { on ? start() : stop(); })),
      m_interval(makeChoice(tr("How often a sample is taken"))), m_status(makeLabel({}, Role::Muted)),
      m_weight(makeChoice(tr("What the stacks are weighed by"), {tr("Allocated"), tr("Still held"), tr("Count")}))
{
    m_sample->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    m_sample->setToolTip(
        tr("Note the stacks of what every thread allocates with new. It slows the game while it lasts."));
    for (const int bytes : {4 << 10, 64 << 10}) {
        m_interval->addItem(tr("Every %1").arg(bytesText(bytes)), bytes);
    }
    m_interval->addItem(tr("Every allocation"), 0);
    m_interval->setObjectName(QStringLiteral("sampleInterval"));
    m_status->setIndent(6);
    m_status->setWordWrap(true);
    m_nextReport.setInterval(std::chrono::seconds(1));
    m_nextReport.setSingleShot(true);
    m_nextReport.callOnTimeout(
        this, [this] { shown() && m_pages->currentIndex() == Sites ? takeReport() : m_nextReport.start(); });

    QHBoxLayout* row = makeRow({m_sample, m_interval, m_status, m_weight});
    row->setStretchFactor(m_status, 1);
    QVBoxLayout* column = makeColumn(this);
    column->addLayout(row);
    column->addWidget(makePages(), 1);
}

QWidget* AllocationsPanel::makePages()
{
    m_sites = new FigureTable({tr("Count"), tr("Allocated"), tr("Still held"), tr("Call site")},
                              tr("Press Sample, and let the game run. What was allocated before that is not seen."), 3);
    m_sites->setObjectName(QStringLiteral("siteTable"));
    m_sites->sortBy(1);
    m_stacks = new QStackedWidget;
    m_byBytes = new StackView([](double bytes) { return bytesText(std::llround(bytes)); });
    m_byCount = new StackView([](double count) { return countText(std::llround(count)); });
    m_stacks->addWidget(m_byBytes);
    m_stacks->addWidget(m_byCount);
    m_pages = new QTabWidget;
    m_pages->setDocumentMode(true);
    m_pages->addTab(m_sites, tr("Call sites"));
    m_pages->addTab(m_stacks, tr("Stacks"));
    m_pages->setTabToolTip(Stacks, tr("Of the call site that is selected, or else of them all"));
    m_weight->hide();
    connect(m_sites, &FigureTable::clicked, this, [this] { m_pages->setCurrentIndex(Stacks); });
    connect(m_pages, &QTabWidget::currentChanged, this, &AllocationsPanel::showStacks);
    connect(m_weight, &QComboBox::currentIndexChanged, this, &AllocationsPanel::showStacks);
    return m_pages;
}

void AllocationsPanel::start()
{
    auto sampler = AllocationSampler::start(m_interval->currentData().toUInt());
    if (!sampler) {
        m_sample->setChecked(false);
        emit context().notify(messageText(sampler.error()), Tone::Bad);
        return;
    }
    m_sampler = *std::move(sampler);
    m_interval->setEnabled(false);
    m_status->setText(tr("Sampling…"));
    m_pages->setCurrentIndex(Sites);
    m_sinceStart.start();
    m_nextReport.start();
    ++m_reportsAsked;
}

void AllocationsPanel::stop()
{
    takeReport();
    m_sampler.reset();
    m_nextReport.stop();
    m_interval->setEnabled(true);
}

void AllocationsPanel::takeReport()
{
    const AllocationSampler::Unsampled unsampled;
    auto name = [sampled = m_sampler->stacks()]() -> Result<AllocationReport> {
        const AllocationSampler::Unsampled unsampledThere;
        return AllocationReport(sampled);
    };
    inBackground(*this, std::move(name),
                 [this, asked = ++m_reportsAsked, took = m_sinceStart.elapsed()](Result<AllocationReport> report) {
                     if (asked != m_reportsAsked) {
                         return;
                     }
                     if (report) {
                         m_report = *std::move(report);
                         showReport(took);
                     } else {
                         m_status->setText(messageText(report.error()));
                     }
                     if (m_sampler) {
                         m_nextReport.start();
                     }
                 });
}

void AllocationsPanel::showReport(qint64 milliseconds)
{
    const AllocationSampler::Unsampled unsampled;
    const AllocationFigures total = m_report.total();
    std::vector rows{siteRow(QStringLiteral("all"), {.text = tr("All"), .role = Role::Accent}, total)};
    for (const auto& [site, figures] : m_report.rows()) {
        const QString name = toQString(site.function.name);
        rows.push_back(siteRow(idOfSite(site),
                               {name == placeText(site) ? name : name + QStringLiteral("  ·  ") + placeText(site)},
                               figures));
    }
    m_sites->setRows(std::move(rows));
    const double seconds = static_cast<double>(std::max<qint64>(milliseconds, 1)) / 1000;
    m_status->setText(tr("Over %1: %2 allocations and %3 a second")
                          .arg(timeText(seconds * 1e6), countText(std::llround(total.count / seconds)),
                               bytesText(std::llround(total.bytes / seconds))));
    showStacks();
}

void AllocationsPanel::showStacks()
{
    m_weight->setVisible(m_pages->currentIndex() == Stacks);
    if (m_pages->currentIndex() != Stacks) {
        return;
    }
    const std::vector<AllocationReport::Row>& rows = m_report.rows();
    const auto row = std::ranges::find(rows, m_sites->selected(),
                                       [](const AllocationReport::Row& one) { return idOfSite(one.site); });
    const auto weight = allocationWeights.at(static_cast<std::size_t>(m_weight->currentIndex()));
    StackView* view = weight == &AllocationFigures::count ? m_byCount : m_byBytes;
    view->setStacks(
        m_report.stacksBy(weight, row != rows.end() ? std::optional<std::size_t>(row - rows.begin()) : std::nullopt));
    m_stacks->setCurrentWidget(view);
}

Dock allocationsDock(const DockServices& services)
{
    return {.id = QStringLiteral("allocations"),
            .title = AllocationsPanel::tr("Allocations"),
            .icon = "crate",
            .position = {Layout::Profile, 50, DockArea::BottomLeft, DockArea::BottomLeft},
            .panel = new AllocationsPanel(services.context)};
}

} // namespace steading
