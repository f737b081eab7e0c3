// `State` through reflection: its hash, its paths and its differences. The table of its type is built here alone.
#pragma once

#include "game/reflect/difference.h"
#include "game/reflect/query/vocabulary.h"
#include "game/world/invariants.h"

namespace steading::history {

reflect::Value stateValue(const State& state);
reflect::Target stateTarget(State& state);

std::uint64_t stateHash(const State& state);

/// The fields of `State`, which checkpoints call its tables.
std::vector<std::string> tableNames();

/// Reads one state, which must outlive it, with its rules' words for kinds. It sees later changes to that state.
class StateReader {
public:
    StateReader(const Rules& rules, const State& state);
    explicit StateReader(const World& world) : StateReader(*world.rules, world.state) {}

    reflect::Vocabulary vocabulary() const { return {stateValue(*m_state), &m_kinds}; }

    Result<reflect::Value> find(std::string_view path) const;

    /// Checks the spelling of a path, whose rows need not exist now.
    Result<const reflect::Type*> typeAt(std::string_view path) const;

    std::vector<reflect::Difference> differencesFrom(const StateReader& other, std::size_t limit) const;

private:
    const State* m_state;
    std::vector<reflect::KindKeys> m_kinds;
};

/// Whether a state from a file or an edit is fit to make a world of.
Result<> checkUntrusted(const Rules& rules, const State& state, Rigour rigour = Rigour::Loadable);

} // namespace steading::history
