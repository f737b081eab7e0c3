// Finding a scenario, and judging a town by it. The window includes this, so the world's types are only named.
#pragma once

#include "game/base/result.h"
#include "game/protocol/goals.h"

namespace steading {
struct RuleText;
} // namespace steading

namespace steading::history {
class History;
struct Outcome;
} // namespace steading::history

namespace steading::goals {

struct Scenario;

/// The program's own, for a menu.
std::vector<protocol::ScenarioInfo> builtInScenarios();

/// With those of a mod, if they can be parsed.
std::vector<protocol::ScenarioInfo> scenariosWith(const std::vector<RuleText>& mod);

/// Among the program's own and a mod's. The error lists those that there are.
Result<Scenario> findScenario(const std::string& key, const std::vector<RuleText>& mod);

/// It is lost when a limit is passed, when nobody is left, or when the deadline finds an aim unmet. It is won when
/// every aim is met; if they are to be held, only at the deadline.
std::optional<history::Outcome> judge(const Scenario& scenario, const history::History& history);

} // namespace steading::goals
