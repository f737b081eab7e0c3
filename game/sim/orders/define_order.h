// How a source file defines an order: a struct with these members, and then STEADING_DEFINE_ORDER.
//
//   Order   Its struct, from game/orders/commands.
//   verb    Its verb in scripts, with the usage and the help.
//   check   Gives a plan or a refusal. Every kind that the order names is in the rules, or none.
//   apply   Carries out that plan, and cannot fail.
//   undo    `CannotUndo`, `RestoreLand` or `RestoreSetting`.
//
// The words after the verb are the order's fields in turn, and the last may be left off if the usage has it in
// brackets. An order with other words has a `read` or a `write` of its own.
#pragma once

#include "game/base/fields.h"
#include "game/sim/orders/checks.h"
#include "game/sim/orders/order_definition.h"
#include "game/sim/orders/words/order_reader.h"
#include "game/sim/orders/words/order_writer.h"

namespace steading {

/// The order sets one value, and is undone by giving it again with the earlier one. Its definition also has:
///
///   current     The same order, with the value that the world has now.
///   lossBy      Only if it can destroy what the earlier value would not bring back: what it would destroy now.
///   citizenOf   Only if the value is a citizen's: whose it is.
///
/// A setting of buildings names its building in a field `building`, and `check` must accept its default value wherever
/// it applies. A site that an undo puts back then gets that setting again.
struct RestoreSetting {};

template <class Definition>
concept HasVerb = std::same_as<decltype(Definition::verb), const OrderVerb>;

template <class Definition>
concept HasCheck = requires(const World& world, const typename Definition::Order& order) {
    { Definition::check(world, order) } -> std::same_as<CheckedOrder>;
};

template <class Definition>
concept HasEffect = requires(World& world, const typename Definition::Order& order, const OrderPlan& plan) {
    { Definition::apply(world, order, plan) } -> std::same_as<void>;
};

template <class Definition, class Method>
concept UndoneBy = std::same_as<decltype(Definition::undo), const Method>;

template <class Definition>
concept HasCurrentValue = requires(const World& world, const typename Definition::Order& order) {
    { Definition::current(world, order) } -> std::same_as<typename Definition::Order>;
};

template <class Definition>
concept HasUndo = UndoneBy<Definition, CannotUndo> || UndoneBy<Definition, RestoreLand> ||
                  (UndoneBy<Definition, RestoreSetting> && HasCurrentValue<Definition>);

template <class Definition>
concept DefinesAnOrder = HasVerb<Definition> && HasCheck<Definition> && HasEffect<Definition> && HasUndo<Definition>;

/// Gives a definition's functions the signatures of `OrderDefinition`, and stands in for the optional ones. Those are
/// found by name alone, so that a wrong signature is an error instead of being passed over.
template <DefinesAnOrder Definition>
class OrderAdapter {
public:
    static constexpr OrderDefinition definition()
    {
        return {Definition::verb, check, apply, read, write, buildingOf, undo()};
    }

private:
    using Order = typename Definition::Order;
    static constexpr bool namesABuilding = requires { &Order::building; };

    static const Order& orderIn(const Command& command) { return std::get<Order>(command); }

    /// With a cell under the building that it names, so that no definition need know of other ways to name one.
    static decltype(auto) orderFor([[maybe_unused]] const World& world, const Command& command)
    {
        if constexpr (namesABuilding) {
            Order order = orderIn(command);
            order.building = cellNamedBy(world, order.building);
            return order;
        } else {
            return orderIn(command);
        }
    }

    template <class AnyOrder, class Visit>
    static void forEachField(AnyOrder& order, const Visit& visit)
    {
        boost::mp11::mp_for_each<FieldsOf<Order>>([&](auto field) { visit(order.*field.pointer); });
    }

