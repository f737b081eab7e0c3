// What a game checks as it is played.
#include "game/play/game.h"
#include "game/profile/zone.h"
#include "game/world/invariants.h"

namespace steading::play {

void Game::check()
{
    checkInvariantsNow();
    if (m_settings.checkSaves)
        checkSave();
}

void Game::setCheckingSaves(bool on)
{
    m_settings.checkSaves = on;
    m_reloadCheck = {};
    if (on)
        checkSave();
}

void Game::checkInvariantsNow()
{
    STEADING_ZONE("check invariants");
    if (m_breach)
        return;
    if (const auto sound = checkInvariants(world()); !sound)
        noteBreach(BreachKind::Invariant, Message{"an invariant is broken at tick %1: %2", now().value, sound.error()});
    else
        m_history.dropDerived();
}

void Game::checkSave()
{
    if (m_breach)
        return;
    if (const auto alike = m_reloadCheck.check(m_history); !alike) {
        noteBreach(BreachKind::Save, Message{"a save has failed its check at tick %1: %2", now().value, alike.error()});
        m_reloadCheck = {};
    }
}

void Game::requireAlways(conditions::Condition condition)
{
    m_always.push_back(std::move(condition));
    checkAlways();
}

void Game::checkAlways()
{
    const conditions::Subject game = subject();
    for (auto condition = m_always.begin(); condition != m_always.end() && !m_breach; ++condition) {
        if (condition->holds(game))
            continue;
        noteBreach(BreachKind::Always, Message{"expected always %1, but at tick %2 %3", condition->text(), now().value,
                                               condition->findings(game)});
        m_always.erase(condition);
        return;
    }
}

void Game::await(std::optional<conditions::Condition> condition)
{
    m_awaited = std::move(condition);
    m_awaitedHasCome = m_awaited && m_awaited->holds(subject());
}

void Game::noteBreach(BreachKind kind, Message message)
{
    m_breach = std::move(message);
    m_breachKind = kind;
}

} // namespace steading::play
