#include "panels/town/logistics/store_row.h"

#include "panels/theme/controls.h"
#include "panels/theme/icons.h"
#include "panels/town/logistics/limit_box.h"
#include "panels/words/text.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QLabel>

#include <utility>

namespace steading {
namespace {

/// What the box of the most holds when there is none.
constexpr int anyAmount = -1;

} // namespace

StoreRow::StoreRow(GoodKind good, const protocol::KindInfo& info, std::function<void(StoreLimit)> onChange)
    : m_good(good), m_name(nameText(info.name)), m_onChange(std::move(onChange)), m_accepted(new QCheckBox),
      m_held(makeLabel()), m_least(new LimitBox(0, [this] { takeLeast(); })),
      m_most(new LimitBox(anyAmount, [this] { takeMost(); }))
{
    const QString key = toQString(info.key);
    m_accepted->setObjectName(QStringLiteral("storeAccepts.") + key);
    m_accepted->setAccessibleName(m_name);
    m_accepted->setToolTip(plainToolTip(tr("Whether this store takes %1").arg(inSentence(m_name))));
    m_accepted->setIcon(theme::goodIcon(info.key));
    m_accepted->setFont(theme::font(theme::normalText - 1));
    m_accepted->setFocusPolicy(Qt::TabFocus);
    m_accepted->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    connect(m_accepted, &QCheckBox::clicked, this, &StoreRow::setAccepted);
    m_held->setFont(theme::numberFont(theme::normalText - 1));
    m_held->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_least->setObjectName(QStringLiteral("storeLeast.") + key);
    m_least->setAccessibleName(tr("%1: least").arg(m_name));
    m_least->setToolTip(tr("When it has fewer, more are brought from other stores"));
    m_most->setObjectName(QStringLiteral("storeMost.") + key);
    m_most->setAccessibleName(tr("%1: most").arg(m_name));
    m_most->setToolTip(tr("Any more are carried to other stores. Leave it empty for no limit."));
    QHBoxLayout* row = makeRow({m_accepted, m_held, m_least, m_most});
    row->setContentsMargins({});
    row->setStretch(0, 1);
    setLayout(row);
}

void StoreRow::comeAfter(StoreRow& other)
{
    setTabOrder(other.m_most, m_accepted);
    setTabOrder(m_accepted, m_least);
    setTabOrder(m_least, m_most);
}

int StoreRow::boxWidth() const
{
    return m_least->width();
}

void StoreRow::present(const protocol::StoreGood& good, bool anew)
{
    const auto show = anew ? &LimitBox::reset : &LimitBox::follow;
    (m_least->*show)(good.limit.least);
    (m_most->*show)(good.limit.most == noLimit ? anyAmount : good.limit.most);
    m_accepted->setChecked(good.limit.most > 0);
    const bool troubled = good.trouble != protocol::StoreTrouble::None;
    m_held->setText(troubled ? tr("! %1").arg(countText(good.held)) : countText(good.held));
    m_held->setToolTip(good.coming > 0 ? tr("%n more on the way", nullptr, good.coming) : QString());
    setTone(*m_held, troubled ? theme::Role::Warning : good.held > 0 ? theme::Role::Text : theme::Role::Faint);
    fitName();
}

void StoreRow::resizeEvent(QResizeEvent* /*event*/)
{
    fitName();
}

void StoreRow::fitName()
{
    constexpr int markAndPicture = 42;
    const int room = width() - 2 * boxWidth() - m_held->sizeHint().width() - 3 * layout()->spacing() - markAndPicture;
    QString text = m_accepted->fontMetrics().elidedText(m_name, Qt::ElideRight, room);
    m_accepted->setText(text.replace(u'&', QStringLiteral("&&")));
}

void StoreRow::setAccepted(bool accepted)
{
    m_least->reset(0);
    m_most->reset(accepted ? anyAmount : 0);
    give();
}

// The number that was typed last wins, and the other gives way to it.
void StoreRow::takeLeast()
{
    if (m_most->value() != anyAmount && m_most->value() < m_least->value()) {
        m_most->reset(m_most->value() == 0 ? anyAmount : m_least->value());
    }
    give();
}

void StoreRow::takeMost()
{
    if (m_most->value() != anyAmount && m_most->value() < m_least->value()) {
        m_least->reset(m_most->value());
    }
    give();
}

void StoreRow::give()
{
    const int most = m_most->value() == anyAmount ? noLimit : m_most->value();
    m_onChange({m_good, static_cast<std::uint16_t>(m_least->value()), static_cast<std::uint16_t>(most)});
}

QString troubleText(protocol::StoreTrouble trouble, const protocol::KindInfo& good)
{
    const QString what = inSentence(nameText(good.name));
    using enum protocol::StoreTrouble;
    switch (trouble) {
    case None:
        break;
    case NoneToSpare:
        return StoreRow::tr("No other store has %1 to spare.").arg(what);
    case NoRoom:
        return StoreRow::tr("It is too full for more %1. Set a most for something else.").arg(what);
    case TooFar:
        return StoreRow::tr("The other stores for %1 are out of reach. Carters go further.").arg(what);
    case NowhereToGo:
        return StoreRow::tr("No other store has room for its %1.").arg(what);
    case RefusedEverywhere:
        return StoreRow::tr("Every store refuses %1, so little more will be made.").arg(what);
    }
    return {};
}

} // namespace steading
