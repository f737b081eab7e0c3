#include "panels/town/logistics/route_picker.h"

#include "panels/theme/controls.h"
#include "panels/words/logistics_words.h"

#include <QBoxLayout>
#include <QLabel>
#include <QToolButton>

#include <utility>

namespace steading {

RoutePicker::RoutePicker(PanelContext& context, std::function<void()> onChange)
    : m_context(context), m_onChange(std::move(onChange)),
      m_begin(makeTextButton("plus", tr("New route"), [this] { begin(); })),
      m_cancel(makeTextButton("close", tr("Cancel"), [this] { cancel(); })),
      m_prompt(makeLabel({}, theme::Role::Accent))
{
    m_begin->setObjectName(QStringLiteral("routeNew"));
    m_prompt->setObjectName(QStringLiteral("routePrompt"));
    m_prompt->setWordWrap(true);
    m_prompt->hide();
    m_cancel->hide();
    QHBoxLayout* row = makeRow({m_begin, m_prompt, nullptr, m_cancel});
    row->setStretch(1, 1);
    setLayout(row);
}

void RoutePicker::begin()
{
    m_picking = true;
    m_from.reset();
    m_onChange();
}

void RoutePicker::cancel()
{
    m_picking = false;
    m_onChange();
}

void RoutePicker::subscribe(protocol::Subscriptions& reports) const
{
    reports.add<protocol::RouteEndReport>({m_context.selection().entity()});
}

std::optional<protocol::RouteReport::Parameters> RoutePicker::present(const protocol::Frame& frame)
{
    const auto selected = frame.reports.find<protocol::RouteEndReport>({m_context.selection().entity()});
    if (!selected) {
        return std::nullopt;
    }
    std::optional<protocol::RouteReport::Parameters> picked;
    if (m_picking && !m_from) {
        m_from = selected->store;
        // Its card would hide a third of the valley in which the second is to be found.
        if (m_from) {
            m_context.selection().clear();
        }
    } else if (m_picking && selected->store && selected->takesGoods && selected->store->store != m_from->store) {
        picked = {m_from->cell, selected->store->cell};
        m_picking = false;
    }
    m_begin->setText(selected->store ? tr("New route from the selected store") : tr("New route"));
    m_begin->setVisible(!m_picking);
    m_cancel->setVisible(m_picking);
    m_prompt->setVisible(m_picking);
    m_prompt->setText(prompt(*selected, *frame.catalogue));
    return picked;
}

QString RoutePicker::prompt(const protocol::RouteEndReport& selected, const protocol::Catalogue& catalogue) const
{
    const bool strays = static_cast<bool>(m_context.selection().entity());
    if (!m_from) {
        return strays ? tr("That is no store. Click the store to take goods from.")
                      : tr("Click the store to take goods from.");
    }
    if (strays && !selected.takesGoods) {
        return tr("Carts cannot unload there. Click a store or a market.");
    }
    if (strays) {
        return tr("The route begins there. Click another store.");
    }
    return tr("From %1. Now click the store at the other end.").arg(routeEndText(*m_from, catalogue));
}

} // namespace steading
