#include "game/history/state_reader.h"

#include "game/reflect/diff.h"
#include "game/reflect/hash.h"
#include "game/reflect/query/path.h"
#include "game/reflect/soundness.h"
#include "game/reflect/type_of.h"

namespace steading::history {
namespace {

template <class Rule>
reflect::KindKeys keysOf(const Table<Rule>& table)
{
    return {reflect::tagOf<Rule>, table.keys()};
}

} // namespace

reflect::Value stateValue(const State& state)
{
    return reflect::valueOf(state);
}

reflect::Target stateTarget(State& state)
{
    return reflect::targetOf(state);
}

std::uint64_t stateHash(const State& state)
{
    return reflect::hash(stateValue(state));
}

std::vector<std::string> tableNames()
{
    std::vector<std::string> names;
    for (const reflect::Field& field : reflect::typeOf<State>().fields)
        names.emplace_back(field.name);
    return names;
}

StateReader::StateReader(const Rules& rules, const State& state) : m_state(&state)
{
    rules.forEachTable([&](std::string_view, const auto& table) { m_kinds.push_back(keysOf(table)); });
}

Result<reflect::Value> StateReader::find(std::string_view path) const
{
    return reflect::find(stateValue(*m_state), path, vocabulary());
}

Result<const reflect::Type*> StateReader::typeAt(std::string_view path) const
{
    return reflect::typeAt(reflect::typeOf<State>(), path, vocabulary());
}

std::vector<reflect::Difference> StateReader::differencesFrom(const StateReader& other, std::size_t limit) const
{
    return reflect::diff(stateValue(*m_state), stateValue(*other.m_state), limit, vocabulary(), other.vocabulary());
}

Result<> checkUntrusted(const Rules& rules, const State& state, Rigour rigour)
{
    if (auto sound = reflect::checkSoundness(stateValue(state), StateReader(rules, state).vocabulary()); !sound)
        return sound;
    return checkState(rules, state, rigour);
}

} // namespace steading::history
