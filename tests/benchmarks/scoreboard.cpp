#include "tests/benchmarks/scoreboard.h"

#include <fmt/format.h>

#include <cmath>
#include <utility>

namespace steading::benchmarks {

Scoreboard::Scoreboard(std::function<void(std::string_view)> print) : m_print(std::move(print))
{
    printRow("What", "Measured", "Target");
    m_print("|---|---:|---|\n");
}

void Scoreboard::report(std::string_view what, double figure, std::string_view unit)
{
    judge(what, figure, unit, true, "");
}

void Scoreboard::atMost(std::string_view what, double figure, double most, std::string_view unit)
{
    judge(what, figure, unit, figure <= most, fmt::format("at most {}", most));
}

void Scoreboard::atLeast(std::string_view what, double figure, double least, std::string_view unit)
{
    judge(what, figure, unit, figure >= least, fmt::format("at least {}", least));
}

int Scoreboard::finish() const
{
    m_print(m_misses == 0 ? "\nEvery target was met.\n" : fmt::format("\nMISSED: {}\n", m_misses));
    return m_misses == 0 ? 0 : 1;
}

void Scoreboard::judge(std::string_view what, double figure, std::string_view unit, bool met, std::string_view target)
{
    const bool measured = std::isfinite(figure);
    const bool missed = !measured || !met;
    const int decimals = std::abs(figure) < 10 ? 2 : std::abs(figure) < 100 ? 1 : 0;
    m_misses += missed ? 1 : 0;
    printRow(what, measured ? fmt::format("{:.{}f}{}", figure, decimals, unit) : "not measured",
             fmt::format("{}{}", missed ? "MISSED " : "", target));
}

void Scoreboard::printRow(std::string_view what, std::string_view measured, std::string_view target) const
{
    m_print(fmt::format("| {:<66} | {:>16} | {:<26} |\n", what, measured, target));
}

} // namespace steading::benchmarks
