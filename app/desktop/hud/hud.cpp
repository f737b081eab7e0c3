#include "app/desktop/hud/hud.h"

#include "app/desktop/blueprints/blueprint_dialogs.h"
#include "app/desktop/goals/achievement_banner.h"
#include "app/desktop/goals/ending_screen.h"
#include "app/desktop/goals/scenario_plate.h"
#include "app/desktop/goals/story_plate.h"
#include "app/desktop/hud/adviser/adviser_plate.h"
#include "app/desktop/hud/build_bar.h"
#include "app/desktop/hud/council/question_card.h"
#include "app/desktop/hud/council/question_plate.h"
#include "app/desktop/hud/first_steps.h"
#include "app/desktop/hud/hardship/hardship_plate.h"
#include "app/desktop/hud/hint_plate.h"
#include "app/desktop/hud/minimap.h"
#include "app/desktop/hud/notices/notices.h"
#include "app/desktop/hud/overlay_legend.h"
#include "app/desktop/hud/pointer_label.h"
#include "app/desktop/hud/rank/rank_banner.h"
#include "app/desktop/hud/rank/rank_plate.h"
#include "app/desktop/hud/status_plates.h"
#include "app/desktop/hud/town_buttons.h"
#include "app/desktop/view/game_view.h"
#include "app/desktop/view/logistics/district_labels.h"
#include "app/desktop/window/layouts.h"
#include "game/scene/viewer/picking.h"
#include "panels/town/card/card_panel.h"

#include <QStyle>

#include <algorithm>

namespace steading::desktop {
namespace {

constexpr int gap = 8;
constexpr int leftColumnWidth = 300;

QSize sizeWantedBy(const QWidget& plate)
{
    QSize size = plate.sizeHint().expandedTo(plate.minimumSize()).boundedTo(plate.maximumSize());
    if (plate.hasHeightForWidth()) {
        size.setHeight(plate.heightForWidth(size.width()));
    }
    return size;
}

/// Gives a plate the size that it asks for, as far as the room allows, and puts it against one side or corner.
QRect place(QWidget& plate, const QRect& room, Qt::Alignment alignment)
{
    plate.setGeometry(
        QStyle::alignedRect(Qt::LeftToRight, alignment, sizeWantedBy(plate).boundedTo(room.size()), room));
    return plate.geometry();
}

/// Places a plate that is showing at the top or the bottom of a column, and takes its room from the column.
void stack(QWidget& plate, QRect& column, Qt::Alignment alignment)
{
    if (plate.isHidden()) {
        return;
    }
    const QRect taken = place(plate, column, alignment);
    if (alignment.testFlag(Qt::AlignTop)) {
        column.setTop(taken.bottom() + gap);
    } else {
        column.setBottom(taken.top() - gap);
    }
}

} // namespace

/// From the lowest to the one that lies over all others.
struct Hud::Plates {
    DistrictLabels* districts;
    PointerLabel* pointer;
    HintPlate* hint;
    Minimap* minimap;
    DatePlate* date;
    StocksPlate* stocks;
    SpeedPlate* speed;
    TownButtons* townButtons;
    OverlayLegend* legend;
    RankPlate* rank;
    HardshipPlate* hardship;
    QuestionPlate* question;
    ScenarioPlate* scenario;
    FirstSteps* firstSteps;
    AdviserPlate* adviser;
    Notices* notices;
    CardPanel* card;
    BuildPalette* buildPalette;
    BuildBar* buildBar;
    RankBanner* rankBanner;
    QuestionCard* questionCard;
    EndingScreen* ending;
    StoryPlate* story;
    AchievementBanner* banner;

