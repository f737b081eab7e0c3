#include "panels/town/chains/bottleneck_words.h"

#include "panels/words/text.h"
#include "panels/words/words.h"
#include "panels/words/work_words.h"

#include <QCoreApplication>
#include <QStringList>

namespace steading {
namespace {

using protocol::Bottleneck;
using protocol::Constraint;

/// A building is named before a colon or after one, and nothing refers back to it or to a good. So no article or
/// pronoun has to agree with a name, whose gender a translator cannot know.
class BottleneckWords {
    Q_DECLARE_TR_FUNCTIONS(BottleneckWords)

public:
    BottleneckWords(const Bottleneck& fault, const protocol::ChainsReport& report, const protocol::Catalogue& catalogue)
        : m_fault(fault), m_report(report), m_catalogue(catalogue)
    {
    }

    [[nodiscard]] QString text() const
    {
        QStringList sentences;
        for (std::size_t index = 1; index < m_fault.trail.size(); ++index) {
            sentences << tr("The makers of %1 wait for %2.")
                             .arg(named(m_fault.trail[index - 1]), named(m_fault.trail[index]));
        }
        return (sentences << cause()).join(u' ');
    }

private:
    template <class KindOfThing>
    [[nodiscard]] QString named(KindOfThing kind) const
    {
        return inSentence(nameText(m_catalogue[kind].name));
    }
    [[nodiscard]] QString maker() const { return nameText(m_catalogue[m_fault.kind].name); }
    [[nodiscard]] QString nearer() const { return nameText(m_catalogue[m_fault.nearer.kind].name); }
    [[nodiscard]] QString good() const { return named(m_fault.good); }
    [[nodiscard]] QString percent() const { return countText(m_fault.percent); }

    [[nodiscard]] QString cause() const
    {
        switch (m_fault.cause) {
        case Constraint::NoMaker:
            return m_fault.kind ? tr("Nobody in the town makes %1. Buy some, or build this: %2.").arg(good(), maker())
                                : tr("Nothing in this valley can make %1. Buy some from a merchant.").arg(good());
        case Constraint::NotChosen:
            return tr("%1: other work has been chosen. Choose %2 on the card.").arg(maker(), good());
        case Constraint::TooFewWorkplaces:
            return tr("The town wants more %1 than it makes. Open more posts, or build more of this: %2.")
                .arg(good(), maker());
        case Constraint::TooFewWorkers:
        case Constraint::HeldByOrder:
            return workers();
        case Constraint::NoSpareTime:
            return tr("People make %1 at home when they have no other work, and too few have the time.").arg(good());
        case Constraint::FarStore:
            return farWalk() + u' ' + nearerStore();
        case Constraint::OutOfReach:
            return tr("%1: the workers cannot reach the nearest store of %2, %3 cells away. Have some carted to a "
                      "store close by, or build a bridge.")
                .arg(maker(), good(), countText(m_fault.store.distance));
        case Constraint::LongWalk:
            return tr("%1: the workers spend %2% of their time walking, mostly from home. Build homes nearer, or a "
                      "road.")
                .arg(maker(), percent());
        case Constraint::NoRoom:
            return room();
        case Constraint::StoreRefuses:
            return refusal();
        case Constraint::TargetMet:
            return target();
        case Constraint::Stalled:
            break;
        }
        return tr("%1: the workers lose %2% of their time. %3")
            .arg(maker(), percent(), reasonText(m_fault.reason, m_catalogue[m_fault.good]));
    }

    [[nodiscard]] QString workers() const
    {
        if (m_fault.reason == Reason::Paused) {
            return tr("%1: the work is paused, or no post is open. Change that on the card.").arg(maker());
        }
        const QString loss = tr("%1: posts are empty for %2% of the time.").arg(maker(), percent()) + u' ';
        if (m_fault.cause == Constraint::HeldByOrder) {
            return loss + tr("The trade has all the workers that were ordered. Order more under Trades.");
        }
        return loss +
               (m_fault.reason == Reason::LowStanding
                    ? reasonText(m_fault.reason, {})
                    : tr("There are no labourers for %n posts. Free some from other trades, or let the town grow.",
                         nullptr, m_fault.vacant));
    }

