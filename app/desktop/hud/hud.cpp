#include "app/desktop/hud/hud.h"

#include "app/desktop/blueprints/blueprint_dialogs.h"
#include "app/desktop/hud/hud_plates.h"
#include "app/desktop/view/game_view.h"
#include "app/desktop/window/layouts.h"
#include "game/protocol/reports/card.h"
#include "panels/profiler/view_link.h"

#include <QResizeEvent>

namespace steading::desktop {

Hud::Hud(PanelContext& context, GameView& view, Tools& tools, Layouts& layouts, const KeyBindings& keys, Menus menus)
    : m_context(context), m_view(view), m_tools(tools), m_layouts(layouts)
{
    constexpr int leftColumnWidth = 300;
    auto* buildPalette = new BuildPalette(context, tools);
    m_plates = std::make_unique<Plates>(
        Plates{new DistrictLabels(context, view),
               new PointerLabel(context, view),
               new HintPlate(context, tools, keys),
               new Minimap(context, view),
               new DatePlate(context, menus.main),
               new StocksPlate(context),
               new SpeedPlate(context, keys, menus.pause),
               new TownButtons(context, layouts, menus.overlays, [this](bool on) { setAdvising(on); }),
               new OverlayLegend(context, [&view] { view.setOverlay(protocol::MapOverlay::None); }),
               new DebugBanner(context, view.link()),
               new RankPlate(context),
               new HardshipPlate(context, tools, [&view] { view.setOverlay(protocol::MapOverlay::Flood); }),
               new QuestionPlate(context),
               new ScenarioPlate(context),
               new FirstSteps(context, tools),
               new AdviserPlate(context, tools, [this] { setAdvising(false); }),
               new Notices(context),
               new CardPanel(context),
               buildPalette,
               new BuildBar(context, tools, *buildPalette),
               new RankBanner(context),
               new QuestionCard(context),
               new EndingScreen(context),
               new StoryPlate(context),
               new AchievementBanner(context)});
    for (QWidget* plate : m_plates->all()) {
        plate->setParent(&view);
        plate->hide();
        // The view is not told that the pointer has left it for a plate.
        plate->installEventFilter(m_plates->pointer);
    }
    for (QWidget* plate : std::initializer_list<QWidget*>{m_plates->debug, m_plates->rank, m_plates->hardship,
                                                          m_plates->question, m_plates->scenario, m_plates->firstSteps,
                                                          m_plates->adviser, m_plates->notices}) {
        plate->setFixedWidth(theme::withText(leftColumnWidth));
    }
    m_plates->hint->stackUnder(m_plates->card);
    m_plates->buildBar->stackUnder(m_plates->card);
    view.installEventFilter(this);
    connectPlates();
}

Hud::~Hud()
{
    // The view and the tools live on, and must not keep what the plates asked of them.
    m_plates->adviser->hide();
    m_plates->ending->dismiss();
}

void Hud::connectPlates()
{
    connect(&m_context.selection(), &Selection::changed, this, [this] {
        arrange();
        uncoverSelected();
    });
    connect(&m_layouts, &Layouts::switched, this, &Hud::arrange);
    connect(&m_view.link(), &ViewLink::switched, this, &Hud::arrange);
    connect(&m_context, &PanelContext::published, this, [this](const protocol::Frame& frame) {
        deselectIfGone(frame);
        if (occasion() != m_occasion) {
            arrange();
        }
    });
    connect(&m_context, &PanelContext::reveal, this, [this](const QString& id) {
        if (id == u"ending") {
            m_plates->ending->open();
        } else if (id == u"adviser") {
            setAdvising(!m_advising);
        } else if (id == u"question" && playing()) {
            m_plates->questionCard->open();
        }
    });
    connect(&m_layouts, &Layouts::docksChanged, this, &Hud::arrange);
    connect(m_plates->card, &CardPanel::copyWanted, this, [this](BuildingKind kind) { m_tools.choose(kind); });
    connect(m_plates->card, &CardPanel::moveWanted, &m_tools, &Tools::pickUp);
    connect(&m_tools, &Tools::blueprintWanted, this, [this] { showBlueprints(*m_view.window(), m_context, m_tools); });
    connect(&m_tools, &Tools::copied, this,
            [this](const protocol::Blueprint& copied) { offerToKeep(*m_view.window(), m_context, m_tools, copied); });
    const auto followSelected = [this] {
        m_view.control().follow(m_context.selection().entity());
        m_view.wake();
    };
    connect(m_plates->card, &CardPanel::followWanted, this, followSelected);
    connect(m_plates->questionCard, &QuestionCard::personSought, this, followSelected);
    const EndingScreen* ending = m_plates->ending;
    connect(ending, &EndingScreen::newTownWanted, this, &Hud::newTownWanted);
    connect(ending, &EndingScreen::titleWanted, this, &Hud::titleWanted);
    connect(ending, &EndingScreen::startWanted, this, &Hud::startWanted);
    connect(ending, &EndingScreen::changed, this, [this, ending] {
        m_tools.choose({});
        m_view.setOverlay(protocol::MapOverlay::None);
        arrange();
        if (m_visible) {
            m_view.control().setCircling(ending->celebrating());
            m_view.wake();
            m_view.setFocus();
        }
    });
}

// A building that has been undone or pulled down takes its card with it. In the past it may be yet to come.
void Hud::deselectIfGone(const protocol::Frame& frame)
{
    const EntityRef selected = m_context.selection().entity();
    const auto report = frame.reports.find<protocol::CardReport>({selected});
    if (selected.kind == EntityKind::Building && report && std::holds_alternative<std::monostate>(report->card) &&
        m_layouts.current() == Layout::Play && !frame.play.inThePast) {
        m_context.selection().clear();
    }
}

void Hud::setVisible(bool visible)
{
    m_visible = visible;
    m_plates->buildBar->closePalette();
    m_plates->story->hide();
    m_plates->questionCard->hide();
    m_plates->ending->setAllowed(visible);
    m_plates->banner->setAllowed(visible);
    arrange();
}

void Hud::setAdvising(bool advising)
{
    m_advising = advising;
    m_plates->townButtons->setAdvising(advising);
    arrange();
}

bool Hud::backOut()
{
    if (m_plates->story->dismiss() || m_plates->ending->dismiss() || m_plates->questionCard->dismiss() ||
        m_plates->rankBanner->dismiss() || m_plates->buildBar->closePalette() || m_tools.backOut()) {
        return true;
    }
    const bool selected = !m_context.selection().empty();
    m_context.selection().clear();
    return selected;
}

bool Hud::eventFilter(QObject* /*watched*/, QEvent* event)
{
    // A plate that wants another size asks its parent, as it would ask a layout.
    if (event->type() == QEvent::Resize || event->type() == QEvent::LayoutRequest) {
        arrange();
    }
    // A dock that opens pushes the card over the valley. The many small steps of a dragged edge would add up wrongly.
    constexpr int narrowestDock = 200;
    if (event->type() == QEvent::Resize &&
        static_cast<QResizeEvent*>(event)->oldSize().width() - m_view.width() >= narrowestDock) {
        uncoverSelected();
    }
    return false;
}

Hud::Occasion Hud::occasion() const
{
    const protocol::Frame* frame = m_context.frame().get();
    if (frame == nullptr) {
        return {};
    }
    return {m_plates->firstSteps->wanted(*frame),    frame->goals->scenario.has_value(),
            static_cast<bool>(frame->hud->hardship), static_cast<bool>(frame->hud->rank),
            QuestionPlate::wanted(*frame),           m_view.shownOverlay()};
}

bool Hud::playing() const
{
    return m_visible && m_plates->ending->isHidden();
}

} // namespace steading::desktop
