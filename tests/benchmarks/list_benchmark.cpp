// Whether the lists stay quick with 100,000 rows, and what the other reports of the whole town cost there.
#include "tests/benchmarks/benchmark.h"

#include <fmt/format.h>

#include <filesystem>

namespace steading::benchmarks {

void benchmarkLists(const Options& options, Scoreboard& board)
{
    constexpr double frame = 1000.0 / 60;
    constexpr double unnoticed = 100; // as the answer to a click or a key
    const std::string program = std::filesystem::path(options.program).parent_path() / "tests" / "list_meter";
    const QString output = outputOf({QString::fromStdString(program)});
    const auto figure = [&](std::string_view name, std::string_view what) {
        return figureIn(output, QString::fromStdString(fmt::format("{} {}", name, what)));
    };
    for (const std::string_view list : {"citizens", "buildings"}) {
        board.atMost(fmt::format("list of {}: making the vast town's {} rows", list, figure(list, "rows")),
                     figure(list, "report"), frame, " ms");
        const auto label = [&](std::string_view what) { return fmt::format("100,000 {}: {}", list, what); };
        board.atMost(label("taking a new report, once a second"), figure(list, "refresh"), frame, " ms");
        board.atMost(label("showing the first"), figure(list, "opening"), unnoticed, " ms");
        board.atMost(label("the slowest sort"), figure(list, "sort"), unnoticed, " ms");
        board.atMost(label("the slowest letter of a search"), figure(list, "search"), unnoticed, " ms");
    }
    for (const std::string_view report : {"idle", "districts", "chains"})
        board.report(fmt::format("vast town: making the {} report", report), figure(report, "report"), " ms");
}

} // namespace steading::benchmarks
