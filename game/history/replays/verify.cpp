#include "game/history/replays/verify.h"

#include "game/history/state_reader.h"
#include "game/reflect/hash.h"

#include <algorithm>

namespace steading::history {
namespace {

std::vector<std::string> differingTables(const Checkpoint& checkpoint, const State& state)
{
    const std::vector<std::uint64_t> hashes = reflect::hashFields(stateValue(state));
    std::vector<std::string> tables;
    for (std::size_t index = 0; index < hashes.size(); ++index)
        if (index >= checkpoint.hashes.size() || hashes[index] != checkpoint.hashes[index])
            tables.push_back(tableNames()[index]);
    return tables;
}

} // namespace

Result<Verification> verify(const GameFile& file)
{
    if (file.keyframes.empty())
        return Error{"it is a save without history, so there is nothing to play again"};
    const Branch branch = file.branch();
    const EpochStart start = branch.epochs(file.record.first).back();
    if (start.epoch != file.record.present())
        return Error{
            "it was recorded by another simulation version (%1, in %2; this is %3), so it cannot be expected to repeat",
            file.record.epochs[start.epoch.value].simulation, file.build, simulationVersion};
    auto playback = Playback::open(file.wholeBranch());
    if (!playback)
        return playback.error();

    // The state that the file opens with is one more thing that its orders must lead to.
    std::vector<Checkpoint> checkpoints = branch.checkpoints;
    const Checkpoint saved{file.record.playhead, reflect::hashFields(stateValue(file.state))};
    const auto slot = std::ranges::lower_bound(checkpoints, saved.at, {}, &Checkpoint::at);
    if (slot == checkpoints.end() || slot->at != saved.at || slot->hashes != saved.hashes)
        checkpoints.insert(slot, saved);
    std::erase_if(checkpoints, [&](const Checkpoint& checkpoint) { return checkpoint.at < start.at; });

    Verification verdict;
    std::optional<Position> agreed;
    for (const Checkpoint& checkpoint : checkpoints) {
        playback->runTo(checkpoint.at);
        verdict.ticks = playback->now() - start.at.tick;
        if (auto tables = differingTables(checkpoint, playback->world().state); !tables.empty()) {
            verdict.desync = {checkpoint.at, agreed, std::move(tables)};
            break;
        }
        agreed = checkpoint.at;
        ++verdict.checkpoints;
    }
    return verdict;
}

} // namespace steading::history
