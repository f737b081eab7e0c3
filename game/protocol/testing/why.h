// Who changed this? The last change of a field, with whoever made it and the code that did.
#pragma once

#include "game/base/message.h"
#include "game/base/time.h"
#include "game/reflect/difference.h"
#include "game/scene/entity_ref.h"

#include <optional>
#include <string>
#include <vector>

namespace steading::protocol {

struct WhyAnswer;

/// Looks back from the start of a tick of the current branch, or else from the playhead. A newer request cancels an
/// older one.
struct AskWhy {
    using Answer = WhyAnswer;

    std::string path;
    std::optional<Tick> before;
};

struct CodeLine {
    std::string function;
    std::string file;
    int line = 0;
};

/// A value is missing while the path leads nowhere.
struct Write {
    Tick tick{};
    std::optional<std::string> before;
    std::optional<std::string> after;
    std::vector<std::string> zones; ///< From the phase inwards.
    std::string actor;              ///< A row's path, or "order", "town" or "world".
    EntityRef entity;
    std::string job;                         ///< Of an order, its line in a script.
    std::vector<reflect::Difference> fields; ///< That differ within a value that has several.
    std::vector<CodeLine> calls;             ///< Innermost first. Empty if they were not found.
};

/// Comes twice: without the calls, and then with them.
struct WhyAnswer {
    std::vector<Write> writes; ///< Of one tick, the last first. None if the field has not changed.
    Tick earliest{};           ///< As far back as can be looked.
    bool wasThere = false;     ///< Whether the path led anywhere then, if nothing changed it since.
    bool finished = false;
    Message error;
};

} // namespace steading::protocol
