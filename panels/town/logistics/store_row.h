// One good on a store's card: whether the store takes it, how many it has, and its least and its most.
#pragma once

#include "game/protocol/catalogue.h"
#include "game/protocol/reports/logistics/store.h"

#include <QCoreApplication>
#include <QWidget>

#include <functional>

class QCheckBox;
class QLabel;

namespace steading {

class LimitBox;

class StoreRow : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(StoreRow)

public:
    StoreRow(GoodKind good, const protocol::KindInfo& info, std::function<void(StoreLimit)> onChange);

    /// With `anew`, it is of another store, and drops whatever was being typed.
    void present(const protocol::StoreGood& good, bool anew);

    /// In the order of the Tab key.
    void comeAfter(StoreRow& other);

    [[nodiscard]] const QString& name() const { return m_name; }
    /// Of the columns for the least and the most, so that their titles can stand over them.
    [[nodiscard]] int boxWidth() const;

private:
    void resizeEvent(QResizeEvent* event) override;
    void fitName();
    void setAccepted(bool accepted);
    void takeLeast();
    void takeMost();
    void give();

    GoodKind m_good;
    QString m_name;
    std::function<void(StoreLimit)> m_onChange;
    QCheckBox* m_accepted;
    QLabel* m_held;
    LimitBox* m_least;
    LimitBox* m_most;
};

/// What holds a store back from its limit of a good, and what would mend it. Empty for none.
[[nodiscard]] QString troubleText(protocol::StoreTrouble trouble, const protocol::KindInfo& good);

} // namespace steading
