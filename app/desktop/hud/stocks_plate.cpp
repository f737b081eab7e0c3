#include "app/desktop/hud/stocks_plate.h"

#include "app/desktop/hud/status_plates.h"
#include "game/protocol/reports/lists.h"
#include "panels/theme/controls.h"
#include "panels/theme/icons.h"
#include "panels/words/status_words.h"
#include "panels/words/text.h"
#include "panels/words/words.h"
#include "panels/words/work_words.h"

#include <QBoxLayout>
#include <QToolButton>

#include <map>
#include <span>
#include <tuple>

namespace steading::desktop {

using theme::Role;

/// A picture, a number and the way that it is going. A click opens the dock that tells more.
class StocksPlate::Figure : public QToolButton {
public:
    Figure() { setFocusPolicy(Qt::TabFocus); }

    void showAmount(std::int64_t amount, std::int64_t change, Role role, std::optional<Ticks> lasts = {})
    {
        const QString number = amount < 100'000 ? countText(amount) : StocksPlate::tr("%1k").arg(amount / 1000);
        const int trend = static_cast<int>(change > 0) - static_cast<int>(change < 0);
        const QString timeLeft = lasts ? timeLeftText(*lasts) : QString();
        if (std::tie(number, timeLeft, trend, role) != std::tie(m_number, m_timeLeft, m_trend, m_role)) {
            std::tie(m_number, m_timeLeft, m_trend, m_role) = std::tie(number, timeLeft, trend, role);
            setAccessibleDescription(lasts ? StocksPlate::tr("%1, for %2").arg(number, timeLeft) : number);
            // It only ever widens, so that its neighbours do not shuffle.
            setFixedSize(std::max({minimumWidth(), QFontMetrics(numberFont()).horizontalAdvance(number) + 42,
                                   QFontMetrics(theme::numberFont(theme::smallText)).horizontalAdvance(timeLeft) + 34}),
                         34);
            update();
        }
        if (lasts) {
            setToolTip(plainToolTip(
                StocksPlate::tr("%1\nWith no more coming in, it would last %2.").arg(accessibleName(), timeLeft)));
            return;
        }
        const QString way =
            change > 0 ? StocksPlate::tr("%1\nUp by %2 lately") : StocksPlate::tr("%1\nDown by %2 lately");
        setToolTip(
            plainToolTip(change == 0 ? accessibleName() : way.arg(accessibleName(), countText(std::abs(change)))));
    }

private:
    static QFont numberFont() { return theme::numberFont(14, QFont::Medium); }

    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        if (underMouse() || hasFocus()) {
            painter.setBrush(theme::colour(Role::Hover));
            painter.drawRoundedRect(rect(), 5, 5);
        }
        icon().paint(&painter, 4, (height() - 22) / 2, 22, 22);
        const QRectF text = QRectF(rect()).adjusted(29, 0, 0, m_timeLeft.isEmpty() ? 0 : -14);
        if (m_trend != 0) {
            const double x = text.left() + QFontMetrics(numberFont()).horizontalAdvance(m_number) + 6;
            const double y = text.center().y();
            painter.setBrush(theme::colour(m_trend > 0 ? Role::Good : Role::Warning));
            painter.drawPolygon(
                QPolygonF{{{x - 3.5, y + m_trend * 2.5}, {x + 3.5, y + m_trend * 2.5}, {x, y - m_trend * 3}}});
        }
        painter.setFont(numberFont());
        painter.setPen(theme::colour(m_role));
        painter.drawText(text, Qt::AlignVCenter, m_number);
        painter.setFont(theme::numberFont(theme::smallText));
        painter.setPen(theme::colour(m_role == Role::Text ? Role::Muted : m_role));
        painter.drawText(rect().adjusted(29, 0, 0, 0), Qt::AlignBottom, m_timeLeft);
    }

    QString m_number;
    QString m_timeLeft;
    int m_trend = 0;
    Role m_role = Role::Text;
};

StocksPlate::StocksPlate(PanelContext& context)
    : Plate(context), m_row(makeRow({})),
      m_people(addFigure(theme::icon("people", Role::Accent), tr("People"), QStringLiteral("citizens"))),
      m_labourers(
          addFigure(theme::icon("axe", Role::Accent), tr("Labourers: adults with no trade"), QStringLiteral("trades"))),
      m_idle(addFigure(theme::icon("idle", Role::Accent), tr("Idle adults"), QStringLiteral("idle"))),
      m_homeless(addFigure(theme::icon("home", Role::Warning), tr("People without a home"), QStringLiteral("homeless")))
{
    setFixedHeight(theme::withText(topRowHeight));
    setInterval(std::chrono::milliseconds(400));
    m_row->setSpacing(0);
    m_row->addSpacing(10);
    setLayout(m_row);
}

