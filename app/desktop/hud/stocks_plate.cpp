#include "app/desktop/hud/stocks_plate.h"

#include "app/desktop/hud/figure_button.h"
#include "app/desktop/hud/status_plates.h"
#include "game/protocol/reports/lists.h"
#include "panels/theme/appearance.h"
#include "panels/theme/icons.h"
#include "panels/words/status_words.h"
#include "panels/words/text.h"
#include "panels/words/words.h"

#include <map>
#include <span>

namespace steading::desktop {
namespace {

using theme::Role;

constexpr QMargins stocksMargins(6, 3, 4, 3);

} // namespace

StocksPlate::StocksPlate(PanelContext& context)
    : Plate(context),
      m_people(addFigure(theme::icon("people", Role::Accent), tr("People"), QStringLiteral("citizens"))),
      m_labourers(
          addFigure(theme::icon("axe", Role::Accent), tr("Labourers: adults with no trade"), QStringLiteral("trades"))),
      m_idle(addFigure(theme::icon("idle", Role::Accent), tr("Idle adults"), QStringLiteral("idle"))),
      m_homeless(addFigure(theme::icon("home", Role::Warning), tr("People without a home"), QStringLiteral("homeless")))
{
    setInterval(std::chrono::milliseconds(400));
}

FigureButton* StocksPlate::addFigure(const QIcon& icon, const QString& name, const QString& panelId)
{
    auto* figure = new FigureButton(this);
    figure->setObjectName(QStringLiteral("figure.") + panelId);
    figure->setIcon(icon);
    figure->setAccessibleName(name);
    connect(figure, &QToolButton::clicked, this, [this, panelId] { emit context().reveal(panelId); });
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

std::vector<FigureButton*> StocksPlate::shownFigures() const
{
    std::vector<FigureButton*> figures{m_people, m_labourers, m_idle, m_homeless};
    figures.insert(figures.end(), m_stocks.begin(), m_stocks.end());
    std::erase_if(figures, [](const FigureButton* figure) { return figure->isHidden(); });
    return figures;
}

Wrapped StocksPlate::wrappedIn(int room) const
{
    std::vector<QSize> sizes;
    for (const FigureButton* figure : shownFigures()) {
        sizes.push_back(figure->sizeHint());
    }
    return wrapEvenly(sizes, room - stocksMargins.left() - stocksMargins.right());
}

void StocksPlate::setRoom(int width)
{
    m_room = width;
    layOut();
}

void StocksPlate::layOut()
{
    const Wrapped wrapped = wrappedIn(m_room);
    const QSize size = wrapped.size.grownBy(stocksMargins).expandedTo({0, theme::withText(topRowHeight)});
    const QPoint corner(stocksMargins.left(), (size.height() - wrapped.size.height()) / 2);
    auto place = wrapped.places.begin();
    for (FigureButton* figure : shownFigures()) {
        figure->setGeometry(place++->translated(corner));
    }
    if (std::exchange(m_size, size) != size) {
        updateGeometry();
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
    layOut();
}

} // namespace steading::desktop
