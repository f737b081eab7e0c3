// Hears of a thread's marks one by one, where a Recorder only adds them up. That costs too much to leave on, so a
// thread is watched only while it runs a moment again.
#pragma once

#include "game/profile/zone.h"

namespace steading::profile {

/// Watches the thread that constructs it, until it is destroyed there. It hears of zones and counts only while that
/// thread also has a Recorder. A zone that was open before it came is left without having been entered.
class Watcher {
public:
    virtual ~Watcher();
    Watcher(const Watcher&) = delete;
    Watcher(Watcher&&) = delete;
    Watcher& operator=(const Watcher&) = delete;
    Watcher& operator=(Watcher&&) = delete;

    virtual void enterZone(const Site& /*site*/) {}
    virtual void leaveZone() {}
    virtual void addCount(const Site& /*site*/, std::int64_t /*amount*/) {}
    virtual void addArgument(const Argument& /*argument*/) {}
    virtual void enterEntity(const EntityLabel& /*label*/) {}
    virtual void leaveEntity() {}

protected:
    Watcher();

private:
    Watcher* m_outer;
};

} // namespace steading::profile
