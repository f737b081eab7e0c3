// The part of a card with a store's goods and settings. It hides itself for anything else.
#pragma once

#include "game/protocol/reports/logistics/store.h"
#include "panels/dock/panel_context.h"

#include <QCoreApplication>
#include <QWidget>

#include <array>
#include <optional>

class QCheckBox;
class QLabel;
class QLineEdit;
class QToolButton;

namespace steading {

class StoreList;

class StoreControls : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(StoreControls)

public:
    explicit StoreControls(PanelContext& context);

    void subscribe(protocol::Subscriptions& reports) const;
    void present(const protocol::Frame& frame);

private:
    [[nodiscard]] QLayout* makeClasses();
    void presentClasses();
    void presentTrouble();
    void toggleClass(GoodClass goodClass);
    void paste();
    /// Gives the store these limits of all its goods.
    void giveFilter(const std::function<StoreLimit(const protocol::StoreGood&)>& limitOf);

    PanelContext& m_context;
    std::shared_ptr<const protocol::Catalogue> m_catalogue;
    std::shared_ptr<const protocol::StoreReport> m_store;
    std::shared_ptr<const protocol::StoreReport> m_copied;
    EntityRef m_entity;
    GoodKind m_sought; ///< To be searched for once the selected store is shown.

    std::array<QCheckBox*, enumSize<GoodClass>> m_classes{};
    QLineEdit* m_search;
    QToolButton* m_paste;
    StoreList* m_list;
    QLabel* m_trouble;
    QCheckBox* m_empty;
    QToolButton* m_routes;
};

} // namespace steading
