// Where each plate of the HUD goes, in a view of any size.
#include "app/desktop/hud/hud_plates.h"
#include "app/desktop/view/game_view.h"
#include "app/desktop/window/layouts.h"
#include "game/scene/viewer/picking.h"

#include <QStyle>

#include <algorithm>

namespace steading::desktop {
namespace {

constexpr int gap = 8;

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

void Hud::arrange()
{
    m_occasion = occasion();
    const QRect room = m_view.rect().adjusted(gap, gap, -gap, -gap);
    QRect left = room;
    QRect right = room;
    arrangeBottom(room, left, right);
    arrangeTop(room, left, right);
    arrangeButtons(left);
    const QRect middle(QPoint(room.left(), left.top()), QPoint(room.right(), m_plates->buildBar->y() - gap));
    arrangeRight(right);
    arrangeLeft(left, right);

    arrangeOverTheBar(middle);
    m_plates->districts->setVisible(playing());
    m_plates->pointer->setAllowed(playing());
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

QRect Hud::clearOfDocks(QRect room) const
{
    constexpr int leastWidth = 640;
    const int edge = m_view.window()->width() - m_layouts.widestSideDock() - 2 * gap;
    room.setRight(std::min(room.right(), std::max(edge, leastWidth)));
    return room;
}

void Hud::arrangeBottom(const QRect& room, QRect& left, QRect& right)
{
    const int leastHeightForAMap = m_advising && m_occasion.scenario ? 600 : 440;
    const Plates& plates = *m_plates;
    plates.buildBar->setVisible(playing());
    plates.minimap->setVisible(playing() && room.height() >= leastHeightForAMap);
    stack(*plates.minimap, left, Qt::AlignLeft | Qt::AlignBottom);
    QRect beside = room;
    beside.setLeft(plates.minimap->isHidden() ? room.left() : plates.minimap->geometry().right() + gap);
    QRect steady = clearOfDocks(beside);
    plates.buildBar->setRoom(steady.width(), beside.width());
    steady.setWidth(
        std::clamp(sizeWantedBy(*plates.buildBar).width(), std::min(steady.width(), beside.width()), beside.width()));
    const QRect bar = place(*plates.buildBar, steady, Qt::AlignHCenter | Qt::AlignBottom);
    left.setBottom(std::min(left.bottom(), bar.top() - gap));
    if (bar.right() + gap + plates.card->width() > room.right()) {
        right.setBottom(bar.top() - gap);
    }
}

void Hud::arrangeTop(const QRect& room, QRect& left, QRect& right)
{
    constexpr int mostRowsBeside = 3;
    const Plates& plates = *m_plates;
    QRect beside = room;
    for (QWidget* plate : std::initializer_list<QWidget*>{plates.date, plates.speed}) {
        plate->setVisible(playing());
        beside.setLeft(place(*plate, beside, Qt::AlignLeft | Qt::AlignTop).right() + gap);
    }
    beside = clearOfDocks(beside);
    QRect beneath = clearOfDocks(room);
    beneath.setTop(plates.date->geometry().bottom() + gap);
    const QRect figures = plates.stocks->rowsIn(beside.width()) <= mostRowsBeside ? beside : beneath;
    plates.stocks->setVisible(playing());
    plates.stocks->setRoom(figures.width());
    left.setTop(place(*plates.stocks, figures, Qt::AlignLeft | Qt::AlignTop).bottom() + gap);
    const bool overTheCard = plates.stocks->geometry().right() + gap + plates.card->width() > room.right();
    right.setTop(overTheCard ? left.top() : beneath.top());
}

void Hud::arrangeOverTheBar(const QRect& room)
{
    const Plates& plates = *m_plates;
    QRect besideTheMap = room;
    besideTheMap.setLeft(plates.minimap->isHidden() ? room.left() : plates.minimap->geometry().right() + gap);
    plates.buildPalette->setRoom(besideTheMap.size());
    const QRect palette = place(*plates.buildPalette, besideTheMap, Qt::AlignRight | Qt::AlignBottom);
    const int overTheBar = plates.buildBar->geometry().center().x() - palette.width() / 2;
    plates.buildPalette->move(std::clamp(overTheBar, std::min(besideTheMap.left(), palette.x()), palette.x()),
                              palette.y());
    plates.hint->setVisible(playing() && plates.buildPalette->isHidden());
    plates.hint->placeIn(room, {plates.minimap, plates.notices, plates.firstSteps, plates.adviser, plates.townButtons,
                                plates.legend, plates.card});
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
    plates.debug->setVisible(playing() && plates.debug->wanted());
    plates.rank->setVisible(playing() && m_occasion.ranked);
    plates.hardship->setVisible(playing() && m_occasion.hardship);
    plates.question->setVisible(playing() && m_occasion.question);
    plates.scenario->setVisible(playing() && m_occasion.scenario);
    plates.adviser->setVisible(playing() && m_advising);
    plates.notices->setVisible(playing());
    for (QWidget* plate : std::initializer_list<QWidget*>{plates.debug, plates.rank, plates.hardship, plates.question,
                                                          plates.scenario}) {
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
    constexpr int leastHeightForACard = 300;
    const QRect whole(room.topLeft(), QPoint(room.right(), m_view.height() - gap));
    const QRect card =
        place(*plates.card, room.height() >= leastHeightForACard ? room : whole, Qt::AlignRight | Qt::AlignTop);
    if (!plates.card->isHidden() && card.bottom() + gap + sizeWantedBy(*plates.legend).height() > room.bottom()) {
        room.setRight(card.left() - gap);
    }
    stack(*plates.legend, room, Qt::AlignRight | Qt::AlignBottom);
}

} // namespace steading::desktop
