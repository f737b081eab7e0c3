// One cart route: its figures, what holds it up, and the goods that it carries, each of which can be ticked.
#pragma once

#include "game/protocol/reports/logistics/routes.h"
#include "panels/dock/panel_context.h"

#include <QCoreApplication>
#include <QWidget>

class QLabel;
class QToolButton;
class QTreeWidget;
class QTreeWidgetItem;

namespace steading {

class RouteEditor : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(RouteEditor)

public:
    explicit RouteEditor(PanelContext& context);

    void present(std::shared_ptr<const protocol::RouteReport> report, const protocol::Catalogue& catalogue);
    [[nodiscard]] bool hasEndAt(EntityRef store) const;

private:
    void list(const protocol::Catalogue& catalogue);
    void presentGoods();
    void presentStatus();
    /// At the good, so that its least or its most can be set.
    void openStore(const QTreeWidgetItem* item, int column);
    void carryTicked();
    void carryAll();
    void carry(std::vector<GoodKind> goods);

    PanelContext& m_context;
    std::shared_ptr<const protocol::RouteReport> m_report;
    QLabel* m_title;
    QLabel* m_status;
    QTreeWidget* m_goods;
    QToolButton* m_all;
    QToolButton* m_end;
};

} // namespace steading
