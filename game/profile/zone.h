// The marks that code leaves for the profiler: timed zones, exact work counters and memory levels.
//
// A mark does nothing but test one thread-local pointer until the thread has a Recorder, which it usually has.
// Nothing here returns a time, so the simulation cannot come to depend on one. Names are string literals
// in plain lower-case words; marks that share a name add up to one phase or counter.
#pragma once

#include <atomic>
#include <cstdint>
#include <optional>
#include <string_view>

namespace steading::profile {

class Recorder;
class Watcher;

/// The place of one mark in the source. It is numbered when it is first recorded.
struct Site {
    const char* name = "";
    const char* file = "";
    int line = 0;
    std::atomic<std::uint16_t> number = 0;
};

/// Whom an entity zone is charged to. The two names must outlive the run.
struct EntityLabel {
    std::string_view kind;
    std::string_view job;
    std::uint32_t index = 0;
    std::uint32_t generation = 0;
};

/// What one run of a zone worked on: a number, or with `y` a cell of the map. The name is a string literal.
struct Argument {
    const char* name = "";
    std::int64_t value = 0;
    std::optional<std::int32_t> y = {};
};

namespace detail {

/// Where this thread's marks go.
struct Sinks {
    Recorder* recorder = nullptr;
    Watcher* watcher = nullptr;
    std::int64_t* counts = nullptr; ///< The recorder's, by site number.
};
inline constinit thread_local Sinks sinks;

/// Gives 0 if the mark must take the slow way, because its site has no number yet or a watcher must hear of it. The
/// quick way then calls nothing, and so saves no registers.
inline std::uint16_t numberForQuickWay(const Site& site)
{
    if (sinks.watcher != nullptr) [[unlikely]] {
        return 0;
    }
    return site.number.load(std::memory_order_acquire);
}

void enterZone(Recorder& recorder, Site& site);
void leaveZone(Recorder& recorder);
[[gnu::cold]] void addCountSlowly(Recorder& recorder, Site& site, std::int64_t amount);
void setMemory(Recorder& recorder, Site& site, std::int64_t bytes);
void enterEntity(Watcher& watcher, const EntityLabel& label);
void leaveEntity(Watcher& watcher);
void addArgument(Watcher& watcher, const Argument& argument);

[[gnu::always_inline]] inline void addCount(Recorder& recorder, Site& site, std::int64_t amount)
{
    if (const std::uint16_t number = numberForQuickWay(site); number != 0) [[likely]] {
        sinks.counts[number] += amount;
    } else {
        addCountSlowly(recorder, site, amount);
    }
}

} // namespace detail

/// Times its own lifetime. Use STEADING_ZONE, unless the zone must outlive a scope.
class Zone {
public:
    explicit Zone(Site& site) : m_recorder(detail::sinks.recorder)
    {
        if (m_recorder != nullptr) [[likely]] {
            detail::enterZone(*m_recorder, site);
        }
    }
    ~Zone()
    {
        if (m_recorder != nullptr) [[likely]] {
            detail::leaveZone(*m_recorder);
        }
    }
    Zone(const Zone&) = delete;
    Zone(Zone&&) = delete;
    Zone& operator=(const Zone&) = delete;
    Zone& operator=(Zone&&) = delete;

private:
    Recorder* m_recorder;
};

/// Charges its own lifetime to one entity. The label is worked out only while the thread has a Watcher.
class EntityZone {
public:
    template <typename MakeLabel>
    explicit EntityZone(const MakeLabel& makeLabel) : m_watcher(detail::sinks.watcher)
    {
        if (m_watcher != nullptr) [[unlikely]] {
            detail::enterEntity(*m_watcher, makeLabel());
        }
    }
    ~EntityZone()
    {
        if (m_watcher != nullptr) [[unlikely]] {
            detail::leaveEntity(*m_watcher);
        }
    }
    EntityZone(const EntityZone&) = delete;
    EntityZone(EntityZone&&) = delete;
    EntityZone& operator=(const EntityZone&) = delete;
    EntityZone& operator=(EntityZone&&) = delete;

private:
    Watcher* m_watcher;
};

} // namespace steading::profile

#define STEADING_PROFILE_PASTE(left, right) left##right
#define STEADING_PROFILE_LOCAL(line) STEADING_PROFILE_PASTE(profileZone, line)
#define STEADING_PROFILE_MARK(function, name, value)                                                                   \
    (__builtin_expect(::steading::profile::detail::sinks.recorder == nullptr, 0)                                       \
         ? void()                                                                                                      \
         : ::steading::profile::detail::function(*::steading::profile::detail::sinks.recorder, STEADING_SITE(name),    \
                                                 static_cast<std::int64_t>(value)))

/// The Site of this line.
#define STEADING_SITE(name)                                                                                            \
    ([]() -> ::steading::profile::Site& {                                                                              \
        static constinit ::steading::profile::Site site{name, __FILE__, __LINE__};                                     \
        return site;                                                                                                   \
    }())

/// Times the rest of the enclosing scope as the phase `name`.
#define STEADING_ZONE(name) const ::steading::profile::Zone STEADING_PROFILE_LOCAL(__LINE__)(STEADING_SITE(name))

/// Adds to the work counter `name`. `amount` is evaluated only while recording.
#define STEADING_COUNT(name, amount) STEADING_PROFILE_MARK(addCount, name, amount)

/// Reports how many bytes the part `name` holds now. `bytes` is evaluated only while recording.
#define STEADING_MEMORY(name, bytes) STEADING_PROFILE_MARK(setMemory, name, bytes)

/// Charges the rest of the enclosing scope to an entity. `kindName` is its table in the state, such
/// as "citizens". The arguments are evaluated only while a moment is being run again.
#define STEADING_ENTITY_ZONE(kindName, jobName, entityIndex, entityGeneration)                                         \
    const ::steading::profile::EntityZone STEADING_PROFILE_LOCAL(__LINE__)([&] {                                       \
        return ::steading::profile::EntityLabel{kindName, jobName, static_cast<std::uint32_t>(entityIndex),            \
                                                static_cast<std::uint32_t>(entityGeneration)};                         \
    })

/// Tells what the innermost open zone works on: a number, or the x and y of a cell. The values are evaluated only
/// while a moment is being run again.
#define STEADING_ARGUMENT(name, ...)                                                                                   \
    (::steading::profile::detail::sinks.watcher == nullptr                                                             \
         ? void()                                                                                                      \
         : ::steading::profile::detail::addArgument(*::steading::profile::detail::sinks.watcher, {name, __VA_ARGS__}))
