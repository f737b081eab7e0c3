// One whole `steading bench`: its runs, its files, its output and its exit status.
#pragma once

#include "app/cli/bench/bench_options.h"

namespace steading::cli {

play::ExitStatus bench(const BenchOptions& options);

} // namespace steading::cli
