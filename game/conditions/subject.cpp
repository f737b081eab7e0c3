#include "game/conditions/subject.h"

#include "game/history/history.h"

namespace steading::conditions {

Subject::Subject(const history::History& played, std::optional<Tick> scenarioDeadline)
    : world(&played.world()), history(&played), deadline(scenarioDeadline)
{
}

} // namespace steading::conditions
