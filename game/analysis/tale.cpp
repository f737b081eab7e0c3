#include "game/analysis/tale.h"

#include "game/reports/timeline.h"
#include "game/world/citizen_queries.h"

#include <algorithm>
#include <map>
#include <set>

namespace steading::analysis {
namespace {

using protocol::Remembered;
using protocol::TaleLine;

/// Of hardships, and likewise of decisions.
constexpr std::size_t mostOfASort = 3;

/// Someone who has lived in the town.
struct Life {
    Event person;   ///< Their death; or for the living, only who they are.
    Ticks born = 0; ///< Negative for a founder.
    Tick came;      ///< If they were a newcomer.
    Tick died = lastTick;
};

/// The first, the last, and others evenly between them.
std::vector<Event> spreadOver(const std::vector<Event>& all, std::size_t most)
{
    if (all.size() <= most)
        return all;
    std::vector<Event> some;
    some.reserve(most);
    for (std::size_t index = 0; index < most; ++index)
        some.push_back(all[index * (all.size() - 1) / (most - 1)]);
    return some;
}

class Teller {
public:
    Teller(const history::History& history, const Event& finished)
        : m_history(history), m_rules(*history.world().rules), m_finished(finished)
    {
        gatherLives();
    }

    std::vector<TaleLine> tell() &&
    {
        tellOfFounders();
        tellOfRanks();
        tellOfHardYear(tellOfHardships());
        tellOfDecisions();
        tellOfTheWork();
        std::ranges::stable_sort(m_lines, {}, &TaleLine::tick);
        return std::move(m_lines);
    }

private:
    const history::Chronicle& chronicle() const { return m_history.branch().chronicle; }

    std::vector<Event> eventsOf(EventKind kind) const
    {
        std::vector<Event> events;
        for (const history::ChronicleEntry& entry : chronicle().events)
            if (entry.event.kind == kind && entry.event.tick <= m_finished.tick)
                events.push_back(entry.event);
        return events;
    }

    int populationAt(Tick tick) const
    {
        const auto sample = std::ranges::lower_bound(chronicle().samples, tick, {}, &history::Sample::tick);
        return sample != chronicle().samples.end() ? sample->population
                                                   : static_cast<int>(m_history.world().state.citizens.size());
    }

    std::string nameOf(const Event& event) const { return reports::eventRow(m_history, event).who; }

    /// The time in which someone grows so much older.
    Ticks timeToAge(int months) const { return months * ticksPerMonth / m_rules.life.yearsPerYear; }
    int ageAt(const Life& life, Tick tick) const
    {
        return static_cast<int>((Ticks{tick.value} - life.born) / timeToAge(monthsPerYear));
    }

    void gatherLives()
    {
        std::map<CitizenId, Tick> arrivals;
        const auto add = [&](const Event& person, Tick when, int ageMonths, Tick died) {
            const auto arrival = arrivals.find(person.citizen);
            m_lives.push_back({person, Ticks{when.value} - timeToAge(ageMonths),
                               arrival != arrivals.end() ? arrival->second : Tick{}, died});
        };
        for (const auto& [at, event] : chronicle().events) {
            if (event.kind == EventKind::Arrived)
                arrivals[event.citizen] = event.tick;
            else if (event.kind == EventKind::Died && at <= m_history.position())
                add(event, event.tick, event.amount * monthsPerYear, event.tick);
        }
        const Pool<Citizen>& citizens = m_history.world().state.citizens;
        for (const Citizen& citizen : citizens)
            add({.citizen = citizens.idOf(citizen), .name = citizen.name}, m_history.now(), citizen.ageMonths,
                lastTick);
    }

    void tellOfFounders()
    {
        constexpr std::size_t mostFamilies = 5;
        if (chronicle().samples.empty() || chronicle().samples.front().tick.value > ticksPerMonth)
            return;
        TaleLine founding{.what = Remembered::Founders, .count = chronicle().samples.front().population};
        const Life* last = nullptr;
        for (const Life& life : m_lives) {
            if (life.born >= 0 || life.came != Tick{})
                continue;
            const std::string& family = m_rules.familyNames[life.person.name.family % m_rules.familyNames.size()];
            if (founding.names.size() < mostFamilies && std::ranges::count(founding.names, family) == 0)
                founding.names.push_back(family);
            last = last == nullptr || life.died > last->died ? &life : last;
        }
        if (last == nullptr)
            return;
        m_lines.push_back(founding);
        if (last->died <= m_finished.tick)
            m_lines.push_back({Remembered::LastFounder, last->died, {nameOf(last->person)}, last->person.amount});
    }

    void tellOfRanks()
    {
        std::set<RankKind> told;
        for (const Event& gained : eventsOf(EventKind::RankGained))
            if (m_rules.ranks.contains(gained.rank) && told.insert(gained.rank).second)
                m_lines.push_back(
                    {Remembered::Rank, gained.tick, {m_rules[gained.rank].name}, populationAt(gained.tick)});
    }