    /// A file may hold any number for a kind or an enum.
    static CheckedOrder check(const World& world, const Command& command)
    {
        bool known = true;
        forEachField(orderIn(command), [&]<class Field>(const Field& value) {
            if constexpr (isKind<Field>)
                known = known && (!value || world.rules->tableOf(value).contains(value));
            else if constexpr (DescribedEnum<Field>)
                known = known && indexOf(value) < enumSize<Field>;
        });
        if (!known)
            return Refusal{refusals::unknownKind};
        return Definition::check(world, orderFor(world, command));
    }

    static void apply(World& world, const Command& command, const OrderPlan& plan)
    {
        Definition::apply(world, orderFor(world, command), plan);
    }

    static Command read(OrderReader& words)
    {
        Order order;
        if constexpr (requires { &Definition::read; }) {
            Definition::read(words, order);
        } else {
            std::size_t left = boost::mp11::mp_size<FieldsOf<Order>>::value;
            forEachField(order, [&](auto& value) {
                if (--left == 0 && Definition::verb.usage.ends_with(']'))
                    words.readOptional(value);
                else
                    words.read(value);
            });
        }
        return order;
    }

    static void write(OrderWriter& words, const Command& command)
    {
        if constexpr (requires { &Definition::write; })
            Definition::write(words, orderIn(command));
        else
            forEachField(orderIn(command), [&](const auto& value) { words.write(value); });
    }

    static std::optional<Cell> buildingOf(const Command& command)
    {
        if constexpr (namesABuilding)
            return orderIn(command).building;
        else
            return std::nullopt;
    }

    static constexpr auto undo()
    {
        if constexpr (UndoneBy<Definition, RestoreSetting>)
            return SettingAccess{current, equal, lossBy, citizenOf, forBuilding};
        else
            return Definition::undo;
    }

    static Command current(const World& world, const Command& command)
    {
        Order order = Definition::current(world, orderFor(world, command));
        if constexpr (namesABuilding)
            order.building = orderIn(command).building;
        return order;
    }

    static bool equal(const Command& one, const Command& other)
    {
        bool same = true;
        boost::mp11::mp_for_each<FieldsOf<Order>>(
            [&](auto field) { same = same && orderIn(one).*field.pointer == orderIn(other).*field.pointer; });
        return same;
    }

    static std::optional<Message> lossBy(const World& world, const Command& command)
    {
        if constexpr (requires { &Definition::lossBy; })
            return Definition::lossBy(world, orderFor(world, command));
        else
            return std::nullopt;
    }

    static CitizenId citizenOf(const World& world, const Command& command)
    {
        if constexpr (requires { &Definition::citizenOf; })
            return Definition::citizenOf(world, orderIn(command));
        else
            return {};
    }

    static std::optional<Command> forBuilding(Cell cell)
    {
        if constexpr (namesABuilding)
            return Order{.building = cell};
        else
            return std::nullopt;
    }
};

} // namespace steading

/// Goes under a definition, in the namespace `steading` itself.
// NOLINTBEGIN(bugprone-macro-parentheses): `Definition` is a type
#define STEADING_DEFINE_ORDER(Definition)                                                                              \
    static_assert(HasVerb<Definition>, #Definition " lacks `static constexpr OrderVerb verb`");                        \
    static_assert(HasCheck<Definition>, #Definition " lacks `static CheckedOrder check(const World&, const Order&)`"); \
    static_assert(HasEffect<Definition>,                                                                               \
                  #Definition " lacks `static void apply(World&, const Order&, const OrderPlan&)`");                   \
    static_assert(HasUndo<Definition>,                                                                                 \
                  #Definition " lacks an `undo`: CannotUndo, RestoreLand, or RestoreSetting with `current`");          \
    const OrderDefinition& definitionOfOrder(OrderType<Definition::Order>)                                             \
    {                                                                                                                  \
        static constexpr OrderDefinition definition = OrderAdapter<Definition>::definition();                          \
        return definition;                                                                                             \
    }                                                                                                                  \
    static_assert(std::constructible_from<Command, Definition::Order>, #Definition "'s order is not in `Command`")
// NOLINTEND(bugprone-macro-parentheses)
