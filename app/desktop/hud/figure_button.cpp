#include "app/desktop/hud/figure_button.h"

#include "app/desktop/hud/stocks_plate.h"
#include "panels/theme/appearance.h"
#include "panels/words/text.h"
#include "panels/words/work_words.h"

#include <QPainter>

#include <tuple>

namespace steading::desktop {
namespace {

using theme::Role;

constexpr int figureIconSide = 18;
constexpr int startOfNumber = figureIconSide + 5;
constexpr int trendWidth = 10;

QFont amountFont()
{
    return theme::numberFont(theme::normalText, QFont::Medium);
}

QFont timeLeftFont()
{
    return theme::numberFont(theme::smallText);
}

} // namespace

FigureButton::FigureButton(QWidget* parent) : QToolButton(parent)
{
    setFocusPolicy(Qt::TabFocus);
}

void FigureButton::showAmount(std::int64_t amount, std::int64_t change, Role role, std::optional<Ticks> lasts)
{
    const QString number = amount < 100'000 ? countText(amount) : StocksPlate::tr("%1k").arg(amount / 1000);
    const int trend = static_cast<int>(change > 0) - static_cast<int>(change < 0);
    const QString timeLeft = lasts ? timeLeftText(*lasts) : QString();
    if (std::tie(number, timeLeft, trend, role) != std::tie(m_number, m_timeLeft, m_trend, m_role)) {
        std::tie(m_number, m_timeLeft, m_trend, m_role) = std::tie(number, timeLeft, trend, role);
        setAccessibleDescription(lasts ? StocksPlate::tr("%1, for %2").arg(number, timeLeft) : number);
        const int width = endOfNumber() + trendWidth + QFontMetrics(timeLeftFont()).horizontalAdvance(timeLeft);
        m_size = m_size.expandedTo({width + (lasts ? 4 : 0), theme::withText(figureIconSide) + 2});
        update();
    }
    setToolTip(plainToolTip(toolTipFor(change)));
}

QString FigureButton::toolTipFor(std::int64_t change) const
{
    if (!m_timeLeft.isEmpty()) {
        return StocksPlate::tr("%1\nWith no more coming in, it would last %2.").arg(accessibleName(), m_timeLeft);
    }
    const QString way = change > 0 ? StocksPlate::tr("%1\nUp by %2 lately") : StocksPlate::tr("%1\nDown by %2 lately");
    return change == 0 ? accessibleName() : way.arg(accessibleName(), countText(std::abs(change)));
}

int FigureButton::endOfNumber() const
{
    return startOfNumber + QFontMetrics(amountFont()).horizontalAdvance(m_number);
}

void FigureButton::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    if (underMouse() || hasFocus()) {
        painter.setBrush(theme::colour(Role::Hover));
        painter.drawRoundedRect(rect(), 5, 5);
    }
    icon().paint(&painter, 2, 0, figureIconSide, height());
    if (m_trend != 0) {
        const double x = endOfNumber() + trendWidth / 2.0;
        const double y = height() / 2.0;
        painter.setBrush(theme::colour(m_trend > 0 ? Role::Good : Role::Warning));
        painter.drawPolygon(
            QPolygonF{{{x - 3.5, y + m_trend * 2.5}, {x + 3.5, y + m_trend * 2.5}, {x, y - m_trend * 3}}});
    }
    const int baseline = (height() + QFontMetrics(amountFont()).capHeight()) / 2;
    painter.setFont(amountFont());
    painter.setPen(theme::colour(m_role));
    painter.drawText(startOfNumber, baseline, m_number);
    painter.setFont(timeLeftFont());
    painter.setPen(theme::colour(m_role == Role::Text ? Role::Muted : m_role));
    painter.drawText(endOfNumber() + trendWidth, baseline, m_timeLeft);
}

} // namespace steading::desktop
