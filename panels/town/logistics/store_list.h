// The scrolling list of a store's goods. Those that it holds or has limits for come first, and the order then stays
// for as long as the store is selected, so that no row moves from under the pointer.
#pragma once

#include "game/protocol/catalogue.h"
#include "game/protocol/reports/logistics/store.h"

#include <QCoreApplication>
#include <QWidget>

#include <functional>
#include <vector>

class QLabel;
class QScrollArea;
class QVBoxLayout;

namespace steading {

class StoreRow;

class StoreList : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(StoreList)

public:
    explicit StoreList(std::function<void(StoreLimit)> onChange);

    /// For another game, whose goods may be others.
    void clear();
    /// With `anew`, it is another store.
    void present(const protocol::StoreReport& store, const protocol::Catalogue& catalogue, bool anew);
    void setSearch(const QString& text);

    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override;

private:
    void arrange(const protocol::StoreReport& store, const protocol::Catalogue& catalogue);
    [[nodiscard]] QSize sizeFor(int rows) const;

    std::function<void(StoreLimit)> m_onChange;
    QWidget* m_titles = new QWidget;
    QLabel* m_leastTitle;
    QLabel* m_mostTitle;
    QScrollArea* m_scroll;
    QVBoxLayout* m_column;
    std::vector<StoreRow*> m_rows;   ///< By good; null until some store has needed one.
    std::vector<StoreRow*> m_listed; ///< Those of this store.
};

} // namespace steading