StocksPlate::Figure* StocksPlate::addFigure(const QIcon& icon, const QString& name, const QString& panelId)
{
    auto* figure = new Figure;
    figure->setObjectName(QStringLiteral("figure.") + panelId);
    figure->setIcon(icon);
    figure->setAccessibleName(name);
    connect(figure, &QToolButton::clicked, this, [this, panelId] { emit context().reveal(panelId); });
    m_row->addWidget(figure);
    figure->show();
    return figure;
}

void StocksPlate::makeStockFigures(const protocol::Frame& frame)
{
    const std::map<std::string, std::pair<std::string_view, QString>> uses{
        {"food", {"food", tr("Food, in stores and homes")}},
        {"fuel", {"firewood", tr("Fuel, in stores and homes")}},
        {"tool", {"iron_tool", tr("Spare tools")}},
        {"coat", {"hide_coat", tr("Spare coats")}},
    };
    qDeleteAll(std::exchange(m_stocks, {}));
    for (const protocol::StockLevel& stock : frame.hud->stocks) {
        const auto [picture, name] =
            stock.good ? std::pair(std::string_view(stock.key), nameText((*frame.catalogue)[stock.good].name))
                       : uses.at(stock.key);
        m_stocks.push_back(addFigure(theme::goodIcon(picture), name, QStringLiteral("stocks")));
    }
    m_samples.clear();
}

int StocksPlate::fullWidth() const
{
    int width = sizeHint().width();
    for (const Figure* figure : m_stocks) {
        width += figure->isHidden() ? figure->minimumWidth() : 0;
    }
    return width;
}

void StocksPlate::setMostWidth(int width)
{
    int left = width - fullWidth();
    for (const Figure* figure : m_stocks) {
        left += figure->minimumWidth();
    }
    for (Figure* figure : m_stocks) {
        left -= figure->minimumWidth();
        figure->setVisible(left >= 0);
    }
}

void StocksPlate::remember(const protocol::Frame& frame)
{
    constexpr Ticks spacing = ticksPerMonth / 10;
    const Tick now = frame.play.tick;
    std::erase_if(m_samples, [now](const Sample& sample) { return sample.tick > now; });
    if (m_samples.empty() || now - m_samples.back().tick >= spacing) {
        m_samples.push_back({now, frame.hud->stocks});
    }
    while (m_samples.size() > 2 && now - m_samples.front().tick > ticksPerMonth) {
        m_samples.pop_front();
    }
}

void StocksPlate::subscribe(protocol::Subscriptions& reports) const
{
    reports.add<protocol::IdleReport>();
}

void StocksPlate::presentIdle(const protocol::Frame& frame)
{
    constexpr std::size_t mostReasons = 6;
    const auto idle = frame.reports.find<protocol::IdleReport>();
    if (!idle) {
        return;
    }
    // Before the first tick nobody has begun a job, which is no cause for alarm.
    const bool many = idle->adults * 4 > frame.hud->adults && idle->groups.front().cause.reason != Reason::None;
    m_idle->showAmount(idle->adults, 0, many ? Role::Warning : Role::Text);
    QStringList lines{m_idle->accessibleName()};
    for (const auto& [cause, adults] : std::span(idle->groups).first(std::min(idle->groups.size(), mostReasons))) {
        lines << tr("%1: %2").arg(countText(adults), causeLabel(cause, *frame.catalogue));
    }
    m_idle->setToolTip(plainToolTip(lines.join(u'\n')));
}

void StocksPlate::present(const protocol::Frame& frame)
{
    if (std::exchange(m_catalogue, frame.catalogue) != frame.catalogue) {
        makeStockFigures(frame);
    }
    remember(frame);
    const protocol::HudReport& hud = *frame.hud;
    m_people->showAmount(hud.population, 0, Role::Text);
    m_labourers->showAmount(hud.labourers, 0, hud.labourers == 0 ? Role::Warning : Role::Text);
    presentIdle(frame);
    m_homeless->showAmount(hud.homeless, 0, Role::Warning);
    m_homeless->setVisible(hud.homeless > 0);
    for (std::size_t i = 0; i < m_stocks.size(); ++i) {
        const protocol::StockLevel& stock = hud.stocks.at(i);
        m_stocks[i]->showAmount(stock.amount, stock.amount - m_samples.front().stocks.at(i).amount,
                                stock.low ? Role::Bad : Role::Text, stock.lasts);
    }
}

} // namespace steading::desktop
