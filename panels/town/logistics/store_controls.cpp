#include "panels/town/logistics/store_controls.h"

#include "game/base/enum_keys.h"
#include "game/protocol/reports/logistics/routes.h"
#include "panels/theme/controls.h"
#include "panels/town/logistics/store_list.h"
#include "panels/town/logistics/store_row.h"
#include "panels/words/text.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QLabel>
#include <QLineEdit>
#include <QToolButton>

#include <algorithm>

namespace steading {
namespace {

using protocol::StoreGood;

QString classText(GoodClass goodClass)
{
    switch (goodClass) {
    case GoodClass::Food:
        return StoreControls::tr("Food");
    case GoodClass::Fuel:
        return StoreControls::tr("Fuel");
    case GoodClass::Materials:
        return StoreControls::tr("Materials");
    case GoodClass::Gear:
        return StoreControls::tr("Gear");
    case GoodClass::Wares:
        return StoreControls::tr("Wares");
    }
    return {};
}

/// None if the store has no place for any good of that class.
std::optional<Qt::CheckState> acceptanceOf(const protocol::StoreReport& store, GoodClass goodClass)
{
    std::optional<Qt::CheckState> state;
    for (const StoreGood& good : store.goods) {
        const Qt::CheckState own = good.limit.most > 0 ? Qt::Checked : Qt::Unchecked;
        if (good.goodClass == goodClass) {
            state = state.value_or(own) == own ? own : Qt::PartiallyChecked;
        }
    }
    return state;
}

} // namespace

StoreControls::StoreControls(PanelContext& context)
    : m_context(context), m_search(makeField("search", tr("Find"))),
      m_paste(makeTextButton("edit", tr("Paste"), [this] { paste(); })), m_list(new StoreList([this](StoreLimit limit) {
          m_context.order(orders::SetStoreLimit{m_store->cell, limit.good, limit.least, limit.most});
      })),
      m_trouble(makeLabel({}, theme::Role::Warning)), m_empty(new QCheckBox(tr("Empty this store"))),
      m_routes(makeTextButton("wagon", tr("Routes"), [this] { emit m_context.reveal(QStringLiteral("routes")); }))
{
    m_search->setAccessibleName(tr("Find a good"));
    m_search->setObjectName(QStringLiteral("storeSearch"));
    connect(m_search, &QLineEdit::textChanged, m_list, &StoreList::setSearch);
    connect(&context, &PanelContext::showInStore, this, [this](GoodKind good) {
        if (m_entity && m_entity == m_context.selection().entity()) {
            m_search->setText(nameText((*m_catalogue)[good].name));
        } else {
            m_sought = good;
        }
    });
    QToolButton* copy = makeTextButton("copy", tr("Copy"), [this] { m_copied = m_store; });
    copy->setObjectName(QStringLiteral("storeCopy"));
    copy->setToolTip(tr("Copy these settings, to paste them on another store's card"));
    m_paste->setObjectName(QStringLiteral("storePaste"));
    m_paste->setToolTip(tr("Give this store the settings that were copied"));
    m_trouble->setObjectName(QStringLiteral("storeTrouble"));
    m_trouble->setWordWrap(true);
    m_trouble->setFont(theme::font(theme::normalText - 1));
    m_empty->setObjectName(QStringLiteral("storeEmpty"));
    m_empty->setToolTip(tr("Nothing more is brought, and what it holds is carried to other stores"));
    m_empty->setFocusPolicy(Qt::TabFocus);
    connect(m_empty, &QCheckBox::clicked, this,
            [this](bool on) { m_context.order(orders::EmptyStore{m_store->cell, on}); });
    m_routes->setObjectName(QStringLiteral("storeRoutes"));
    m_routes->setToolTip(tr("Have carters take goods between this store and others"));

    QVBoxLayout* column = makeColumn(this);
    column->setSpacing(4);
    column->addLayout(makeClasses());
    column->addLayout(makeRow({m_search, copy, m_paste}));
    column->addWidget(m_list, 1);
    column->addWidget(m_trouble);
    column->addLayout(makeRow({m_empty, nullptr, m_routes}));
    for (QLayout* row : column->findChildren<QLayout*>()) {
        row->setContentsMargins({});
    }
    hide();
}

QLayout* StoreControls::makeClasses()
{
    auto* row = new QHBoxLayout;
    for (std::size_t index = 0; index < m_classes.size(); ++index) {
        const auto goodClass = static_cast<GoodClass>(index);
        auto* box = new QCheckBox(classText(goodClass));
        box->setObjectName(QStringLiteral("storeClass.") + toQString(enumKey(goodClass)));
        box->setToolTip(goodClass == GoodClass::Gear ? tr("Take or refuse all tools, coats and remedies")
                                                     : tr("Take or refuse all such goods"));
        box->setFocusPolicy(Qt::TabFocus);
        connect(box, &QCheckBox::clicked, this, [this, goodClass] { toggleClass(goodClass); });
        row->addWidget(box);
        m_classes.at(index) = box;
    }
    row->addStretch();
    return row;
}

void StoreControls::subscribe(protocol::Subscriptions& reports) const
{
    if (const EntityRef entity = m_context.selection().entity(); entity.kind == EntityKind::Building) {
        reports.add<protocol::StoreReport>({entity}).add<protocol::CartWaysReport>({entity});
    }
}

void StoreControls::present(const protocol::Frame& frame)
{
    const EntityRef entity = m_context.selection().entity();
    const auto store = frame.reports.find<protocol::StoreReport>({entity});
    if (std::exchange(m_catalogue, frame.catalogue) != frame.catalogue) {
        m_list->clear();
        m_copied.reset();
        m_entity = {};
    }
    const bool isStore = store && !store->goods.empty();
    setVisible(isStore);
    const bool anew = std::exchange(m_entity, isStore ? entity : EntityRef{}) != entity;
    if (!isStore || (std::exchange(m_store, store) == store && !anew)) {
        return;
    }
    if (anew) {
        m_search->clear();
    }
    m_list->present(*store, *m_catalogue, anew);
    if (m_sought) {
        m_search->setText(nameText((*m_catalogue)[std::exchange(m_sought, {})].name));
    }
    presentClasses();
    presentTrouble();
    m_paste->setEnabled(m_copied != nullptr);
    m_empty->setChecked(store->emptying);
    m_routes->setText(store->routes > 0 ? tr("%n routes", nullptr, store->routes) : tr("Routes"));
}

void StoreControls::presentClasses()
{
    for (std::size_t index = 0; index < m_classes.size(); ++index) {
        const std::optional<Qt::CheckState> state = acceptanceOf(*m_store, static_cast<GoodClass>(index));
        m_classes.at(index)->setVisible(state.has_value());
        m_classes.at(index)->setCheckState(state.value_or(Qt::Unchecked));
        // A click goes from all to none, or to all: never to "some".
        m_classes.at(index)->setTristate(state == Qt::PartiallyChecked);
    }
}

void StoreControls::presentTrouble()
{
    const StoreGood& worst = *std::ranges::max_element(m_store->goods, {}, &StoreGood::trouble);
    m_trouble->setText(troubleText(worst.trouble, (*m_catalogue)[worst.limit.good]));
    m_trouble->setVisible(!m_trouble->text().isEmpty());
}

void StoreControls::toggleClass(GoodClass goodClass)
{
    const bool refuses = acceptanceOf(*m_store, goodClass) == Qt::Checked;
    giveFilter([&](const StoreGood& good) {
        const StoreLimit& limit = good.limit;
        if (good.goodClass != goodClass || (!refuses && limit.most > 0)) {
            return limit;
        }
        return refuses ? StoreLimit{limit.good, 0, 0} : StoreLimit{limit.good};
    });
}

void StoreControls::paste()
{
    giveFilter([&](const StoreGood& good) {
        const auto copied = std::ranges::find(m_copied->goods, good.limit.good,
                                              [](const StoreGood& other) { return other.limit.good; });
        return copied != m_copied->goods.end() ? copied->limit : good.limit;
    });
}

void StoreControls::giveFilter(const std::function<StoreLimit(const StoreGood&)>& limitOf)
{
    orders::SetStoreFilter order{m_store->cell};
    for (const StoreGood& good : m_store->goods) {
        StoreLimit limit = limitOf(good);
        limit.least = static_cast<std::uint16_t>(std::min<int>(limit.least, good.fits));
        if (limit.isSet()) {
            order.limits.push_back(limit);
        }
    }
    m_context.order(std::move(order));
}

} // namespace steading
