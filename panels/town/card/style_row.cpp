#include "panels/town/card/style_row.h"

#include "panels/theme/controls.h"
#include "panels/theme/plain_text.h"
#include "panels/words/text.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QToolButton>

#include <utility>

namespace steading {

StyleRow::StyleRow(std::function<void(const Command&)> give)
    : m_give(std::move(give)), m_styles(new QComboBox),
      m_everywhere(makeTextButton("town", tr("For all"), [this] { m_give(orders::SetTownStyle{chosen()}); }))
{
    m_styles->setObjectName(QStringLiteral("houseStyle"));
    m_styles->setAccessibleName(tr("House style"));
    m_styles->setToolTip(tr("How this home looks. It costs nothing."));
    m_styles->setFocusPolicy(Qt::TabFocus);
    m_styles->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    connect(m_styles, &QComboBox::activated, this, [this] { m_give(orders::SetHouseStyle{m_home, chosen()}); });
    m_everywhere->setObjectName(QStringLiteral("townStyle"));
    QHBoxLayout* row = makeRow({m_styles, m_everywhere});
    row->setContentsMargins({});
    row->setStretch(0, 1);
    setLayout(row);
    hide();
}

HouseStyleKind StyleRow::chosen() const
{
    const int index = m_styles->currentIndex();
    return index > 0 ? HouseStyleKind::of(static_cast<std::size_t>(index - 1)) : HouseStyleKind{};
}

void StyleRow::follow(const protocol::BuildingCard& building, const protocol::Catalogue& catalogue)
{
    setVisible(building.surroundings && !catalogue.houseStyles.empty());
    if (!building.surroundings) {
        return;
    }
    const HouseStyleKind own = building.surroundings->style;
    const HouseStyleKind towns = building.surroundings->townStyle;
    m_home = building.cell;
    QStringList names{tr("The town's style")};
    for (const protocol::KindInfo& style : catalogue.houseStyles) {
        names << nameText(style.name);
    }
    // Refilling the list would close it under the pointer.
    if (std::exchange(m_names, names) != names) {
        m_styles->clear();
        m_styles->addItems(names);
    }
    m_styles->setCurrentIndex(own ? static_cast<int>(own.index()) + 1 : 0);
    m_everywhere->setEnabled(own != towns);
    m_everywhere->setText(own || !towns ? tr("For all") : tr("Mix all"));
    m_everywhere->setToolTip(plainToolTip(own || !towns
                                              ? tr("Make this the style of every home that has none of its own")
                                              : tr("The town's style is: %1. Go back to the valley's own mixture.")
                                                    .arg(nameText(catalogue[towns].name))));
}

} // namespace steading
