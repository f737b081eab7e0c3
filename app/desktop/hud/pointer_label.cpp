#include "app/desktop/hud/pointer_label.h"

#include "app/desktop/view/game_view.h"
#include "app/desktop/view/surroundings_overlay.h"
#include "app/desktop/view/tools.h"
#include "game/scene/viewer/picking.h"
#include "panels/theme/controls.h"
#include "panels/town/card/card_text.h"
#include "panels/words/surroundings_words.h"
#include "panels/words/text.h"

#include <QBoxLayout>
#include <QLabel>
#include <QMouseEvent>

#include <algorithm>
#include <map>

namespace steading::desktop {

PointerLabel::PointerLabel(PanelContext& context, GameView& view)
    : Plate(context), m_view(view), m_name(makeLabel()), m_detail(makeLabel({}, theme::Role::Muted))
{
    setObjectName(QStringLiteral("pointerLabel"));
    setAttribute(Qt::WA_TransparentForMouseEvents);
    m_name->setObjectName(QStringLiteral("pointedName"));
    m_detail->setFont(theme::font(theme::smallText));
    QVBoxLayout* column = makeColumn(this);
    column->setContentsMargins(9, 4, 9, 5);
    column->setSizeConstraint(QLayout::SetNoConstraint);
    column->addWidget(m_name);
    column->addWidget(m_detail);
    m_rest.setSingleShot(true);
    m_rest.setInterval(std::chrono::milliseconds(450));
    connect(&m_rest, &QTimer::timeout, this, &PointerLabel::askAboutPointer);
    connect(&view, &GameView::cameraMoved, this, &QWidget::hide);
    view.installEventFilter(this);
}

void PointerLabel::setAllowed(bool allowed)
{
    m_allowed = allowed;
    setVisible(allowed && !isHidden());
}

bool PointerLabel::eventFilter(QObject* watched, QEvent* event)
{
    const QEvent::Type type = event->type();
    if (type == QEvent::MouseMove || type == QEvent::MouseButtonPress || type == QEvent::Wheel ||
        type == QEvent::Leave || type == QEvent::Enter) {
        hide();
        m_rest.stop();
    }
    if (watched == &m_view && type == QEvent::MouseMove &&
        static_cast<QMouseEvent*>(event)->buttons() == Qt::NoButton) {
        m_pointer = static_cast<QMouseEvent*>(event)->position().toPoint();
        m_rest.start();
    }
    return false;
}

void PointerLabel::askAboutPointer()
{
    const scene::Scene* scene = m_view.scene();
    if (!m_allowed || scene == nullptr || m_view.tools().inHand() || m_view.childAt(m_pointer) != nullptr) {
        return;
    }
    const scene::Ray ray = m_view.rayThrough(m_pointer);
    m_asked = {scene::pickEntity(*scene, ray, m_view.blend()), scene::pickCell(*scene, ray).value_or(Cell{-1, -1})};
    // A panel subscribes only while it is shown, so it waits for the answer out of sight.
    setGeometry(-2, -2, 1, 1);
    show();
    resubscribe();
}

void PointerLabel::subscribe(protocol::Subscriptions& reports) const
{
    reports.add<protocol::PointedReport>(m_asked);
}

void PointerLabel::present(const protocol::Frame& frame)
{
    const auto report = frame.reports.find<protocol::PointedReport>(m_asked);
    if (!report) {
        return;
    }
    CardText text{.title = report->road ? nameText((*frame.catalogue)[report->road].name) : groundText(report->ground)};
    if (!std::holds_alternative<std::monostate>(report->card)) {
        text = cardText(report->card, *frame.catalogue);
    }
    if (text.title.isEmpty()) {
        hide();
        return;
    }
    m_name->setText(text.title);
    QStringList details{text.subtitle, overlayText(frame)};
    details.removeAll(QString());
    m_detail->setText(details.join(u'\n'));
    m_detail->setVisible(!details.isEmpty());
    constexpr QPoint clearOfTheArrow(14, 18);
    const QSize size = sizeHint();
    const QPoint below = m_pointer + clearOfTheArrow;
    setGeometry({QPoint(std::max(0, std::min(below.x(), m_view.width() - size.width())),
                        below.y() + size.height() <= m_view.height() ? below.y() : m_pointer.y() - size.height()),
                 size});
}

QString PointerLabel::overlayText(const protocol::Frame& frame) const
{
    const auto report = frame.reports.find<protocol::OverlayReport>();
    if (!report) {
        return {};
    }
    const auto patch =
        std::ranges::find_if(report->patches, [this](const auto& one) { return one.area.contains(m_asked.cell); });
    const int value = patch != report->patches.end() ? patch->value : 0;
    if (const std::optional<Sense> sense = senseOf(m_view.shownOverlay()); sense && value > 0) {
        const int least = value - protocol::surroundingsBand + 1;
        return value < protocol::mostSurroundingsShown ? tr("%1: %2 to %3").arg(senseText(*sense)).arg(least).arg(value)
                                                       : tr("%1: %2 or more").arg(senseText(*sense)).arg(least);
    }
    if (m_view.shownOverlay() == protocol::MapOverlay::WalkingTime && value > 0) {
        return tr("A walk of up to %1 s").arg(value * protocol::secondsPerWalkingBand);
    }
    return m_view.shownOverlay() == protocol::MapOverlay::Soil && value > 0 ? tr("Soil: about %1%").arg(value)
                                                                            : QString();
}

QString PointerLabel::groundText(const std::string& key)
{
    const std::map<std::string_view, QString> names{
        {"grass", tr("Grass")}, {"sand", tr("Sand")},   {"rock", tr("Rocky ground")}, {"cliff", tr("Cliff")},
        {"lake", tr("Lake")},   {"river", tr("River")}, {"sea", tr("Sea")},           {"waterfall", tr("Waterfall")}};
    const auto found = names.find(key);
    return found != names.end() ? found->second : QString();
}

} // namespace steading::desktop