    /// Returns those that it tells of: the ones that cost most.
    std::vector<Event> tellOfHardships()
    {
        std::vector<Event> passed = eventsOf(EventKind::HardshipPassed);
        std::erase_if(passed, [&](const Event& event) { return !m_rules.hardships.contains(event.hardship); });
        std::ranges::stable_sort(passed, std::greater{}, &Event::amount);
        passed.resize(std::min(passed.size(), mostOfASort));
        for (const Event& event : passed)
            m_lines.push_back({Remembered::Hardship, event.since, {m_rules[event.hardship].name}, event.amount});
        return passed;
    }

    /// The year in which one cause took most lives, apart from the hardships that are told of.
    void tellOfHardYear(const std::vector<Event>& hardships)
    {
        constexpr std::size_t leastDeaths = 3;
        std::map<std::pair<int, DeathCause>, std::vector<Event>> tolls;
        for (const Event& death : eventsOf(EventKind::Died)) {
            const auto covers = [&](const Event& told) { return told.since <= death.tick && death.tick <= told.tick; };
            if (death.cause != DeathCause::OldAge && std::ranges::none_of(hardships, covers))
                tolls[{yearOf(death.tick), death.cause}].push_back(death);
        }
        const auto worst = std::ranges::max_element(tolls, {}, [](const auto& toll) { return toll.second.size(); });
        if (worst == tolls.end() || worst->second.size() < leastDeaths)
            return;
        const Event& first = worst->second.front();
        m_lines.push_back(
            {Remembered::HardYear, first.tick, {nameOf(first)}, static_cast<int>(worst->second.size()), first.cause});
    }

    /// Null unless it can be told without the names of those whom it was about.
    const AnswerRule* answerOf(const Event& event) const
    {
        if (!m_rules.dilemmas.contains(event.dilemma) || event.amount < 1 ||
            event.amount > std::ssize(m_rules[event.dilemma].answers))
            return nullptr;
        const AnswerRule& answer = m_rules[event.dilemma].answers[static_cast<std::size_t>(event.amount - 1)];
        return (m_rules[event.dilemma].name + answer.name).find('%') == std::string::npos ? &answer : nullptr;
    }

    void tellOfDecisions()
    {
        std::vector<Event> answered = eventsOf(EventKind::DilemmaAnswered);
        std::erase_if(answered, [&](const Event& event) { return answerOf(event) == nullptr; });
        for (const Event& event : spreadOver(answered, mostOfASort))
            m_lines.push_back({Remembered::Decision, event.tick, {m_rules[event.dilemma].name, answerOf(event)->name}});
        if (const std::vector<Event> taken = eventsOf(EventKind::CharterTaken);
            !taken.empty() && m_rules.charters.contains(taken.back().charter))
            m_lines.push_back({Remembered::Charter, taken.back().tick, {m_rules[taken.back().charter].name}});
    }

    void tellOfTheWork()
    {
        const std::vector<StageRule>& stages = m_rules[m_finished.buildingKind].stages;
        const auto halfway = static_cast<int>((stages.size() + 1) / 2);
        for (const Event& raised : eventsOf(EventKind::TierRaised))
            if (raised.building == m_finished.building && raised.amount == halfway && halfway > 0)
                m_lines.push_back(
                    {Remembered::Stage, raised.tick, {stages[static_cast<std::size_t>(halfway - 1)].name}});
        const std::vector<Event> begun = eventsOf(EventKind::WorkBegun);
        const auto firstStone = std::ranges::find(begun, m_finished.building, &Event::building);
        if (firstStone == begun.end())
            return;
        m_lines.push_back({Remembered::FirstStone, firstStone->tick, {}, populationAt(firstStone->tick)});
        tellOfWitness(firstStone->tick);
    }

    void tellOfWitness(Tick firstStone)
    {
        const Tick end = m_finished.tick;
        const auto sawItBegun = [&](const Life& life) {
            return life.born <= firstStone.value && life.came <= firstStone;
        };
        const auto precedence = [&](const Life& life) { return std::pair(sawItBegun(life), -life.born); };
        const Life* eldest = nullptr;
        for (const Life& life : m_lives)
            if (life.born <= end.value && life.came <= end && life.died > end &&
                (eldest == nullptr || precedence(life) > precedence(*eldest)))
                eldest = &life;
        if (eldest != nullptr)
            m_lines.push_back({sawItBegun(*eldest) ? Remembered::Witness : Remembered::NoWitness,
                               end,
                               {nameOf(eldest->person)},
                               ageAt(*eldest, end)});
    }

    const history::History& m_history;
    const Rules& m_rules;
    Event m_finished;
    std::vector<Life> m_lives;
    std::vector<TaleLine> m_lines;
};

} // namespace

std::vector<TaleLine> taleOf(const history::History& history, const Event& finished)
{
    return Teller(history, finished).tell();
}

} // namespace steading::analysis
