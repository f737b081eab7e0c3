#include "game/analysis/why/watched_tick.h"

#include "game/profile/recorder.h"
#include "game/profile/recording.h"
#include "game/profile/watcher.h"
#include "game/script/script.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace steading::analysis {
namespace {

constexpr std::size_t mostFieldsOfAChange = 24;

/// The zone in which citizens are woken to go on with their jobs, and the one within it in which they choose another.
constexpr std::string_view wakingZone = "citizens";
constexpr std::string_view choosingZone = "choose job";

class WriteWatcher : public profile::Watcher {
public:
    WriteWatcher(const World& world, const FieldProbe& probe, const OnTickEvent& onEvent)
        : m_world(world), m_probe(probe), m_onEvent(onEvent), m_fingerprint(probe.fingerprintIn(world.state)),
          m_text(probe.textIn(world.state))
    {
    }

    std::vector<FieldWrite> takeWrites() { return std::move(m_writes); }

    void enterOrder(GivenOrder order)
    {
        passEvent([&] { m_order = std::move(order); });
    }
    void leaveOrder()
    {
        passEvent([&] { m_order.reset(); });
    }
    void enterZone(const profile::Site& site) override
    {
        passEvent([&] { m_zones.emplace_back(site.name); });
    }
    void leaveZone() override
    {
        passEvent([&] { popZone(); });
    }
    void enterEntity(const profile::EntityLabel& label) override
    {
        passEvent([&] { m_entities.push_back(label); });
    }
    void leaveEntity() override
    {
        passEvent([&] { m_entities.pop_back(); });
    }

private:
    /// Whatever has changed did so before the event, and so is put down to what was open until now.
    template <class Change>
    void passEvent(const Change& change)
    {
        if (const auto now = m_probe.fingerprintIn(m_world.state); now != std::exchange(m_fingerprint, now))
            noteWrite();
        change();
        ++m_event;
        if (m_onEvent)
            m_onEvent(m_event, m_world);
    }

    /// A citizen who has chosen a job begins it at once, under the label that they woke with.
    void popZone()
    {
        if (m_zones.back() == choosingZone && !m_entities.empty() && std::ranges::count(m_zones, wakingZone) > 0)
            if (const TaskKind task = m_world.state.citizens.rows[m_entities.back().index].job.task)
                m_entities.back().job = (*m_world.rules)[task].key;
        m_zones.pop_back();
    }

    void noteWrite()
    {
        FieldWrite& write =
            m_writes.emplace_back(FieldWrite{.afterEvent = m_event, .actor = "world", .order = m_order});
        write.after = m_probe.textIn(m_world.state);
        write.before = std::exchange(m_text, write.after);
        // Every phase lies within the zone of the whole tick, which itself only moves the calendar and the buckets on.
        write.zones.assign(m_zones.begin() + (!m_order && m_zones.size() > 1 ? 1 : 0), m_zones.end());
        if (m_order) {
            write.zones.insert(write.zones.begin(), "orders");
            write.actor = "order";
            write.job = m_order->line.substr(0, m_order->line.find(' '));
        } else if (!m_entities.empty()) {
            const profile::EntityLabel& label = m_entities.back();
            write.actor =
                label.generation == 0 ? std::string(label.kind) : fmt::format("{}[{}]", label.kind, label.index);
            write.index = label.index;
            write.generation = label.generation;
            write.job = std::ranges::count(m_zones, choosingZone) > 0 ? "choose_job" : label.job;
        }
    }

    const World& m_world;
    const FieldProbe& m_probe;
    const OnTickEvent& m_onEvent;
    FieldProbe::Fingerprint m_fingerprint;
    std::optional<std::string> m_text;
    std::uint32_t m_event = 0;
    std::optional<GivenOrder> m_order;
    std::vector<std::string_view> m_zones;
    std::vector<profile::EntityLabel> m_entities;
    std::vector<FieldWrite> m_writes;
};

std::vector<FieldWrite> writesOfTick(history::Playback& playback, const TickToWatch& tick, const FieldProbe& probe,
                                     const OnTickEvent& onEvent)
{
    // Zones reach a watcher only by way of a recorder.
    profile::Recording recording({.iterationsPerTrack = 1, .zoneBytes = std::size_t{1} << 16U});
    const profile::Recorder recorder(recording, "why");
    WriteWatcher watcher(playback.world(), probe, onEvent);
    while (playback.dueOrder() != nullptr && (!tick.upTo || playback.position() < *tick.upTo)) {
        const history::Order& order = *playback.dueOrder();
        watcher.enterOrder({playback.position().orders, order.author, order.player,
                            script::formatAction(*playback.world().rules, order.action)});
        playback.playDueOrder();
        watcher.leaveOrder();
    }
    if (!tick.upTo)
        playback.runTick();
    return watcher.takeWrites();
}

} // namespace

Result<WatchedTick> watchTick(const TickToWatch& tick, const FieldProbe& probe, const OnTickEvent& onEvent)
{
    auto playback = history::Playback::open(tick.excerpt);
    if (!playback)
        return playback.error();
    const State before = playback->world().state;
    std::vector<FieldWrite> writes = writesOfTick(*playback, tick, probe, onEvent);
    const State& after = playback->world().state;
    return WatchedTick{std::move(writes), probe.textIn(before), probe.textIn(after),
                       probe.differences(before, after, mostFieldsOfAChange)};
}

} // namespace steading::analysis
