#include "game/analysis/hunt/isolated_trial.h"

#include "game/platform/forked.h"
#include "game/reflect/encoding/codec.h"
#include "game/reflect/type_of.h"

#include <chrono>
#include <thread>

namespace steading::analysis {

/// A `RunFailure` on its way between processes.
struct PassedFailure {
    history::Position at;
    std::uint8_t kind = 0;
    std::string message;
    std::vector<std::uint32_t> refused;
};
STEADING_DESCRIBE(PassedFailure, at, kind, message, refused);

TrialEnding runIsolatedTrial(const history::Excerpt& excerpt, const play::Backdrop& backdrop, const Checks& checks,
                             const std::atomic<bool>& stop, double hangSeconds)
{
    const auto reached = sharedWithForks<std::atomic<history::Position>>();
    *reached = history::Position{excerpt.start.tick(), 0};
    const auto forked = Forked::start([&] {
        const auto failure = runTrial(excerpt, backdrop, checks, [&](history::Position next) {
            reached->store(next, std::memory_order_relaxed);
            return !stop;
        });
        if (!failure || !*failure)
            return Forked::Bytes();
        const auto& [at, kind, message, refused] = **failure;
        return reflect::encode(
            reflect::valueOf(PassedFailure{at, static_cast<std::uint8_t>(kind), message.english(), refused}));
    });
    if (!forked)
        return {};
    for (; !(*forked)->hasEnded(); std::this_thread::sleep_for(std::chrono::milliseconds(2)))
        if (const history::Position at = *reached;
            (*forked)->killIfStuck(std::uint64_t{at.tick.value} + at.orders, hangSeconds))
            return {};
    const auto answer = (*forked)->finish();
    if (!answer)
        return {RunFailure{.at = *reached, .message = answer.error()}, true};
    PassedFailure passed;
    if (answer->empty() || !reflect::decode(*answer, reflect::targetOf(passed)))
        return {};
    return {RunFailure{passed.at, static_cast<play::BreachKind>(passed.kind), Message::verbatim(passed.message),
                       std::move(passed.refused)}};
}

} // namespace steading::analysis
