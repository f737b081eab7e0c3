// The files that are read without being named: those of a mod, and the saves that a journal goes on from.
#pragma once

#include "game/play/files/file_plan.h"
#include "game/protocol/files.h"

namespace steading::play {

bool isJournalName(std::string_view file);

/// A save, a replay or a journal.
void addGameInput(FilePlan& plan, const NamedFile& game);

/// What a founding reads.
void addStartInputs(FilePlan& plan, const protocol::StartOptions& start);

} // namespace steading::play
