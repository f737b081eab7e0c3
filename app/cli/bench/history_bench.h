// `steading bench-history`: what rewinding and saving cost, on whatever the options play.
#pragma once

#include "app/cli/subcommand.h"

namespace steading::cli {

ExitStatus benchHistory(play::PlayOptions options);

} // namespace steading::cli
