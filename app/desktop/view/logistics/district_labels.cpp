#include "app/desktop/view/logistics/district_labels.h"

#include "app/desktop/view/game_view.h"
#include "game/scene/scene.h"
#include "panels/words/logistics_words.h"

#include <QEvent>
#include <QPainter>

#include <algorithm>
#include <utility>

namespace steading::desktop {
namespace {

/// From nearer than this, a name would only hide the street.
constexpr float closestZoomWithNames = 0.8F;

class DistrictLabel : public QWidget {
public:
    DistrictLabel(const protocol::DistrictShape& district, QWidget& view) : QWidget(&view), m_number(district.number)
    {
        constexpr int widest = 220;
        const QString name = districtText(district.number, district.name);
        setObjectName(QStringLiteral("districtLabel"));
        setAccessibleName(name);
        setAttribute(Qt::WA_TransparentForMouseEvents);
        setFont(theme::titleFont());
        m_text = fontMetrics().elidedText(name, Qt::ElideRight, widest);
        setFixedSize(fontMetrics().horizontalAdvance(m_text) + 20, fontMetrics().height() + 6);
        lower();
    }

private:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setBrush(theme::colour(theme::Role::Backdrop, 175));
        painter.setPen(theme::seriesColour(static_cast<std::size_t>(m_number - 1)));
        painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6);
        painter.setPen(theme::colour(theme::Role::Text));
        painter.drawText(rect(), Qt::AlignCenter, m_text);
    }

    int m_number;
    QString m_text;
};

} // namespace

DistrictLabels::DistrictLabels(PanelContext& context, GameView& view) : Panel(context, "hud"), m_view(view)
{
    setFixedSize(0, 0);
    connect(&view, &GameView::cameraMoved, this, &DistrictLabels::arrange);
    view.installEventFilter(this);
}

void DistrictLabels::subscribe(protocol::Subscriptions& reports) const
{
    reports.add<protocol::DistrictMapReport>();
}

void DistrictLabels::present(const protocol::Frame& frame)
{
    const auto map = frame.reports.find<protocol::DistrictMapReport>();
    if (map && std::exchange(m_map, map) != map) {
        for (const QPointer<QWidget>& label : std::exchange(m_labels, {})) {
            delete label;
        }
        for (const protocol::DistrictShape& district : map->districts) {
            m_labels.emplace_back(new DistrictLabel(district, m_view));
        }
    }
    m_marking = frame.reports.find<protocol::DistrictsReport>() != nullptr;
    arrange();
}

void DistrictLabels::hideEvent(QHideEvent* event)
{
    Panel::hideEvent(event);
    arrange();
}

bool DistrictLabels::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::Resize) {
        arrange();
    }
    return false;
}

/// A name that would lie over another is left out.
void DistrictLabels::arrange()
{
    const scene::Scene* scene = shown() ? m_view.scene() : nullptr;
    const bool wanted = scene != nullptr && (m_marking || m_view.pose().zoom <= closestZoomWithNames);
    std::vector<QRect> taken;
    for (std::size_t place = 0; place < m_labels.size() && m_labels[place]; ++place) {
        const glm::vec2 middle = glm::vec2(m_map->districts[place].middle.x, m_map->districts[place].middle.y) + 0.5F;
        const auto position =
            wanted ? m_view.positionOf({middle.x, scene->surfaceAt(middle) + 3, middle.y}) : std::nullopt;
        QWidget& label = *m_labels[place];
        QRect box = label.rect();
        const bool inView = position && QRectF(m_view.rect()).contains(*position);
        box.moveCenter(inView ? position->toPoint() : QPoint());
        const bool shows =
            inView && std::ranges::none_of(taken, [&](const QRect& other) { return other.intersects(box); });
        if (shows) {
            label.move(box.topLeft());
            taken.push_back(box);
        }
        label.setVisible(shows);
    }
}

} // namespace steading::desktop
