// The script language: docs/scripts.md. A script is checked in full before any of it runs.
#pragma once

#include "game/base/message.h"
#include "game/history/history.h"
#include "game/protocol/testing/console.h"
#include "game/script/script_source.h"
#include "game/steward/strategy.h"

namespace steading::script {

namespace steps {

/// Kept as words, because a `load` before it may bring other rules.
struct Order {
    std::vector<std::string> words;
};
struct Undo {};
struct Redo {};
struct Steward {
    bool on = false;
    Strategy strategy = Strategy::Mixed;
};
struct Check {
    std::optional<bool> on; ///< Empty to check once.
};
struct CheckSaves {};
/// Conditions are kept as text for the same reason as orders.
struct Wait {
    Ticks ticks = 0;
    std::string until; ///< If there is a condition, it ends the wait, and must do so in time.
    Ticks waited = 0;
};
struct Seek {
    Tick tick;
};
struct TakeMark {
    std::string name;
};
struct Bookmark {
    std::string name;
};
struct Expect {
    std::string condition;
};
struct Always {
    std::string condition; ///< Empty to drop them all.
};
struct Print {
    std::string path;
};
struct Save {
    std::string file;
    history::Extent extent = history::Extent::AllBranches;
};
struct Load {
    std::string file;
};
struct Speed {
    std::int32_t speed = 1;
};
struct Screenshot {
    std::string file;
};
struct Help {};
struct Quit {};

} // namespace steps

using StepAction = std::variant<steps::Order, history::FieldEdit, steps::Undo, steps::Redo, steps::Steward,
                                steps::Check, steps::CheckSaves, steps::Wait, steps::Seek, steps::TakeMark,
                                steps::Bookmark, steps::Expect, steps::Always, steps::Print, steps::Save, steps::Load,
                                protocol::MoveCamera, steps::Speed, steps::Screenshot, steps::Help, steps::Quit>;

struct ScriptStep {
    int line = 0;
    bool tried = false; ///< A refusal does not end the script.
    StepAction action;
};

struct Script {
    std::string name;
    std::vector<ScriptStep> steps;
    std::vector<std::string> loaded; ///< The files that its run loads. A save over one must keep all that it holds.
};

/// Keys and names are checked against the world's rules. The error names the file, the line and the word.
Result<Script> parseScript(const ScriptSource& source, const World& world);

/// What may follow `wait`, such as "600" or "18 months".
Result<Ticks> parseLength(std::string_view text);

struct VerbHelp {
    std::string_view verb;
    std::string_view usage;
    MessageKey about;
};

/// Every verb, those of orders first.
std::vector<VerbHelp> scriptVerbs();

/// The words that could stand in place of a line's last, which may be unfinished or empty.
std::vector<std::string> completions(std::string_view line, const World& world);

/// The line that would do this. The start of an epoch has none.
std::string formatAction(const Rules& rules, const history::Action& action);

} // namespace steading::script
