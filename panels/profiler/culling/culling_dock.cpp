#include "panels/profiler/culling/culling_dock.h"

#include "panels/dock/dock.h"
#include "panels/profiler/culling/culling_rows.h"
#include "panels/profiler/view_link.h"
#include "panels/profiler/widgets/flowing_splitter.h"
#include "panels/profiler/widgets/graph.h"
#include "panels/theme/controls.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QMenu>
#include <QTabWidget>
#include <QToolButton>

namespace steading {

using namespace scene;

namespace {

constexpr std::array measures{&PassStats::triangles, &PassStats::instancesDrawn, &PassStats::tilesDrawn,
                              &PassStats::drawCalls};

QComboBox* makeChoice(const QString& name, const QStringList& items)
{
    auto* choice = new QComboBox;
    choice->addItems(items);
    choice->setToolTip(name);
    choice->setAccessibleName(name);
    return choice;
}

QStringList passTexts()
{
    return {passText(Pass::Shadow), passText(Pass::Reflection), passText(Pass::Scene)};
}

} // namespace

CullingPanel::CullingPanel(PanelContext& context, ViewLink& view) : Panel(context, "culling panel"), m_view(view)
{
    setInterval(std::chrono::milliseconds(330));
    QToolButton* freeze = makeToggle("camera", tr("Freeze"),
                                     [this](bool on) { change([=](DrawSettings& to) { to.freezeCulling = on; }); });
    freeze->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    freeze->setToolTip(tr("Keep culling from where the camera is now. Then fly out to see each pass's frustum."));
    QToolButton* bounds =
        makeToggle("crate", tr("Bounds"), [this](bool on) { change([=](DrawSettings& to) { to.showBounds = on; }); });
    bounds->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    bounds->setToolTip(tr("Draw the boxes of tiles and the spheres of instances"));
    QComboBox* shown = makeChoice(tr("What the view shows"), {tr("Scene"), tr("Shadow map"), tr("Reflection")});
    connect(shown, &QComboBox::currentIndexChanged, this,
            [this](int index) { change([=](DrawSettings& to) { to.shown = static_cast<Shown>(index); }); });

    QVBoxLayout* column = makeColumn(this);
    column->addLayout(makeRow({freeze, bounds, makePartsButton(), nullptr, shown}));
    column->addWidget(new FlowingSplitter({{makePages(), 3}, {makeGraphSide(), 2}}), 1);
    connect(&view, &ViewLink::frameDrawn, this, &CullingPanel::follow);
    connect(&view, &ViewLink::lateGpuTimesCame, this, &CullingPanel::follow);
}

QToolButton* CullingPanel::makePartsButton()
{
    auto* menu = new QMenu(this);
    const auto addSwitch = [&](const QString& title, std::function<bool&(DrawSettings&)> field) {
        QAction* action = menu->addAction(title);
        action->setCheckable(true);
        action->setChecked(true);
        connect(action, &QAction::toggled, this,
                [this, field = std::move(field)](bool on) { change([&](DrawSettings& to) { field(to) = on; }); });
    };
    for (const auto& [title, part] : {std::pair(tr("Shadow pass"), &DrawnParts::shadowPass),
                                      {tr("Reflection pass"), &DrawnParts::reflectionPass},
                                      {tr("Terrain"), &DrawnParts::terrain},
                                      {tr("Water"), &DrawnParts::water},
                                      {tr("Trees and buildings"), &DrawnParts::scenery},
                                      {tr("People and animals"), &DrawnParts::movers},
                                      {tr("Particles"), &DrawnParts::particles},
                                      {tr("Sky"), &DrawnParts::sky}}) {
        addSwitch(title, [member = part](DrawSettings& settings) -> bool& { return settings.parts.*member; });
    }
    menu->addSeparator();
    addSwitch(tr("Culling"), [](DrawSettings& settings) -> bool& { return settings.cull; });

    QToolButton* button = makeTextButton("eye", tr("Parts"), [] {});
    button->setToolTip(tr("Switch a pass or a part off to see what it costs"));
    button->setMenu(menu);
    button->setPopupMode(QToolButton::InstantPopup);
    return button;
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

QWidget* CullingPanel::makePages()
{
    const QString nothing = tr("Figures appear here once a frame is drawn.");
    m_passes = new FigureTable(QStringList{tr("Drawn")} + passTexts(), nothing);
    m_passes->setObjectName(QStringLiteral("passTable"));
    m_reasons = new FigureTable(QStringList{tr("Culled")} + passTexts(), nothing);
    m_meshes = new FigureTable({tr("Mesh"), tr("Triangles"), tr("Near"), tr("Mid"), tr("Far"), tr("Out of view"),
                                tr("Too far"), tr("Under water"), tr("Not wanted")},
                               nothing);
    m_meshes->setObjectName(QStringLiteral("meshTable"));
    m_meshes->sortBy(1);
    m_meshPass = makeChoice(tr("Whose meshes are listed"), passTexts());
    m_meshPass->setCurrentIndex(static_cast<int>(Pass::Scene));

    m_pages = new QTabWidget;
    m_pages->setDocumentMode(true);
    m_pages->addTab(m_passes, tr("Passes"));
    m_pages->addTab(m_reasons, tr("Reasons"));
    m_pages->addTab(m_meshes, tr("Meshes"));
    m_pages->setTabToolTip(Meshes, tr("Instances drawn at each detail level, and culled for each reason"));
    m_pages->setCornerWidget(m_meshPass);
    m_meshPass->hide();
    connect(m_pages, &QTabWidget::currentChanged, this, [this](int page) {
        m_meshPass->setVisible(page == Meshes);
        refresh();
    });
    connect(m_meshPass, &QComboBox::currentIndexChanged, this, &CullingPanel::refresh);
    return m_pages;
}

void CullingPanel::change(const std::function<void(DrawSettings&)>& edit)
{
    DrawSettings switches = m_view.switches();
    edit(switches);
    if (switches != m_view.switches()) {
        m_view.setSwitches(switches);
    }
}

void CullingPanel::gatherMeshes(bool wanted)
{
    change([=](DrawSettings& to) { to.statsByMesh = wanted; });
}

void CullingPanel::hideEvent(QHideEvent* event)
{
    Panel::hideEvent(event);
    gatherMeshes(false);
}

void CullingPanel::present(const protocol::Frame& /*frame*/)
{
    gatherMeshes(m_pages->currentIndex() == Meshes);
    if (m_view.frames().empty()) {
        return;
    }
    const FrameStats& stats = m_view.frames().back();
    switch (static_cast<Page>(m_pages->currentIndex())) {
    case Passes:
        m_passes->setRows(passRows(m_view.lastTimedFrame()));
        break;
    case Reasons:
        m_reasons->setRows(reasonRows(stats));
        break;
    case Meshes:
        m_meshes->setRows(meshRows(stats[static_cast<Pass>(m_meshPass->currentIndex())]));
        break;
    }
    showGraph();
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
