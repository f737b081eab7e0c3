#include "game/session/testing/tick_comparison.h"

#include "game/history/state_reader.h"
#include "game/reflect/diff.h"
#include "game/session/testing/bookkeeping.h"

#include <boost/algorithm/string/predicate.hpp>

#include <algorithm>
#include <iterator>
#include <sstream>

namespace steading::session {
namespace {

constexpr std::size_t mostDifferences = 5000;

std::vector<std::string> filterWords(const std::string& filter)
{
    std::istringstream text(filter);
    return {std::istream_iterator<std::string>(text), {}};
}

bool passesFilter(const reflect::Difference& row, std::span<const std::string> words)
{
    const auto has = [&](std::string_view word) {
        const std::locale& plain = std::locale::classic();
        return boost::icontains(row.path, word, plain) || boost::icontains(row.a, word, plain) ||
               boost::icontains(row.b, word, plain);
    };
    return std::ranges::all_of(words, [&](std::string_view word) {
        return word.size() > 1 && word.front() == '-' ? !has(word.substr(1)) : has(word);
    });
}

protocol::ComparisonAnswer compareStates(const World& a, const World& b, const protocol::CompareTicks& request,
                                         const std::stop_token& ended)
{
    protocol::ComparisonAnswer answer{request.a, request.b};
    const std::vector<std::string> words = filterWords(request.filter);
    const auto take = [&](reflect::Difference row) {
        if (!passesFilter(row, words))
            ++answer.filteredOut;
        else if (!request.withBookkeeping && isBookkeeping(row.path))
            ++answer.bookkeeping;
        else if (++answer.matches; answer.differences.size() < mostDifferences)
            answer.differences.push_back(std::move(row));
        return !ended.stop_requested();
    };
    const history::StateReader readerOfA(a);
    const history::StateReader readerOfB(b);
    reflect::forEachDifference(history::stateValue(a.state), history::stateValue(b.state), take, readerOfA.vocabulary(),
                               readerOfB.vocabulary());
    return answer;
}

} // namespace

TesterWork<protocol::ComparisonAnswer> prepare(const play::Game& game, const protocol::CompareTicks& request)
{
    const history::History& history = game.history();
    auto a = history.excerptOf(history.branch().id, request.a);
    auto b = history.excerptOf(request.branchOfB.value_or(history.branch().id), request.b);
    if (!a || !b)
        return (a ? b : a).error();
    protocol::CompareTicks within = request;
    within.a = std::clamp(request.a, a->start.tick(), std::max(a->end, b->end));
    within.b = std::clamp(request.b, b->start.tick(), std::max(a->end, b->end));
    return {[a = *std::move(a), b = *std::move(b), within](const Reply& reply) -> Result<protocol::ComparisonAnswer> {
        const auto played = playEachTo({{a, within.a}, {b, within.b}}, reply);
        if (!played)
            return played.error();
        return compareStates(played->front().world(), played->back().world(), within, reply.ended());
    }};
}

} // namespace steading::session
