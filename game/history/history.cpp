// Playing. The rest of the class is in the other history_*.cpp files, by topic.
#include "game/history/history.h"

#include "game/history/state_reader.h"
#include "game/profile/recorder.h"
#include "game/profile/recording.h"
#include "game/reflect/hash.h"
#include "game/sim/tick.h"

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
    : m_world(std::move(world)), m_record(recordFrom(m_world.state.tick)),
      m_branch(branchAt(now(), {{}, {sampleOf(m_world)}})), m_keyframes(keyframeBytes.value_or(0))
{
    m_world.events.clear();
    m_record.origin = std::move(origin);
    m_tree = BranchTree::of(m_branch);
    noteLogReplaced();
    if (keyframeBytes)
        startKeeping({});
}

History::History(GameFile file, std::optional<std::size_t> keyframeBytes)
    : m_world(makeWorld(file.rules, std::move(file.state))), m_record(std::move(file.record)),
      m_tree(std::move(file.tree)), m_branch(m_tree.whole(m_tree.current)), m_keyframes(keyframeBytes.value_or(0))
{
    // A file without keyframes has no past to replay, so its history starts afresh, in the present epoch.
    if (file.keyframes.empty()) {
        m_record.epochs = {presentEpoch()};
        m_branch = branchAt(now(), std::move(m_branch.chronicle));
        m_tree = BranchTree::of(m_branch);
    }
    noteLogReplaced();
    if (keyframeBytes || !file.keyframes.empty())
        startKeeping(std::move(file.keyframes));
}

void History::startKeeping(std::vector<Keyframe> keyframes)
{
    if (keyframes.empty())
        addFinalCheckpoint(m_branch);
    for (Keyframe& keyframe : keyframes)
        m_keyframes.adopt(std::move(keyframe), now());
    if (inOlderEpoch())
        m_keyframes.keep(place(), m_world.state, epochAt(m_epochs, position()).epoch);
    else
        m_keyframes.take(place(), m_world.state, m_record.present());
}

Result<void, ActionError> History::give(const Action& action, Author author, PlayerId player)
{
    STEADING_ZONE("orders");
    if (std::holds_alternative<NewEpoch>(action)) {
        enterPresentEpoch();
        return {};
    }
    prepareOrder(author);
    if (auto done = perform(m_world, action); !done)
        return done;
    logOrder({.tick = now(), .author = author, .action = action, .player = player});
    return {};
}

void History::giveAgain(const Order& order)
{
    if (!give(order.action, order.author, order.player))
        logOrder(
            {.tick = now(), .author = order.author, .action = order.action, .refused = true, .player = order.player});
}

/// Keeps the state that an undo would go back to, or that an epoch would begin with.
void History::prepareOrder(Author author)
{
    if (inOlderEpoch() || (author != Author::Steward && !holdsStateBefore(position())))
        m_stateBeforeOrders = keyframeOfPlayhead(epochAt(m_epochs, position()).epoch);
}

Keyframe History::keyframeOfPlayhead(EpochId epoch) const
{
    const Keyframe* similar = m_keyframes.similarTo(place());
    return Keyframe::of(place(), m_world.state, epoch, similar != nullptr ? similar : &m_stateBeforeOrders);
}

/// The order has just been carried out, or refused.
void History::logOrder(Order order)
{
    cancelSeek();
    if (inOlderEpoch()) {
        // The order's events belong after it, and not to the start of the epoch.
        std::vector<Event> events = std::exchange(m_world.events, {});
        const std::uint64_t revision = m_logRevision;
        beginEpoch(*m_stateBeforeOrders.unpack(*m_world.rules));
        m_epochBegunByOrder = revision != m_logRevision ? std::optional(place()) : std::nullopt;
        m_world.events = std::move(events);
    }
    m_record.terms.stewarded = terms().stewarded || order.author == Author::Steward;
    append(std::move(order));
    if (const Order& logged = m_branch.orders[position().orders - 1]; !logged.refused)
        noteAction(logged.action);
    extendChronicle();
}

void History::append(Order order)
{
    const std::optional<Future> kept = makeRoomFor(order);
    m_branch.insert(std::move(order));
    if (m_orderListener)
        m_orderListener(place(), m_branch.orders.back());
    ++m_record.playhead.orders;
    ++m_logRevision;
    if (kept)
        layOut(*kept);
}

bool History::playDueOrder()
{
    enterPresentEpoch();
    std::vector<Order>& orders = m_branch.orders;
    if (position().orders == orders.size() || orders[position().orders].tick > now())
        return false;
    STEADING_ZONE("orders");
    Order& order = orders[m_record.playhead.orders++];
    const bool refused = !perform(m_world, order.action);
    m_logRevision += std::exchange(order.refused, refused) != refused ? 1 : 0;
    if (!refused)
        noteAction(order.action);
    extendChronicle();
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
    extendChronicle();
    if (now().value % nearKeyframeSpacing == 0)
        afterTick();
}

/// Records in the terms and the chronicle what they need of an action that has just been carried out.
void History::noteAction(const Action& action)
{
    const auto* command = std::get_if<Command>(&action);
    const bool tampers = std::holds_alternative<FieldEdit>(action) || m_world.state.town.staged;
    if (tampers && !std::exchange(m_record.terms.tampered, true))
        m_firstTampered = place();
    const auto* naming = std::get_if<orders::NameCitizen>(command);
    if (naming != nullptr && position() > branch().played)
        m_branch.chronicle.names.push_back(
            {position(), m_world.state.citizens.idAt(static_cast<std::uint32_t>(naming->citizen)), naming->name});
}

/// Writes the chronicle the first time that the playhead comes to a position, and never again.
void History::extendChronicle()
{
    Branch& branch = m_branch;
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
    Chronicle& chronicle = m_branch.chronicle;
    if (now().value % ticksPerMonth == 0 && (chronicle.samples.empty() || chronicle.samples.back().tick < now()))
        chronicle.samples.push_back(sampleOf(m_world));
    if (now().value % ticksPerYear == 0 && (chronicle.years.empty() || chronicle.years.back().tick < now()))
        chronicle.years.push_back(closedYearOf(m_world));
    trim(chronicle);
    if (m_judge && !chronicle.outcome)
        chronicle.outcome = m_judge(*this);
    if (!keepsPast())
        return;

    if (now().value % checkpointSpacing == 0) {
        // Seeks come in bursts, and play has gone on.
        if (!m_seekTarget)
            m_spareState = {};
        addFinalCheckpoint(m_branch);
        if (profile::Recording* recording = profile::currentRecording())
            recording->noteHash(now().value, stateHash(m_world.state));
        STEADING_MEMORY("state", reflect::bytesOf(stateValue(m_world.state)));
        STEADING_MEMORY("routes", m_world.derived.router->bytesHeld());
    }
    if (m_keyframes.isDue(now(), m_seekTarget ? std::optional(m_seekTarget->tick) : std::nullopt))
        m_keyframes.take(place(), m_world.state, m_record.present());
}

/// Adds a checkpoint if the playhead is as far as the branch has been played, so that its last ticks can be verified.
void History::addFinalCheckpoint(Branch& branch) const
{
    std::vector<Checkpoint>& checkpoints = branch.checkpoints;
    if (position() != branch.played || (!checkpoints.empty() && checkpoints.back().at >= position()) || inOlderEpoch())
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

} // namespace steading::history
