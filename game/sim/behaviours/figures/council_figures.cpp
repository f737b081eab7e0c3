// The figures of what the council has decided.
#include "game/world/council/decisions.h"

namespace steading {

void registerCouncilFigures(Registry& registry)
{
    using Number = std::int64_t;
    using Of = const World&;
    auto& figures = registry.figures;
    figures.add("dilemmas", {[](Of world, std::size_t) -> Number { return world.state.town.council.answered; }});
    figures.add("festivals", {[](Of world, std::size_t) -> Number { return world.state.town.council.festivalsHeld; }});
    figures.add("charters", {[](Of world, std::size_t) {
                    return std::ranges::count_if(
                        world.state.town.council.charters.values,
                        [](const CharterChoice& choice) { return choice.taken != CharterKind{}; });
                }});
    figures.add("answer.", {[](Of world, std::size_t dilemma) -> Number {
                                return world.state.town.council.dilemmas.values.at(dilemma).answer;
                            },
                            [](const Rules& rules) { return rules.dilemmas.keys(); }});
    figures.add("charter.", {[](Of world, std::size_t charter) -> Number {
                                 return holdsCharter(world, CharterKind::of(charter)) ? 1 : 0;
                             },
                             [](const Rules& rules) { return rules.charters.keys(); }});
    figures.add("practice.", {[](Of world, std::size_t index) -> Number {
                                  const PracticeKind practice = PracticeKind::of(index);
                                  return practiceOf(world, (*world.rules)[practice].custom) == practice ? 1 : 0;
                              },
                              [](const Rules& rules) { return rules.practices.keys(); }});
}

} // namespace steading