    [[nodiscard]] QString farWalk() const
    {
        if (m_fault.store.distance > 0 && m_fault.percent > 0) {
            return tr("%1: the workers spend %2% of their time on foot, carrying %3 over %4 cells.")
                .arg(maker(), percent(), good(), countText(m_fault.store.distance));
        }
        return {};
    }

    [[nodiscard]] QString nearerStore() const
    {
        if (!m_fault.nearer) {
            return tr("Build a store close by.");
        }
        return m_fault.leastToSet > 0
                   ? tr("Set a least amount of about %1 at a nearer store: %2.")
                         .arg(countText(m_fault.leastToSet), nearer())
                   : tr("%1: this nearer store has a least amount, but no %2 yet. If none can be brought, the card "
                        "says why.")
                         .arg(nearer(), good());
    }

    [[nodiscard]] QString room() const
    {
        if (!m_fault.nearer) {
            return tr("%1: there is nowhere to put %2. Build a store within a walk.").arg(maker(), good());
        }
        return (farWalk() + u' ' +
                tr("%1: this store has no room for %2. Build another, or limit the other goods here.")
                    .arg(nearer(), good()))
            .trimmed();
    }

    [[nodiscard]] QString refusal() const
    {
        const QString mend = m_fault.store
                                 ? tr("%1: this nearer store is set to take no more %2. Change that on the card.")
                                 : tr("%1: this store is set to take no more %2, and no other has room. Change that "
                                      "on the card.");
        return (farWalk() + u' ' + mend.arg(nearer(), good())).trimmed();
    }

    [[nodiscard]] QString target() const
    {
        const protocol::ChainGood& stock = m_report.goods.at(m_fault.good.index());
        const QString form =
            m_fault.harm == protocol::Harm::None
                ? tr("The target for %2 is %3 and the stores have %1, so the makers do other work. Raise the target "
                     "under Stocks for more.")
                : tr("Others wait for %2, but the makers stop at a target of %3, and the stores have %1. Raise the "
                     "target under Stocks.");
        return form.arg(countText(stock.stored), good(), countText(stock.target));
    }

    const Bottleneck& m_fault;
    const protocol::ChainsReport& m_report;
    const protocol::Catalogue& m_catalogue;
};

} // namespace

Tone toneOf(const Bottleneck& fault)
{
    if (fault.harm == protocol::Harm::None) {
        return fault.cause == Constraint::TargetMet ? Tone::Good : Tone::Plain;
    }
    return fault.harm == protocol::Harm::Pressing ? Tone::Bad : Tone::Warning;
}

std::string_view iconOfBottleneck(Tone tone)
{
    return tone == Tone::Good ? "check" : tone == Tone::Plain ? "info" : "warning";
}

QString bottleneckLabel(const Bottleneck& fault)
{
    switch (fault.cause) {
    case Constraint::NoMaker:
        return BottleneckWords::tr("Nobody makes it");
    case Constraint::NotChosen:
        return BottleneckWords::tr("Set to other work");
    case Constraint::TooFewWorkplaces:
        return BottleneckWords::tr("Too few workplaces");
    case Constraint::TooFewWorkers:
        return BottleneckWords::tr("Too few workers");
    case Constraint::NoSpareTime:
        return BottleneckWords::tr("No spare time");
    case Constraint::HeldByOrder:
        return fault.reason == Reason::Paused ? BottleneckWords::tr("Paused")
                                              : BottleneckWords::tr("Few workers ordered");
    case Constraint::FarStore:
        return BottleneckWords::tr("Store too far");
    case Constraint::OutOfReach:
        return BottleneckWords::tr("Input out of reach");
    case Constraint::LongWalk:
        return BottleneckWords::tr("Long walk to work");
    case Constraint::NoRoom:
        return BottleneckWords::tr("No room in store");
    case Constraint::StoreRefuses:
        return BottleneckWords::tr("Refused by a store");
    case Constraint::TargetMet:
        return BottleneckWords::tr("Target met");
    case Constraint::Stalled:
        break;
    }
    return timeUseText({TimeUse::Waiting, fault.reason}, {});
}

QString bottleneckText(const Bottleneck& fault, const protocol::ChainsReport& report,
                       const protocol::Catalogue& catalogue)
{
    return BottleneckWords(fault, report, catalogue).text();
}

} // namespace steading
