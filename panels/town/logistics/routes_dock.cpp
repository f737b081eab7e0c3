// The cart routes with their yearly loads. From here they are made, changed and ended.
#include "game/protocol/reports/logistics/routes.h"
#include "panels/dock/dock.h"
#include "panels/models/row_model.h"
#include "panels/theme/controls.h"
#include "panels/theme/icons.h"
#include "panels/town/logistics/route_editor.h"
#include "panels/town/logistics/route_picker.h"
#include "panels/words/logistics_words.h"
#include "panels/words/text.h"

#include <QBoxLayout>
#include <QLabel>
#include <QTreeView>

#include <algorithm>

namespace steading {
namespace {

using protocol::RouteRow;
using RouteEnds = protocol::RouteReport::Parameters;

RouteEnds endsOf(const RouteRow& route)
{
    return {route.from.cell, route.to.cell};
}

class RoutesPanel : public Panel {
    Q_DECLARE_TR_FUNCTIONS(RoutesPanel)

public:
    explicit RoutesPanel(PanelContext& context)
        : Panel(context, "routes panel"), m_picker(new RoutePicker(context, [this] { refresh(); })),
          m_editor(new RouteEditor(context))
    {
        m_table->setObjectName(QStringLiteral("routeTable"));
        m_table->setModel(m_rows);
        fitColumnsToTitles(*m_table);
        connect(m_table->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
                [this](const QModelIndex& row) {
                    if (!m_presenting && row.isValid()) {
                        choose(endsOf(m_report->routes.at(static_cast<std::size_t>(row.row()))));
                    }
                });
        m_carters->setWordWrap(true);
        m_editor->hide();
        QVBoxLayout* column = makeColumn(this);
        column->addLayout(makeRow({m_carters}));
        column->addWidget(m_picker);
        column->addWidget(m_table, 1);
        column->addWidget(m_editor, 2);
    }

private:
    static TableCell cellOf(const RouteRow& route, int column, const protocol::Catalogue& catalogue)
    {
        if (column > 0) {
            return {countText(column == 1 ? route.loadsThisYear : route.loadsLastYear)};
        }
        const bool broken = isBroken(route.trouble);
        // Two districts tell a route from the others better than two barns do.
        const auto brief = [&](const protocol::RouteEnd& end) {
            const bool byDistrict = end.district != noDistrict && route.from.district != route.to.district;
            return byDistrict ? districtText(end.district, end.districtName)
                              : routeEndText({.kind = end.kind}, catalogue);
        };
        return {
            tr("%1 → %2").arg(brief(route.from), brief(route.to)), broken ? theme::Role::Warning : theme::Role::Text,
            broken ? theme::icon("warning", theme::Role::Warning) : theme::goodIcon(catalogue[route.goods.front()].key),
            routeTroubleText(route.trouble)};
    }

    void subscribe(protocol::Subscriptions& reports) const override
    {
        reports.add<protocol::RoutesReport>().add<protocol::CartWaysReport>({});
        m_picker->subscribe(reports);
        if (m_chosen) {
            reports.add<protocol::RouteReport>(*m_chosen);
        }
    }

    void hideEvent(QHideEvent* event) override
    {
        m_picker->cancel();
        Panel::hideEvent(event);
    }

    void present(const protocol::Frame& frame) override
    {
        if (std::exchange(m_catalogue, frame.catalogue) != frame.catalogue && m_chosen) {
            m_picker->cancel();
            choose(std::nullopt);
        }
        if (const std::optional<RouteEnds> picked = m_picker->present(frame)) {
            m_selected = context().selection().entity();
            choose(picked);
        }
        if (const auto report = frame.reports.find<protocol::RoutesReport>()) {
            m_report = report;
            followSelection();
            presentCarters();
            presentTable();
        }
        if (const auto route = m_chosen ? frame.reports.find<protocol::RouteReport>(*m_chosen) : nullptr) {
            m_editor->present(route, *m_catalogue);
            m_editor->show();
        }
    }

    /// Turns to a route of a store that has just been selected, and at first to any.
    void followSelection()
    {
        const EntityRef selected = context().selection().entity();
        const auto touches = [&](const RouteRow& route) {
            return route.from.store == selected || route.to.store == selected;
        };
        const std::vector<RouteRow>& routes = m_report->routes;
        const bool isNew =
            std::exchange(m_selected, selected) != selected && selected && !(m_chosen && m_editor->hasEndAt(selected));
        if (const auto own = std::ranges::find_if(routes, touches); isNew && own != routes.end()) {
            choose(endsOf(*own));
        } else if (!m_chosen && !routes.empty()) {
            choose(endsOf(routes.front()));
        }
    }

    void presentCarters()
    {
        const bool none = m_report->carters == 0;
        m_carters->setText(
            none ? tr("The town has no carters. Build a yard for them, under Storage.")
                 : tr("%1 of %n carters are out. Between loads for routes, they serve the stores' least amounts.",
                      nullptr, m_report->carters)
                       .arg(countText(m_report->carting)));
        setTone(*m_carters, none ? theme::Role::Warning : theme::Role::Muted);
    }

    void presentTable()
    {
        const std::vector<RouteRow>& routes = m_report->routes;
        m_presenting = true;
        m_rows->setRows(routes.size(), [report = m_report, catalogue = m_catalogue](std::size_t row, int column) {
            return cellOf(report->routes[row], column, *catalogue);
        });
        const auto chosen = std::ranges::find(routes, m_chosen, endsOf);
        m_table->setCurrentIndex(m_rows->index(static_cast<int>(chosen - routes.begin()), 0));
        m_presenting = false;
    }

    void choose(std::optional<RouteEnds> route)
    {
        m_chosen = route;
        m_editor->setVisible(route && m_editor->isVisible());
        resubscribe();
        refresh();
    }

    QLabel* m_carters = makeLabel();
    RoutePicker* m_picker;
    QTreeView* m_table =
        makeTable(tr("Along a route, carters take the goods that you choose from one store to another."));
    RowModel* m_rows =
        new RowModel({{tr("Loads")}, {tr("This year"), Qt::AlignRight}, {tr("Last year"), Qt::AlignRight}}, this);
    RouteEditor* m_editor;

    std::shared_ptr<const protocol::Catalogue> m_catalogue;
    std::shared_ptr<const protocol::RoutesReport> m_report;
    std::optional<RouteEnds> m_chosen; // It may carry nothing as yet.
    EntityRef m_selected;
    bool m_presenting = false;
};

} // namespace

Dock routesDock(const DockServices& services)
{
    return {.id = QStringLiteral("routes"),
            .title = RoutesPanel::tr("Routes"),
            .icon = "wagon",
            .position = {Layout::Play, 26},
            .panel = new RoutesPanel(services.context)};
}

} // namespace steading
