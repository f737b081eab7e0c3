#include "panels/town/trade/region_map.h"

#include "panels/theme/icons.h"
#include "panels/town/trade/map_ink.h"
#include "panels/words/text.h"

#include <QKeyEvent>
#include <QMouseEvent>
#include <QPainter>

#include <algorithm>
#include <cmath>

namespace steading {
namespace {

using protocol::NeighbourRow;
using theme::colour;
using theme::Role;

constexpr double sealRadius = 14;

bool isReached(const NeighbourRow& neighbour, Passage passage)
{
    return neighbour.journey.at(indexOf(passage)) > 0;
}

double remoteness(const NeighbourRow& neighbour)
{
    return std::hypot(neighbour.x - 0.5, neighbour.y - 0.5);
}

/// The neighbour that the way to another passes through, if any: one that is nearer to both ends than they are to
/// each other, and little out of the way.
const NeighbourRow* stageBefore(const protocol::RegionReport& region, const NeighbourRow& goal, Passage passage)
{
    constexpr double longestDetour = 1.25;
    const NeighbourRow* stage = nullptr;
    for (const NeighbourRow& other : region.neighbours) {
        const double onwards = std::hypot(goal.x - other.x, goal.y - other.y);
        if (isReached(other, passage) && remoteness(other) < remoteness(goal) &&
            remoteness(other) + onwards < longestDetour * remoteness(goal) &&
            (stage == nullptr || remoteness(other) > remoteness(*stage))) {
            stage = &other;
        }
    }
    return stage;
}

/// A ring that closes as the regard rises.
void drawRegard(QPainter& painter, QPointF centre, int regard)
{
    constexpr int wholeTurn = 360 * 16;
    const QPointF corner(sealRadius + 1, sealRadius + 1);
    const Role role = regard < 25 ? Role::Bad : regard < 45 ? Role::Warning : regard < 65 ? Role::Muted : Role::Good;
    painter.setPen(QPen(colour(role), 2.6, Qt::SolidLine, Qt::FlatCap));
    painter.drawArc(QRectF(centre - corner, centre + corner), wholeTurn / 4, -wholeTurn * regard / 100);
}

} // namespace

RegionMap::RegionMap(std::function<void(NeighbourKind)> onChoose) : m_onChoose(std::move(onChoose))
{
    setAccessibleName(tr("Map of the region"));
    setMinimumHeight(170);
    setMouseTracking(true);
    setFocusPolicy(Qt::TabFocus);
}

void RegionMap::present(std::shared_ptr<const protocol::RegionReport> region,
                        std::shared_ptr<const protocol::Catalogue> catalogue, NeighbourKind chosen)
{
    if (catalogue != m_catalogue ||
        !std::ranges::equal(region->neighbours, m_region->neighbours, {}, &NeighbourRow::kind, &NeighbourRow::kind)) {
        m_land = {};
    }
    m_region = std::move(region);
    m_catalogue = std::move(catalogue);
    m_chosen = chosen;
    update();
}

QPointF RegionMap::placeOf(const NeighbourRow& neighbour) const
{
    const QRectF inner = QRectF(rect()).adjusted(8, 8, -8, -26);
    return inner.topLeft() + QPointF(neighbour.x * inner.width(), neighbour.y * inner.height());
}

const NeighbourRow* RegionMap::neighbourAt(QPointF point) const
{
    const auto distance = [&](const NeighbourRow& neighbour) { return QLineF(point, placeOf(neighbour)).length(); };
    const auto nearest = std::ranges::min_element(m_region->neighbours, {}, distance);
    return nearest != m_region->neighbours.end() && distance(*nearest) < 2 * sealRadius ? &*nearest : nullptr;
}

QPainterPath RegionMap::wayTo(const NeighbourRow& neighbour, Passage passage) const
{
    const NeighbourRow* stage = stageBefore(*m_region, neighbour, passage);
    QPainterPath way = stage != nullptr ? wayTo(*stage, passage) : QPainterPath(middle());
    way.connectPath(ink::meander(way.currentPosition(), placeOf(neighbour), passage == Passage::River ? 0.1 : -0.07,
                                 neighbour.kind.index()));
    return way;
}

QPixmap RegionMap::drawLand() const
{
    std::vector<QPainterPath> rivers;
    std::vector<QPainterPath> roads;
    for (const NeighbourRow& neighbour : m_region->neighbours) {
        if (isReached(neighbour, Passage::Road)) {
            roads.push_back(wayTo(neighbour, Passage::Road));
        }
        if (!isReached(neighbour, Passage::River)) {
            continue;
        }
        QPainterPath& river = rivers.emplace_back(wayTo(neighbour, Passage::River));
        const auto leadsOn = [&](const NeighbourRow& other) {
            return isReached(other, Passage::River) && stageBefore(*m_region, other, Passage::River) == &neighbour;
        };
        // A river does not end at a town.
        if (const QPointF end = placeOf(neighbour); std::ranges::none_of(m_region->neighbours, leadsOn)) {
            river.connectPath(ink::meander(end, end + (end - middle()) * 1.2, 0.1, neighbour.kind.index() + 1));
        }
    }
    const auto isClear = [&](QPointF point) {
        const auto passesNear = [&](const QPainterPath& way) {
            for (int index = 0; index < way.elementCount(); ++index) {
                if (QLineF(point - QPointF(0, 4), way.elementAt(index)).length() < 9) {
                    return true;
                }
            }
            return false;
        };
        return neighbourAt(point) == nullptr && QLineF(point, middle()).length() > 2 * sealRadius &&
               std::ranges::none_of(rivers, passesNear) && std::ranges::none_of(roads, passesNear);
    };

    QPixmap land(size() * devicePixelRatioF());
    land.setDevicePixelRatio(devicePixelRatioF());
    QPainter painter(&land);
    painter.setRenderHint(QPainter::Antialiasing);
    ink::drawCountry(painter, rect(), isClear);
    painter.setClipRect(rect().adjusted(6, 6, -6, -6));
    for (const QPainterPath& river : rivers) {
        ink::drawRiver(painter, river, 4.5);
    }
    for (const QPainterPath& road : roads) {
        ink::drawRoad(painter, road);
    }
    return land;
}

void RegionMap::drawTown(QPainter& painter) const
{
    ink::drawSeal(painter, middle(), sealRadius + 1, theme::icon("town", Role::Accent), colour(Role::Accent));
    ink::drawName(painter, rect(), middle() + QPointF(0, sealRadius + 4), QString::fromStdString(m_region->town),
                  Role::Accent);
}

void RegionMap::drawNeighbour(QPainter& painter, const NeighbourRow& neighbour) const
{
    constexpr double badgeRadius = 8;
    const QPointF place = placeOf(neighbour);
    const bool chosen = neighbour.kind == m_chosen;
    if (chosen) {
        QRadialGradient glow(place, 2.1 * sealRadius);
        glow.setColorAt(0.45, colour(Role::Accent, 170));
        glow.setColorAt(1, colour(Role::Accent, 0));
        painter.setPen(Qt::NoPen);
        painter.setBrush(glow);
        painter.drawEllipse(place, glow.radius(), glow.radius());
    }
    const QIcon emblem =
        !neighbour.known ? theme::icon("lock", Role::Faint) : theme::goodIcon((*m_catalogue)[neighbour.emblem].key);
    ink::drawSeal(painter, place, neighbour.known ? sealRadius : sealRadius - 3, emblem, colour(Role::Line));
    drawRegard(painter, place, neighbour.regard);
    ink::drawName(painter, rect(), place + QPointF(0, sealRadius + 3), nameText((*m_catalogue)[neighbour.kind].name),
                  chosen            ? Role::Accent
                  : neighbour.known ? Role::Text
                                    : Role::Faint);
    const auto badge = [&](bool shown, QPointF offset, std::string_view icon, Role role) {
        if (shown) {
            ink::drawSeal(painter, place + offset * sealRadius, badgeRadius, theme::icon(icon, role), colour(role));
        }
    };
    badge(neighbour.trouble || !neighbour.open, {-1.1, -0.7}, neighbour.open ? "warning" : "lock", Role::Warning);
    badge(neighbour.contract.has_value(), {1.1, -0.7}, "contract",
          neighbour.contract && neighbour.contract->accepted ? Role::Good : Role::Accent);
    badge(neighbour.kind == m_region->boatFrom, {1.5, 0.45}, "boat", Role::Link);
}

void RegionMap::drawConvoy(QPainter& painter, const protocol::YardRow& yard) const
{
    const auto goal = std::ranges::find(m_region->neighbours, yard.voyage->to, &NeighbourRow::kind);
    if (goal == m_region->neighbours.end()) {
        return;
    }
    QPainterPath way = wayTo(*goal, yard.passage);
    way = yard.voyage->homeward ? way.toReversed() : way;
    const double along = way.percentAtLength(sealRadius + (way.length() - 2 * sealRadius) * yard.voyage->done);
    const QPointF place = way.pointAtPercent(along);
    painter.save();
    painter.translate(place);
    painter.rotate(-way.angleAtPercent(along));
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour(Role::Text));
    painter.drawPolygon(QPolygonF{QPointF(16, 0), QPointF(8, -5), QPointF(8, 5)});
    painter.restore();
    ink::drawSeal(painter, place, 10, theme::icon(yard.passage == Passage::River ? "barge" : "wagon"),
                  colour(Role::Text));
}

