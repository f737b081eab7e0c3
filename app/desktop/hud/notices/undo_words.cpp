#include "app/desktop/hud/notices/undo_words.h"

#include "panels/words/text.h"
#include "panels/words/words.h"

#include <QCoreApplication>

#include <concepts>

namespace steading::desktop {
namespace {

template <class Order, class... Orders>
concept OneOf = (std::same_as<Order, Orders> || ...);

class UndoWords {
    Q_DECLARE_TR_FUNCTIONS(UndoWords)

public:
    explicit UndoWords(const protocol::Catalogue& catalogue) : m_catalogue(catalogue) {}

    [[nodiscard]] QString about(const protocol::UndoAnswer& answer) const
    {
        const bool undo = answer.revision == protocol::Revision::Undo;
        if (answer.refusal) {
            return (undo ? tr("The last order stands. %1") : tr("The order cannot be given again. %1"))
                .arg(refusalText(*answer.refusal));
        }
        const QString name = answer.command ? std::visit(*this, *answer.command) : QString();
        if (name.isEmpty()) {
            return undo ? tr("The last order was taken back.") : tr("The order was given again.");
        }
        return (undo ? tr("Taken back: %1") : tr("Given again: %1")).arg(name);
    }

    QString operator()(const orders::BuildGroup& group) const
    {
        return group.buildings.empty()
                   ? tr("Roads")
                   : tr("A group of %n buildings", nullptr, static_cast<int>(group.buildings.size()));
    }

    /// Empty for the orders that a player seldom takes back.
    template <class Order>
    QString operator()(const Order& order) const
    {
        using namespace orders;
        if constexpr (OneOf<Order, Build, BuildRow, LayRoad, LayCurve>) {
            return nameText(m_catalogue[order.kind].name);
        } else if constexpr (OneOf<Order, CancelRoad, CancelCurve>) {
            return tr("Calling off a road");
        } else if constexpr (OneOf<Order, ShapeGround, CancelShaping>) {
            return tr("A change to earthworks");
        } else if constexpr (OneOf<Order, DigTunnel>) {
            return tr("A tunnel");
        } else if constexpr (OneOf<Order, Release>) {
            return order.released ? tr("Releasing plans") : tr("Making plans of sites");
        } else if constexpr (OneOf<Order, Move>) {
            return tr("Moving a building");
        } else if constexpr (OneOf<Order, Clear, Spare>) {
            return tr("A change to what is cleared");
        } else if constexpr (OneOf<Order, Demolish, Reprieve>) {
            return tr("A change to what is pulled down");
        } else if constexpr (OneOf<Order, Prioritise>) {
            return tr("A change to what is done first");
        } else if constexpr (OneOf<Order, SetWorkers, SetPosts>) {
            return tr("A number of workers");
        } else if constexpr (OneOf<Order, SetPaused, SetRecipe, SetCrop, SetLivestock, Upgrade, HoldHome,
                                   SetHouseStyle>) {
            return tr("A building's setting");
        } else if constexpr (OneOf<Order, SetStoreLimit, SetStoreFilter, EmptyStore>) {
            return tr("A store's setting");
        } else if constexpr (OneOf<Order, SetCartRoute>) {
            return tr("A change to a cart route");
        } else if constexpr (OneOf<Order, MarkDistrict, NameDistrict>) {
            return tr("A change to a district");
        } else if constexpr (OneOf<Order, SetTarget>) {
            return tr("A stock target");
        } else {
            return {};
        }
    }

private:
    const protocol::Catalogue& m_catalogue;
};

} // namespace

QString undoText(const protocol::UndoAnswer& answer, const protocol::Catalogue& catalogue)
{
    return UndoWords(catalogue).about(answer);
}

} // namespace steading::desktop
