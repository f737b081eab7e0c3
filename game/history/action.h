// What the log can hold: a command, an inspector's edit, or the start of an epoch. An edit lives here because it needs
// reflection, which the simulation may not use.
#pragma once

#include "game/history/position.h"
#include "game/orders/commands.h"
#include "game/orders/refusal.h"
#include "game/world/world.h"

namespace steading::history {

struct FieldEdit {
    std::string path;
    std::string value;
};
STEADING_DESCRIBE(FieldEdit, path, value);

/// It changes nothing by itself. Being in the log, it gives what follows other places than the older epoch had there.
struct NewEpoch {
    EpochId epoch;
};
STEADING_DESCRIBE(NewEpoch, epoch);

using Action = std::variant<Command, FieldEdit, NewEpoch>;

/// Why an action was not carried out.
struct ActionError {
    Message text;
    std::optional<Refusal> refusal; ///< For a command.
};

/// A refused action changes nothing. An edit is refused if it would break an invariant.
Result<void, ActionError> perform(World& world, const Action& action);

} // namespace steading::history
