#include "game/history/history.h"
#include "game/history/state_reader.h"
#include "game/world/edit/fit_to_rules.h"

namespace steading::history {

TickRange History::playable() const
{
    if (inOlderEpoch() || !keepsPast())
        return {now(), now()};
    return {m_epochs.back().at.tick, m_branch.end};
}

void History::enterPresentEpoch()
{
    if (inOlderEpoch())
        beginEpoch(m_world.state);
}

/// The branch may begin the present epoch at this very place already.
void History::beginEpoch(const State& state)
{
    const EpochStart start{m_record.present(), {now(), position().orders + 1}};
    if (m_epochs.back().epoch == start.epoch && m_epochs.back().at == start.at) {
        m_record.playhead = start.at;
    } else {
        append({now(), Author::Game, NewEpoch{start.epoch}});
        m_epochs.push_back(start);
    }
    extendChronicle();
    m_keyframes.keep(place(), state, start.epoch);
}

Result<> History::changeRules(std::shared_ptr<const Rules> rules)
{
    State state = m_world.state;
    fitToRules(state, *rules);
    if (const auto fit = checkUntrusted(*rules, state); !fit)
        return Error{"it would break an invariant: %1", fit.error()};

    cancelSeek();
    if (keepsPast()) {
        addFinalCheckpoint(m_branch);
        m_tree.store(m_branch);
        m_keyframes.keep(place(), m_world.state, epochAt(m_epochs, position()).epoch);
        m_keyframes.closeEpoch(keyframesToKeep(m_tree), m_world.rules);
        for (Epoch& epoch : m_record.epochs)
            if (epoch.rules.empty())
                epoch.rules = m_world.rules->sources;
        m_record.epochs.push_back(presentEpoch());
    }
    m_world = makeWorld(std::move(rules), std::move(state));
    m_stateBeforeOrders = {};
    ++m_restores;
    enterPresentEpoch();
    return {};
}

} // namespace steading::history
