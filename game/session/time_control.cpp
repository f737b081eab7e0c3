#include "game/session/time_control.h"

#include "game/base/caught.h"

#include <algorithm>

namespace steading::session {
namespace {

using protocol::Direction;
using protocol::SearchFind;
using protocol::StepUnit;

/// Ticks between two looks at the clock.
constexpr Ticks seekSlice = 10;

/// What an update stands for at unlimited speed, where it must be a definite number.
constexpr Ticks ticksOfAnUnlimitedUpdate = 60;

/// How far a search forward goes into time that has not been played yet.
constexpr Ticks searchHorizon = ticksPerYear;

/// The greatest speed that a person can follow.
constexpr std::int32_t watchableSpeed = 10;
constexpr int updatesAfterUrgentEvent = 20;

bool isUrgent(const Event& event)
{
    using enum EventKind;
    const EventKind kind = event.kind;
    return kind == DisasterStruck || kind == FoodLow || kind == FuelLow || kind == MerchantArrived ||
           kind == NewcomersAsk || kind == BeaconLit || kind == Omen || kind == HardshipBegan || kind == WorkFinished ||
           (kind == Died && event.cause != DeathCause::OldAge);
}

/// Whether the scenario is decided, and whether the town is dead.
std::pair<bool, bool> endsOf(const play::Game& game)
{
    return {game.history().outcome() != nullptr, game.world().state.citizens.empty()};
}

Ticks lengthOf(StepUnit unit, std::int32_t speed)
{
    switch (unit) {
    case StepUnit::Update:
    case StepUnit::Frame:
        return speed == protocol::unlimitedSpeed ? ticksOfAnUnlimitedUpdate : speed;
    case StepUnit::Second:
        return ticksPerSecond;
    case StepUnit::Month:
        return ticksPerMonth;
    default:
        return 1;
    }
}

Tick earlier(Tick tick, Ticks length)
{
    return tick - std::min<Ticks>(length, tick.value);
}

Tick later(Tick tick, Ticks length)
{
    return tick + std::min(length, lastTick - tick);
}

/// An older epoch can be seen only at its keyframes, so a step forward in one goes to the next.
std::optional<Tick> nextKeyframeOfOlderEpoch(const history::History& history)
{
    if (!history.inOlderEpoch())
        return std::nullopt;
    const std::vector<Tick> ticks = history.keyframes().ticksOn(history.branch());
    const auto next = std::ranges::upper_bound(ticks, history.now());
    return next != ticks.end() ? std::optional(*next) : std::nullopt;
}

/// A change is numbered by the tick in which it happens. Forwards the playhead stops after that tick, and backwards
/// before it.
protocol::SearchAnswer searchAnswer(std::optional<Tick> found, SearchFind what, Direction direction)
{
    if (!found)
        return {};
    const bool crossed = what == SearchFind::Change && direction == Direction::Forward;
    return {found, {}, what, crossed ? *found - 1 : *found};
}

double share(Ticks done, Ticks whole)
{
    return whole <= 0 ? 0 : std::clamp(static_cast<double>(done) / static_cast<double>(whole), 0.0, 1.0);
}

} // namespace

void TimeControl::setSpeed(std::int32_t speed)
{
    m_speed = std::clamp(speed, 1, protocol::unlimitedSpeed);
    m_measuringSince.reset();
    m_ticksPerSecond.reset();
}

void TimeControl::pause()
{
    cancel();
    m_paused = true;
    m_direction = Direction::Forward;
}

void TimeControl::play(Direction direction)
{
    // A seek under way is kept: the user means to play on from its target.
    if (!seeking())
        cancel();
    m_paused = false;
    m_direction = direction;
    setSpeed(m_speed);
}

Result<> TimeControl::step(protocol::Step step)
{
    // Steps that come faster than they are done add up.
    const history::History& history = m_game->history();
    const Tick from = m_fastForward && !m_fastForward->search ? m_fastForward->to
                                                              : history.seekTarget().value_or(history.position()).tick;
    pause();
    const Ticks plain = lengthOf(step.unit, m_speed);
    const Ticks length = step.unit == StepUnit::Frame ? m_drawnFrames.stepFrom(from, step.direction, plain) : plain;
    const Tick to = step.direction == Direction::Forward ? later(from, length) : earlier(from, length);
    if (const auto next = step.direction == Direction::Forward ? nextKeyframeOfOlderEpoch(history) : std::nullopt)
        return seek(std::max(to, *next));
    if (to <= m_game->now() || (to <= history.branch().end && to - m_game->now() > history::nearKeyframeSpacing))
        return beginSeek(to);
    if (to - m_game->now() <= seekSlice)
        m_game->advance(to - m_game->now());
    else
        fastForward(to - m_game->now());
    return {};
}

Result<> TimeControl::seek(Tick tick)
{
    pause();
    const history::Branch& branch = m_game->history().branch();
    // The end of the timeline is the game as it was left, with the orders given there.
    return tick < branch.end ? beginSeek(tick) : beginSeek(branch.last());
}

Result<> TimeControl::beginSeek(Tick tick)
{
    const history::History& history = m_game->history();
    return beginSeek(history.branch().startOf(std::max(tick, history.record().first)));
}

Result<> TimeControl::beginSeek(history::Position target)
{
    Result<> begun = m_game->history().beginSeek(target);
    if (begun)
        followSeek();
    return begun;
}

void TimeControl::followSeek()
{
    m_seekFrom = m_game->now();
    noteJump();
    if (const std::optional<Tick> wanted = m_game->history().missedTick()) {
        m_notifications->post(protocol::SeekFellShort{*wanted});
        m_paused = true;
        m_direction = Direction::Forward;
    }
}

void TimeControl::fastForward(Ticks ticks)
{
    m_fastForward = {m_game->now(), later(m_game->now(), ticks), std::nullopt};
}

void TimeControl::runUntil(const protocol::RunUntil& request, const Reply& reply)
{
    auto condition = StopCondition::parse(request.pathOrCondition, m_game->world());
    if (!condition) {
        reply.answer(protocol::SearchAnswer{std::nullopt, condition.error()});
        return;
    }
    pause();
    if (request.direction == Direction::Backward)
        beginSearch(std::move(*condition), reply);
    else
        m_fastForward = {m_game->now(), later(m_game->history().branch().end, searchHorizon),
                         ForwardSearch{std::move(*condition), reply}};
}

void TimeControl::beginSearch(StopCondition condition, const Reply& reply)
{
    // What is looked for is usually recent, so the ranges start short and grow.
    const history::History& history = m_game->history();
    const Tick now = history.now();
    std::vector<history::Excerpt> excerpts;
    for (Tick from = now; from > history.playable().from;) {
        excerpts.push_back(history.excerptFrom(earlier(from, std::max(now - from, history::nearKeyframeSpacing))));
        // With a keyframe missing from a damaged file, it may get no further.
        const Tick start = excerpts.back().start.place.position.tick;
        from = start < from ? start : Tick{};
    }
    const auto promise = std::make_shared<std::promise<Result<std::optional<Tick>>>>();
    m_search = {now, std::make_shared<std::atomic<Tick>>(now), promise->get_future(), reply};
    const StopCondition::Reading present = condition.read(m_game->subject());
    if (condition.isCondition())
        m_search->what = present ? SearchFind::Onset : SearchFind::LastHeld;
    m_searcher.start([=, condition = std::move(condition), excerpts = std::move(excerpts),
                      backdrop = m_game->backdrop(), reached = m_search->reached](const std::stop_token& stop) mutable {
        promise->set_value(
            caught([&] { return condition.searchBack(excerpts, backdrop, now, present, *reached, stop); }));
    });
}

void TimeControl::cancel()
{
    m_game->history().cancelSeek();
    m_fastForward.reset();
    m_search.reset();
    m_searcher.cancel();
}

bool TimeControl::searchWasCancelled() const
{
    if (m_search)
        return m_search->reply.ended().stop_requested();
    return m_fastForward && m_fastForward->search && m_fastForward->search->reply.ended().stop_requested();
}

bool TimeControl::continueWork(WallClock::time_point deadline)
{
    if (!busy())
        return false;
    if (searchWasCancelled())
        cancel();
    if (m_search)
        continueSearch();
    if (seeking())
        continueSeek(deadline);
    else if (m_fastForward)
        continueFastForward(deadline);
    return true;
}

void TimeControl::continueSeek(WallClock::time_point deadline)
{
    // However slow the machine, a step back is done in the update that asked for it.
    history::History& history = m_game->history();
    bool arrived = history.continueSeek(history::nearKeyframeSpacing);
    while (!arrived && WallClock::now() < deadline)
        arrived = history.continueSeek(seekSlice);
}

void TimeControl::continueFastForward(WallClock::time_point deadline)
{
    const std::optional<ForwardSearch>& search = m_fastForward->search;
    const conditions::Subject subject = m_game->subject();
    const auto read = [&] { return search ? search->condition.read(subject) : std::nullopt; };
    std::optional<Tick> found;
    StopCondition::Reading before = read();
    for (Ticks done = 1; !found && m_game->now() < m_fastForward->to && !m_game->breach(); ++done) {
        m_game->runTick();
        const StopCondition::Reading after = read();
        if (search && search->condition.stopsBetween(std::exchange(before, after), after))
            found = m_game->now();
        else if (done % seekSlice == 0 && WallClock::now() >= deadline)
            return;
    }
    if (search)
        search->reply.answer(searchAnswer(
            found, search->condition.isCondition() ? SearchFind::Onset : SearchFind::Change, Direction::Forward));
    m_fastForward.reset();
}

void TimeControl::continueSearch()
{
    if (m_search->found.wait_for(std::chrono::seconds(0)) != std::future_status::ready)
        return;
    const auto found = m_search->found.get();
    const Reply reply = m_search->reply;
    const SearchFind what = m_search->what;
    m_search.reset();
    if (!found)
        reply.fail(found.error());
    else if (!*found || reply.check(beginSeek(**found)))
        reply.answer(searchAnswer(*found, what, Direction::Backward));
}

void TimeControl::playOn(WallClock::time_point deadline)
{
    if (m_paused)
        return;
    const Tick from = m_game->now();
    if (m_direction == Direction::Forward) {
        playForward(deadline);
        measureRate(m_game->now() - from);
    } else if (from > m_game->history().record().first) {
        const Ticks length = lengthOf(StepUnit::Update, m_speed);
        if (const Result<> begun = beginSeek(earlier(from, length)); !begun)
            m_notifications->post(protocol::Failure{begun.error()});
        continueSeek(deadline);
        measureRate(length);
    } else {
        pause();
    }
}

void TimeControl::playForward(WallClock::time_point deadline)
{
    const auto ends = endsOf(*m_game);
    const auto speed = [this] { return m_slowUpdates > 0 ? std::min(m_speed, watchableSpeed) : m_speed; };
    m_slowUpdates = std::max(m_slowUpdates - 1, 0);
    for (Ticks done = 0; done < speed() && !m_paused && (done == 0 || WallClock::now() < deadline); done += seekSlice) {
        m_game->advance(std::min(seekSlice, speed() - done));
        m_paused = endsOf(*m_game) != ends;
    }
}

void TimeControl::slowDownFor(const Event& event)
{
    if (isUrgent(event))
        m_slowUpdates = updatesAfterUrgentEvent;
}

void TimeControl::measureRate(Ticks ticks)
{
    const WallClock::time_point now = WallClock::now();
    m_measuredTicks += ticks;
    if (m_measuringSince && now - *m_measuringSince < std::chrono::seconds(1))
        return;
    if (m_measuringSince)
        m_ticksPerSecond =
            static_cast<double>(m_measuredTicks) / std::chrono::duration<double>(now - *m_measuringSince).count();
    m_measuringSince = now;
    m_measuredTicks = 0;
}

std::optional<double> TimeControl::progress() const
{
    const history::History& history = m_game->history();
    if (const auto target = history.seekTarget())
        return share(history.now() - m_seekFrom, target->tick - m_seekFrom);
    if (m_fastForward)
        return share(history.now() - m_fastForward->from, m_fastForward->to - m_fastForward->from);
    if (m_search)
        return share(m_search->from - m_search->reached->load(), m_search->from - history.playable().from);
    return std::nullopt;
}

void TimeControl::describe(protocol::PlayReport& report) const
{
    constexpr double keepingUp = 0.9;
    const double wanted = static_cast<double>(lengthOf(StepUnit::Update, m_speed)) * protocol::updatesPerSecond;
    report.speed = m_speed;
    report.paused = m_paused;
    report.direction = m_direction;
    report.ticksPerSecond = m_paused ? 0 : m_ticksPerSecond.value_or(wanted);
    report.fallingBehind = !m_paused && m_speed <= watchableSpeed && report.ticksPerSecond < keepingUp * wanted;
    report.seekProgress = progress();
}

} // namespace steading::session
