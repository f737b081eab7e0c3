#include "game/history/record.h"

#include "game/history/state_reader.h"

namespace steading::history {

Record recordFrom(Tick first, Terms terms)
{
    return {.epochs = {presentEpoch()}, .first = first, .playhead = {first, 0}, .terms = std::move(terms)};
}

Epoch presentEpoch()
{
    return {.simulation = simulationVersion, .tables = tableNames()};
}

void addPresentEpoch(Record& record)
{
    const Epoch& last = record.epochs.back();
    if (last.simulation != simulationVersion || last.tables != tableNames() || !last.rules.empty())
        record.epochs.push_back(presentEpoch());
}

} // namespace steading::history
