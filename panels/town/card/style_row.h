// The control on a home's card that chooses its style, and can make that style the town's.
#pragma once

#include "game/orders/commands.h"
#include "game/protocol/reports/card.h"

#include <QCoreApplication>
#include <QWidget>

#include <functional>

class QComboBox;
class QToolButton;

namespace steading {

class StyleRow : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(StyleRow)

public:
    explicit StyleRow(std::function<void(const Command&)> give);

    /// It hides itself unless the building is a home that can have a style.
    void follow(const protocol::BuildingCard& building, const protocol::Catalogue& catalogue);

private:
    [[nodiscard]] HouseStyleKind chosen() const;

    std::function<void(const Command&)> m_give;
    QComboBox* m_styles;
    QToolButton* m_everywhere;
    QStringList m_names;
    Cell m_home;
};

} // namespace steading
