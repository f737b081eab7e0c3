#include "game/sim/orders/define_order.h"
#include "game/sim/systems/council/dilemmas.h"
#include "game/world/council/decisions.h"
#include "game/world/council/parcels.h"

namespace steading {
namespace {

bool isAmong(std::int32_t number, std::size_t count)
{
    return number >= 1 && static_cast<std::size_t>(number) <= count;
}

Refusal noSuchAnswer(std::size_t count)
{
    return {Message{"the answer must be from 1 to %1", count}};
}

/// A dilemma comes before a charter, since only a dilemma lapses.
Result<Command, Refusal> toWhateverIsOpen(const World& world, std::int32_t number)
{
    const DilemmaKind open = world.state.town.council.open.dilemma;
    const RankKind rank = rankAwaitingCharter(world);
    if (open || !rank)
        return Command(orders::AnswerDilemma{number, open});
    const std::vector<CharterKind> offered = chartersOf(world, rank);
    if (!isAmong(number, offered.size()))
        return noSuchAnswer(offered.size());
    return Command(orders::TakeCharter{rank, offered[static_cast<std::size_t>(number - 1)]});
}

struct AnswerDilemmaDefinition {
    using Order = orders::AnswerDilemma;
    static constexpr OrderVerb verb{"answer", "N [DILEMMA]",
                                    MessageKey{"Answers the open dilemma, or else the choice of charter"}};
    static constexpr CannotUndo undo{MessageKey{"the answer has been acted on; rewind to give another"}};

    static CheckedOrder check(const World& world, const Order& order)
    {
        const Matter& open = world.state.town.council.open;
        if (!open.dilemma)
            return Refusal{Message{"nothing is waiting for an answer"}};
        if (order.dilemma && order.dilemma != open.dilemma)
            return Refusal{Message{"another dilemma is before the council"}};
        const std::vector<AnswerRule>& answers = (*world.rules)[open.dilemma].answers;
        if (!isAmong(order.number, answers.size()))
            return noSuchAnswer(answers.size());
        const AnswerRule& answer = answers[static_cast<std::size_t>(order.number - 1)];
        if (const std::optional<Parcel> lacking = firstLacking(world, scaledFor(open.people, answer.sure.pay)))
            return Refusal{Message{"the town cannot afford it: it takes %1, and the stores can spare %2",
                                   lacking->amount, unclaimedTotalFor(world, *lacking)}};
        return OrderPlan{};
    }

    static void apply(World& world, const Order& order, const OrderPlan&)
    {
        answerDilemma(world, static_cast<std::size_t>(order.number - 1));
    }

    static void read(OrderReader& words, Order& order)
    {
        words.read(order.number);
        words.readOptional(order.dilemma);
        if (!order.dilemma)
            words.resolveWith([order](const World& world) { return toWhateverIsOpen(world, order.number); });
    }

    static void write(OrderWriter& words, const Order& order)
    {
        words.write(order.number);
        if (order.dilemma)
            words.write(order.dilemma);
    }
};

} // namespace

STEADING_DEFINE_ORDER(AnswerDilemmaDefinition);

} // namespace steading
