#include "game/profile/watcher.h"

#include <utility>

namespace steading::profile {

Watcher::Watcher() : m_outer(std::exchange(detail::sinks.watcher, this)) {}

Watcher::~Watcher()
{
    detail::sinks.watcher = m_outer;
}

void detail::enterEntity(Watcher& watcher, const EntityLabel& label)
{
    watcher.enterEntity(label);
}

void detail::leaveEntity(Watcher& watcher)
{
    watcher.leaveEntity();
}

void detail::addArgument(Watcher& watcher, const Argument& argument)
{
    watcher.addArgument(argument);
}

} // namespace steading::profile