    [[nodiscard]] std::vector<QWidget*> all() const
    {
        return {districts, pointer,      hint,     minimap,    date,         stocks,     speed,   townButtons,
                legend,    rank,         hardship, question,   scenario,     firstSteps, adviser, notices,
                card,      buildPalette, buildBar, rankBanner, questionCard, ending,     story,   banner};
    }
};

Hud::Hud(PanelContext& context, GameView& view, Tools& tools, Layouts& layouts, const KeyBindings& keys, Menus menus)
    : m_context(context), m_view(view), m_tools(tools), m_layouts(layouts)
{
    auto* buildPalette = new BuildPalette(context, tools);
    m_plates = std::make_unique<Plates>(
        Plates{new DistrictLabels(context, view),
               new PointerLabel(context, view),
               new HintPlate(context, tools, keys),
               new Minimap(context, view),
               new DatePlate(context, menus.main),
               new StocksPlate(context),
               new SpeedPlate(context, keys),
               new TownButtons(context, layouts, menus.overlays, [this](bool on) { setAdvising(on); }),
               new OverlayLegend(context, [&view] { view.setOverlay(protocol::MapOverlay::None); }),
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
    }
    for (QWidget* plate :
         std::initializer_list<QWidget*>{m_plates->rank, m_plates->hardship, m_plates->question, m_plates->scenario,
                                         m_plates->firstSteps, m_plates->adviser, m_plates->notices}) {
        plate->setFixedWidth(theme::withText(leftColumnWidth));
    }
    m_plates->hint->stackUnder(buildPalette);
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
    connect(&m_context, &PanelContext::published, this, [this] {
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

void Hud::arrange()
{
    m_occasion = occasion();
    const QRect room = m_view.rect().adjusted(gap, gap, -gap, -gap);
    QRect left = room;
    QRect right = room;
    arrangeBottom(room, left, right);
    arrangeTop(room, left, right);
    arrangeButtons(left);
    const QRect middle(QPoint(room.left(), m_plates->stocks->geometry().bottom() + gap),
                       QPoint(room.right(), m_plates->buildBar->y() - gap));
    arrangeRight(right);
    arrangeLeft(left, right);

    m_plates->buildPalette->setRoom(middle.size());
    place(*m_plates->buildPalette, middle, Qt::AlignHCenter | Qt::AlignBottom);
    m_plates->hint->setVisible(playing() && m_plates->buildPalette->isHidden());
    m_plates->districts->setVisible(playing());
    m_plates->pointer->setAllowed(playing());
    m_plates->hint->placeIn(middle, {m_plates->minimap, m_plates->notices, m_plates->firstSteps, m_plates->adviser,
                                     m_plates->townButtons, m_plates->legend, m_plates->card});
    m_plates->rankBanner->setAllowed(playing());
    QRect banners = middle;
    stack(*m_plates->rankBanner, banners, Qt::AlignHCenter | Qt::AlignTop);
    place(*m_plates->banner, banners, (playing() ? Qt::AlignHCenter : Qt::AlignRight) | Qt::AlignTop);
    m_plates->questionCard->setFixedWidth(std::clamp(room.width(), 0, QuestionCard::usualWidth));
    const QRect belowTheSpeed(middle.topLeft(), room.bottomRight());
    place(*m_plates->questionCard, belowTheSpeed, Qt::AlignCenter);
    place(*m_plates->story, belowTheSpeed, Qt::AlignCenter);
    m_plates->ending->setGeometry(m_view.rect());
}

// The bar is laid out as if a dock were open, so that it stays as it is when one opens.
void Hud::arrangeBottom(const QRect& room, QRect& left, QRect& right)
{
    const int leastHeightForAMap = m_advising && m_occasion.scenario ? 600 : 440;
    const Plates& plates = *m_plates;
    plates.buildBar->setVisible(playing());
    plates.minimap->setVisible(playing() && room.height() >= leastHeightForAMap);
    stack(*plates.minimap, left, Qt::AlignLeft | Qt::AlignBottom);
    QRect beside = room;
    beside.setLeft(plates.minimap->isHidden() ? room.left() : plates.minimap->geometry().right() + gap);
    QRect steady = beside;
    steady.setRight(std::min(room.right(), m_view.window()->width() - m_layouts.widestSideDock() - 2 * gap));
    plates.buildBar->setRoom(steady.width(), beside.width());
    steady.setWidth(
        std::clamp(sizeWantedBy(*plates.buildBar).width(), std::min(steady.width(), beside.width()), beside.width()));
    const QRect bar = place(*plates.buildBar, steady, Qt::AlignHCenter | Qt::AlignBottom);
    left.setBottom(std::min(left.bottom(), bar.top() - gap));
    if (bar.right() + gap + plates.card->width() > room.right()) {
        right.setBottom(bar.top() - gap);
    }
}

// All of it is measured from the left, which no dock takes room from.
void Hud::arrangeTop(const QRect& room, QRect& left, QRect& right)
{
    const Plates& plates = *m_plates;
    QRect row = room;
    for (QWidget* plate : std::initializer_list<QWidget*>{plates.date, plates.speed, plates.stocks}) {
        plate->setVisible(playing());
        if (plate == plates.stocks) {
            plates.stocks->setMostWidth(row.width());
        }
        row.setLeft(place(*plate, row, Qt::AlignLeft | Qt::AlignTop).right() + gap);
    }
    left.setTop(plates.date->geometry().bottom() + gap);
    right.setTop(left.top());
}

void Hud::arrangeButtons(QRect& left)
{
    TownButtons& buttons = *m_plates->townButtons;
    buttons.setVisible(playing());
    buttons.setMostHeight(left.height());
    left.setLeft(place(buttons, left, Qt::AlignLeft | Qt::AlignTop).right() + gap);
}

void Hud::uncoverSelected()
{
    constexpr int clearance = 70;
    const scene::Scene* scene = m_view.scene();
    if (m_plates->card->isHidden() || scene == nullptr) {
        return;
    }
    const auto spot = scene::locate(*scene, m_context.selection().entity(), m_view.blend());
    const auto seen = spot ? m_view.positionOf(*spot) : std::nullopt;
    const int edge = m_plates->card->x() - clearance;
    if (!seen || seen->x() <= edge || !m_view.rect().contains(seen->toPoint())) {
        return;
    }
    if (const scene::Ray ray = m_view.rayThrough({static_cast<double>(edge), seen->y()}); ray.direction.y < 0) {
        const glm::vec3 shift = *spot - ray.at((spot->y - ray.origin.y) / ray.direction.y);
        m_view.control().camera().shift({shift.x, shift.z});
        m_view.wake();
    }
}

void Hud::arrangeLeft(QRect room, QRect right)
{
    constexpr int noticeHeight = 52;
    const Plates& plates = *m_plates;
    plates.rank->setVisible(playing() && m_occasion.ranked);
    plates.hardship->setVisible(playing() && m_occasion.hardship);
    plates.question->setVisible(playing() && m_occasion.question);
    plates.scenario->setVisible(playing() && m_occasion.scenario);
    plates.adviser->setVisible(playing() && m_advising);
    plates.notices->setVisible(playing());
    for (QWidget* plate :
         std::initializer_list<QWidget*>{plates.rank, plates.hardship, plates.question, plates.scenario}) {
        stack(*plate, room, Qt::AlignLeft | Qt::AlignTop);
    }
    // When this column is full, the goals and the adviser cross to the card's place. The goals give way to a card.
    constexpr int leastHeightToGuide = 170;
    const bool full = room.height() < leastHeightToGuide;
    const bool crosses = full && plates.card->isHidden();
    QRect& column = crosses ? right : room;
    plates.firstSteps->setVisible(playing() && m_occasion.guiding && !m_advising && (crosses || !full) &&
                                  m_layouts.current() == Layout::Play);
    plates.firstSteps->setRoom(column.height() - theme::withText(noticeHeight));
    for (QWidget* plate : std::initializer_list<QWidget*>{plates.firstSteps, plates.adviser}) {
        stack(*plate, column, (crosses ? Qt::AlignRight : Qt::AlignLeft) | Qt::AlignTop);
    }
    plates.notices->setMostShown(std::clamp(room.height() / theme::withText(noticeHeight), 2, 5));
    // A notice must be read, so it may lie over the map.
    room.setBottom(plates.buildBar->y() - gap);
    stack(*plates.notices, room, Qt::AlignLeft | Qt::AlignTop);
}

void Hud::arrangeRight(QRect& room)
{
    const Plates& plates = *m_plates;
    plates.legend->explain(m_view.shownOverlay());
    plates.legend->setVisible(playing() && m_view.shownOverlay() != protocol::MapOverlay::None);
    // The inspector says all that the card would, and the view beside it is small.
    plates.card->setVisible(playing() && m_context.selection().entity() &&
                            !m_layouts.isInFront(QStringLiteral("inspector")));
    plates.card->offerInspector(m_layouts.current() != Layout::Play);
    // A long card scrolls. Only in a low view may it lie over what is under it.
    constexpr int leastHeightForACard = 400;
    const QRect whole(room.topLeft(), QPoint(room.right(), m_view.height() - gap));
    const QRect card =
        place(*plates.card, room.height() >= leastHeightForACard ? room : whole, Qt::AlignRight | Qt::AlignTop);
    if (!plates.card->isHidden() && card.bottom() + gap + sizeWantedBy(*plates.legend).height() > room.bottom()) {
        room.setRight(card.left() - gap);
    }
    stack(*plates.legend, room, Qt::AlignRight | Qt::AlignBottom);
}

} // namespace steading::desktop
