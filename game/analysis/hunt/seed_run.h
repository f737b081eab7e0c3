// One seed of a hunt, played from its start. Whatever may crash is a numbered step, and a seed always takes the same
// steps, so a second run can stop just short of the one that ended the first.
#pragma once

#include "game/analysis/hunt/hunt_plan.h"
#include "game/analysis/hunt/random_player.h"
#include "game/analysis/shrinking/trial.h"
#include "game/play/options.h"

namespace steading::analysis {

class SeedRun {
public:
    enum class Step : std::uint8_t { Steward, Order, Tick, Check };

    /// Founds or loads the town, and runs the setup. The plan and the progress must outlive it.
    static Result<SeedRun, play::Stop> start(const HuntPlan& plan, std::uint64_t seed, SeedProgress& progress);

    /// Until a check fails, the time is up or it is stopped. If it comes to the step `haltBefore`, it gives its kind.
    std::optional<Step> play(std::optional<std::uint64_t> haltBefore);

    const play::Game& game() const { return m_game; }
    /// Whether the steward was on as the setup ended, and with which strategy.
    const play::GameSettings& settingsAfterSetup() const { return m_afterSetup; }
    const Checks& checks() const { return m_checks; }
    const play::Backdrop& backdrop() const { return m_backdrop; }

    /// From the end of the setup, and with the order or the tick before which it has halted.
    history::Excerpt excerpt() const;

private:
    SeedRun(const HuntPlan& plan, std::uint64_t seed, SeedProgress& progress, play::Game game, Checks checks);

    bool begins(Step step);
    bool give(const Command& order);
    void playTick();

    const HuntPlan* m_plan;
    SeedProgress* m_progress;
    play::Game m_game;
    play::GameSettings m_afterSetup;
    Checks m_checks;
    play::Backdrop m_backdrop;
    history::Keyframe m_start;
    RandomPlayer m_randomPlayer;
    std::uint64_t m_step = 0;
    std::optional<std::uint64_t> m_haltBefore;
    std::optional<Step> m_haltedBefore;
    std::optional<Command> m_orderNotGiven;
};

} // namespace steading::analysis
