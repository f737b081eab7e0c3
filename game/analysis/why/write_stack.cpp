#include "game/analysis/why/write_stack.h"

#include "game/platform/stacks/instruction_stepper.h"
#include "game/stacks/stack_namer.h"

#include <ranges>

namespace steading::analysis {
namespace {

/// Some seconds' worth. Nearly every write is within a hundredth of this from a mark.
constexpr std::uint64_t mostInstructionsStepped = 1'000'000;

/// What lies outside the tick or the order is only how it came to be played again.
std::vector<CallSite> callsInPlay(std::span<const CodeAddress> addresses)
{
    stacks::StackNamer namer;
    namer.add(addresses, 1);
    std::vector<CallSite> calls;
    for (const profile::StackFrame frame : std::views::reverse(namer.stacks().frames)) {
        const profile::Function& function = namer.stacks().functions[frame.function];
        if (function.file == "game/history/playback.cpp" || function.file.starts_with("game/analysis/"))
            break;
        // What a header holds, such as a container or `addSaturating`, says less than its caller does.
        if (function.isOurs() && !(calls.empty() && function.file.ends_with(".h")))
            calls.push_back({function.name, function.file, frame.line});
    }
    return calls;
}

} // namespace

Result<std::vector<CallSite>> stackOfWrite(const TickToWatch& tick, const FieldProbe& probe, const FieldWrite& write,
                                           const std::stop_token& stop)
{
    FieldProbe::Fingerprint written;
    const auto noteWritten = [&](std::uint32_t event, const World& world) {
        if (event == write.afterEvent + 1)
            written = probe.fingerprintIn(world.state);
    };
    if (const auto watched = watchTick(tick, probe, noteWritten); !watched)
        return watched.error();

    const State* state = nullptr;
    InstructionStepper stepper([&] { return stop.stop_requested() || probe.fingerprintIn(*state) == written; },
                               mostInstructionsStepped);
    const auto stepBetween = [&](std::uint32_t event, const World& world) {
        state = &world.state;
        if (event == write.afterEvent)
            stepper.start();
        else if (event == write.afterEvent + 1)
            stepper.stop();
    };
    if (const auto watched = watchTick(tick, probe, stepBetween); !watched)
        return watched.error();
    return stop.stop_requested() ? std::vector<CallSite>() : callsInPlay(stepper.stack());
}

} // namespace steading::analysis
