// What the tests of laying out share: undoing an order in a later tick, and a town with builders and materials.
#pragma once

#include "game/sim/orders/undo/undo_record.h"
#include "tests/game/sim/tiny_world.h"

namespace steading {

struct LaidOut : TinyWorld {
    using TinyWorld::TinyWorld;

    /// Gives an order, and lets a tick pass.
    UndoRecord give(const Command& command)
    {
        const CheckedOrder plan = check(world, command);
        if (!plan)
            throw std::runtime_error(plan.error().reason.english());
        const PendingUndoRecord pending = beginUndoRecord(world, command, *plan);
        order(command);
        UndoRecord record = finishUndoRecord(pending, world);
        run(1);
        return record;
    }

    /// The key of the refusal, or "undone".
    std::string undo(const UndoRecord& record)
    {
        const Result<std::vector<Command>, Refusal> undoing = ordersThatUndo(world, record);
        if (!undoing)
            return std::string(undoing.error().reason.key());
        for (const Command& command : *undoing)
            order(command);
        return "undone";
    }

    void hireBuilders()
    {
        provide();
        for (int x = 26; x < 32; ++x)
            person(x, 27);
        put(stockpile, "log", 100);
        put(stockpile, "stone", 60);
        order(orders::SetWorkers{rules().builder, 2});
    }

    int marks() const
    {
        int count = 0;
        for (const Feature& feature : world.state.features)
            count += feature.mark != ClearMark::None ? 1 : 0;
        return count;
    }

    BuildingId at(Cell cell) const { return occupantsOf(world, cell).building; }
};

} // namespace steading
