// Playing and seeking. Branches are in history_branches.cpp, and copies for other threads in history_copies.cpp.
#include "game/history/history.h"

#include "game/history/state_reader.h"
#include "game/profile/recorder.h"
#include "game/profile/recording.h"
#include "game/reflect/hash.h"
#include "game/sim/tick.h"

#include <fmt/format.h>

namespace steading::history {
namespace {

constexpr std::size_t mostCheckpoints = 4096;

void dropEveryOther(std::vector<Checkpoint>& checkpoints)
{
    for (std::size_t index = 1; 2 * index < checkpoints.size(); ++index)
        checkpoints[index] = std::move(checkpoints[2 * index]);
    checkpoints.resize((checkpoints.size() + 1) / 2);
}

} // namespace

History::History(World world, std::optional<std::size_t> keyframeBytes, std::string origin)
    : m_world(std::move(world)), m_record(recordFrom(m_world.state.tick, {{}, {sampleOf(m_world)}})),
      m_keyframes(keyframeBytes.value_or(0))
{
    m_world.events.clear();
    if (keyframeBytes)
        startKeeping({});
    m_record.origin = std::move(origin);
}

History::History(GameFile file, std::optional<std::size_t> keyframeBytes)
    : m_world(makeWorld(file.rules, std::move(file.state))), m_record(std::move(file.record)),
      m_keyframes(keyframeBytes.value_or(0))
{
    // The same file gives the same town each time, and no two files give one.
    if (!terms().town)
        m_record.terms.town = {stateHash(m_world.state) | 1U};
    if (keyframeBytes || !file.keyframes.empty())
        startKeeping(std::move(file.keyframes));
}

void History::startKeeping(std::vector<Keyframe> keyframes)
{
    if (keyframes.empty()) {
        // Whichever simulation brought the town this far, all that can be played again is by this one.
        m_record = recordFrom(now(), std::move(current().chronicle), terms());
        sealFrontier(current());
    }
    for (Keyframe& keyframe : keyframes)
        m_keyframes.adopt(std::move(keyframe), now());
    m_keyframes.take(place(), m_world.state);
}

Result<void, Objection> History::give(const Action& action, Author author)
{
    STEADING_ZONE("orders");
    if (auto done = perform(m_world, action); !done)
        return done;
    cancelSeek();
    if (inThePast())
        enter(branchFrom(position()));
    current().insert({now(), author, action});
    if (m_orderListener)
        m_orderListener(place(), branch().orders.back());
    ++m_record.playhead.orders;
    ++m_logRevision;
    m_record.terms.stewarded = terms().stewarded || author == Author::Steward;
    noteAction(action);
    noteProgress();
    return {};
}

bool History::playDueOrder()
{
    std::vector<Order>& orders = current().orders;
    if (position().orders == orders.size() || orders[position().orders].tick > now())
        return false;
    STEADING_ZONE("orders");
    Order& order = orders[m_record.playhead.orders++];
    const bool refused = !perform(m_world, order.action);
    m_logRevision += std::exchange(order.refused, refused) != refused ? 1 : 0;
    if (!refused)
        noteAction(order.action);
    noteProgress();
    return true;
}

void History::runTick()
{
    while (playDueOrder()) {
    }
    steading::runTick(m_world);
    if (m_world.state.tick == now())
        return;
    m_record.playhead.tick = m_world.state.tick;
    noteProgress();
    if (now().value % nearKeyframeSpacing == 0)
        afterTick();
}

/// Of one that has just been carried out.
void History::noteAction(const Action& action)
{
    const auto* command = std::get_if<Command>(&action);
    if (command == nullptr || m_world.state.town.staged)
        m_record.terms.tampered = true;
    const auto* naming = std::get_if<orders::NameCitizen>(command);
    if (naming != nullptr && position() > branch().played)
        current().chronicle.names.push_back(
            {position(), m_world.state.citizens.idAt(static_cast<std::uint32_t>(naming->citizen)), naming->name});
}

/// Writes the chronicle the first time that the playhead comes to a position, and never again.
void History::noteProgress()
{
    Branch& branch = current();
    if (position() > branch.played) {
        branch.played = position();
        branch.end = std::max(branch.end, now());
        for (const Event& event : m_world.events) {
            branch.chronicle.events.push_back({position(), event});
            if (m_listener && !m_seekTarget)
                m_listener(event);
        }
    }
    m_world.events.clear();
}

void History::afterTick()
{
    static_assert(ticksPerMonth % nearKeyframeSpacing == 0 && checkpointSpacing % nearKeyframeSpacing == 0);
    STEADING_ZONE("history");
    Chronicle& chronicle = current().chronicle;
    if (now().value % ticksPerMonth == 0 && (chronicle.samples.empty() || chronicle.samples.back().tick < now()))
        chronicle.samples.push_back(sampleOf(m_world));
    trim(chronicle, chronicleLimits(m_record.branches.size()));
    if (m_judge && !chronicle.outcome)
        chronicle.outcome = m_judge(*this);
    if (!keepsPast())
        return;

    if (now().value % checkpointSpacing == 0) {
        sealFrontier(current());
        if (profile::Recording* recording = profile::currentRecording())
            recording->noteHash(now().value, stateHash(m_world.state));
        STEADING_MEMORY("state", reflect::bytesOf(stateValue(m_world.state)));
        STEADING_MEMORY("routes", m_world.derived.router->bytesHeld());
    }
    // A near keyframe that a long seek only passes would be dropped again before the seek ends.
    const bool passing = m_seekTarget && m_seekTarget->tick - now() > Ticks{mostNearKeyframes} * nearKeyframeSpacing;
    if (!passing || now().value % farKeyframeSpacing == 0)
        m_keyframes.take(place(), m_world.state);
}

/// Adds a checkpoint if the playhead is as far as the branch has been played, so that its last ticks can be verified.
void History::sealFrontier(Branch& branch) const
{
    std::vector<Checkpoint>& checkpoints = branch.checkpoints;
    if (position() != branch.played || (!checkpoints.empty() && checkpoints.back().at >= position()) ||
        !madeByThisSimulation(m_record))
        return;
    if (checkpoints.size() >= mostCheckpoints)
        dropEveryOther(checkpoints);
    checkpoints.push_back({position(), reflect::hashFields(stateValue(m_world.state))});
}

const Outcome* History::outcome() const
{
    const std::optional<Outcome>& outcome = branch().chronicle.outcome;
    return outcome && outcome->tick <= now() ? &*outcome : nullptr;
}

Result<> History::mayRewind() const
{
    if (terms().noRewind)
        return Error{"this game is played without rewinding"};
    return {};
}

Result<> History::beginSeek(Position target)
{
    if (auto allowed = mayRewind(); !allowed && target < position())
        return allowed;
    if (target.tick < m_record.first || !branch().passesThrough(target))
        return Error{fmt::format("tick {} is outside the history, which runs from {} to {}", target.tick.value,
                                 m_record.first.value, branch().end.value)};
    if (target < position() && !keepsPast())
        return Error{"no history is being kept"};
    if (keepsPast())
        sealFrontier(current());
    seekFrom(place(), target);
    return {};
}

/// `standing` is where the world is, which may be on another branch.
void History::seekFrom(const Place& standing, Position target)
{
    m_seekTarget = target;
    // Beyond `played` the chronicle is still to be written, so no keyframe may skip there.
    const Position limit = std::min(target, branch().played);
    const bool onTheWay = branch().passesThrough(standing) && standing.position <= limit;
    // A restore costs more than a few ticks do.
    if (!onTheWay ||
        (keepsPast() && m_keyframes.latest(branch(), limit).place.position.tick - now() > nearKeyframeSpacing))
        restoreFor(limit);
}

void History::restoreFor(Position target)
{
    STEADING_ZONE("restore");
    // A keyframe from a file may prove unusable. The first cannot: it was made here, or checked when it was read.
    for (;;) {
        const Keyframe keyframe = m_keyframes.latest(branch(), target);
        if (const auto state = keyframe.unpack(*m_world.rules)) {
            restoreState(m_world, **state);
            m_record.playhead = keyframe.place.position;
            ++m_restores;
            return;
        }
        if (keyframe.place.position == Position{m_record.first, 0})
            throw std::logic_error("the first keyframe breaks an invariant");
        m_keyframes.dropIf([&](const Place& place) { return place == keyframe.place; });
    }
}

bool History::continueSeek(Ticks most)
{
    STEADING_ZONE("seek");
    for (; m_seekTarget && now() < m_seekTarget->tick; --most) {
        if (most <= 0)
            return false;
        runTick();
    }
    while (m_seekTarget && position() < *m_seekTarget && playDueOrder()) {
    }
    cancelSeek();
    return true;
}

Result<> History::seek(Tick tick)
{
    if (auto begun = beginSeek(branch().startOf(tick)); !begun)
        return begun;
    continueSeek(lastTick.value);
    return {};
}

} // namespace steading::history
