#include "panels/profiler/culling/culling_dock.h"

#include "panels/dock/dock.h"
#include "panels/profiler/culling/culling_rows.h"
#include "panels/profiler/culling/culling_words.h"
#include "panels/profiler/culling/draws_page.h"
#include "panels/profiler/culling/trace_page.h"
#include "panels/profiler/culling/view_switches.h"
#include "panels/profiler/view_link.h"
#include "panels/profiler/widgets/choices.h"
#include "panels/profiler/widgets/figure_table.h"
#include "panels/profiler/widgets/flowing_splitter.h"
#include "panels/profiler/widgets/graph.h"
#include "panels/theme/controls.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QTabWidget>

namespace steading {

using namespace scene;

namespace {

constexpr std::array measures{&PassStats::triangles, &PassStats::instancesDrawn, &PassStats::tilesDrawn,
                              &PassStats::drawCalls};

} // namespace

CullingPanel::CullingPanel(PanelContext& context, ViewLink& view) : Panel(context, "culling panel"), m_view(view)
{
    setInterval(std::chrono::milliseconds(330));
    QVBoxLayout* column = makeColumn(this);
    column->addWidget(new ViewSwitches(view));
    column->addWidget(new FlowingSplitter({{makePages(), 3}, {makeGraphSide(), 2}}), 1);
    connect(&view, &ViewLink::frameDrawn, this, [this] {
        askForFigures(); // Nothing else says that another tab has come to cover the dock.
        follow();
    });
    connect(&view, &ViewLink::lateGpuTimesCame, this, &CullingPanel::follow);
    connect(&context.selection(), &Selection::changed, this, &CullingPanel::refresh);
}

QWidget* CullingPanel::makeGraphSide()
{
    m_graph =
        new Graph(Graph::Style::Lines, Graph::Unit::Count, Graph::Unit::Count, tr("Each frame adds a point here."));
    m_measure =
        makeChoice(tr("What the graph shows"), {tr("Triangles"), tr("Instances"), tr("Tiles"), tr("Draw calls")});
    connect(m_measure, &QComboBox::currentIndexChanged, this, &CullingPanel::showGraph);
    m_graph->setKeyFormat(tr("frame %1"));
    m_graph->addCornerWidget(m_measure);
    return m_graph;
}

QWidget* CullingPanel::makeMeshesPage()
{
    m_meshes = new FigureTable({tr("Mesh"), tr("Triangles"), tr("Near"), tr("Mid"), tr("Far"), tr("Out of view"),
                                tr("Too far"), tr("Under water"), tr("Not wanted")},
                               tr("Figures appear here once a frame is drawn."));
    m_meshes->setObjectName(QStringLiteral("meshTable"));
    m_meshes->sortBy(1);
    m_meshPass = makeChoice(tr("Whose meshes are listed"), passTexts());
    m_meshPass->setCurrentIndex(static_cast<int>(Pass::Scene));
    connect(m_meshPass, &QComboBox::currentIndexChanged, this, &CullingPanel::refresh);
    auto* page = new QWidget;
    QVBoxLayout* column = makeColumn(page);
    column->addLayout(makeRow({m_meshPass, nullptr}));
    column->addWidget(m_meshes, 1);
    return page;
}

QWidget* CullingPanel::makePages()
{
    const QString nothing = tr("Figures appear here once a frame is drawn.");
    m_passes = new FigureTable(QStringList{tr("Drawn")} + passTexts(), nothing);
    m_passes->setObjectName(QStringLiteral("passTable"));
    m_reasons = new FigureTable(QStringList{tr("Culled")} + passTexts(), nothing);
    m_draws = new DrawsPage(context(), m_view);
    m_trace = new TracePage;

    m_pages = new QTabWidget;
    m_pages->setDocumentMode(true);
    m_pages->addTab(m_passes, tr("Passes"));
    m_pages->addTab(m_reasons, tr("Reasons"));
    m_pages->addTab(makeMeshesPage(), tr("Meshes"));
    m_pages->addTab(m_draws, tr("Draws"));
    m_pages->addTab(m_trace, tr("Object"));
    m_pages->setTabToolTip(Meshes, tr("Instances drawn at each detail level, and culled for each reason"));
    m_pages->setTabToolTip(Draws, tr("Step through the frame, draw by draw"));
    m_pages->setTabToolTip(Object, tr("What culling made of the selection"));
    connect(m_pages, &QTabWidget::currentChanged, this, [this] {
        m_graph->setVisible(page() == Passes || page() == Reasons);
        askForFigures();
        refresh();
    });
    connect(m_trace, &TracePage::drawChosen, this, [this](const DrawKey& key) {
        m_draws->stopAt(key);
        m_pages->setCurrentIndex(Draws);
    });
    return m_pages;
}

CullingPanel::Page CullingPanel::page() const
{
    return static_cast<Page>(m_pages->currentIndex());
}

void CullingPanel::askForFigures()
{
    m_view.want(shown() ? WantedFigures{page() == Meshes, page() == Draws, page() == Object} : WantedFigures());
}

void CullingPanel::hideEvent(QHideEvent* event)
{
    Panel::hideEvent(event);
    askForFigures();
}

void CullingPanel::present(const protocol::Frame& /*frame*/)
{
    askForFigures();
    if (!m_view.drawnAsSwitched()) {
        return;
    }
    const FrameStats& stats = m_view.frames().back();
    switch (page()) {
    case Passes:
        m_passes->setRows(passRows(m_view.lastTimedFrame()));
        break;
    case Reasons:
        m_reasons->setRows(reasonRows(stats));
        break;
    case Meshes:
        m_meshes->setRows(meshRows(stats[static_cast<Pass>(m_meshPass->currentIndex())]));
        break;
    case Draws:
        m_draws->setDraws(stats.draws);
        break;
    case Object:
        m_trace->setTrace(stats.trace);
        break;
    }
    if (!m_graph->isHidden()) {
        showGraph();
    }
}

void CullingPanel::showGraph()
{
    const std::deque<FrameStats>& frames = m_view.frames();
    const auto measure = measures.at(static_cast<std::size_t>(m_measure->currentIndex()));
    Graph::Content content;
    const auto last = static_cast<double>(m_view.framesDrawn());
    content.keyRange = {last - static_cast<double>(frames.size()) + 1, std::max(last, 100.0)};
    for (const Pass pass : allPasses) {
        Series& series = content.series.emplace_back(Series{passText(pass), passColour(pass)});
        for (const FrameStats& stats : frames) {
            series.keys << content.keyRange.first + static_cast<double>(series.keys.size());
            series.values << static_cast<double>(stats[pass].*measure);
        }
    }
    m_graph->draw(std::move(content));
}

Dock cullingDock(const DockServices& services)
{
    return {.id = QStringLiteral("culling"),
            .title = CullingPanel::tr("Culling"),
            .icon = "layers",
            .position = {Layout::Profile, 30, DockArea::SideBottom},
            .panel = new CullingPanel(services.context, services.view)};
}

} // namespace steading
