// How the town fared after one answer in a trial, marked where that is better or worse than after the others.
#pragma once

#include "game/protocol/answer_trial.h"

class QBoxLayout;

namespace steading::desktop {

/// Every answer's table has the same rows, so they line up side by side. One that was refused has none.
void addTrialTable(QBoxLayout& column, const protocol::AnswerTrial& trial, std::size_t answer);

} // namespace steading::desktop