void RegionMap::paintEvent(QPaintEvent* /*event*/)
{
    if (m_land.size() != size() * devicePixelRatioF()) {
        m_land = drawLand();
    }
    QPainter painter(this);
    painter.drawPixmap(0, 0, m_land);
    painter.setRenderHint(QPainter::Antialiasing);
    drawTown(painter);
    for (const NeighbourRow& neighbour : m_region->neighbours) {
        drawNeighbour(painter, neighbour);
    }
    for (const protocol::YardRow& yard : m_region->yards) {
        if (yard.voyage) {
            drawConvoy(painter, yard);
        }
    }
}

void RegionMap::mousePressEvent(QMouseEvent* event)
{
    if (const NeighbourRow* neighbour = neighbourAt(event->position())) {
        m_onChoose(neighbour->kind);
    }
}

void RegionMap::mouseMoveEvent(QMouseEvent* event)
{
    setCursor(neighbourAt(event->position()) != nullptr ? Qt::PointingHandCursor : Qt::ArrowCursor);
}

void RegionMap::keyPressEvent(QKeyEvent* event)
{
    const std::vector<NeighbourRow>& all = m_region->neighbours;
    const int step = static_cast<int>(event->key() == Qt::Key_Right) - static_cast<int>(event->key() == Qt::Key_Left);
    if (step == 0 || all.empty()) {
        QWidget::keyPressEvent(event);
        return;
    }
    const auto place = std::ranges::find(all, m_chosen, &NeighbourRow::kind) - all.begin();
    m_onChoose(all[static_cast<std::size_t>(place + std::ssize(all) + step) % all.size()].kind);
}

} // namespace steading
