// The table that the benchmarks print. It counts the targets that were missed, and a figure that could not be measured
// is a miss too.
#pragma once

#include <functional>
#include <string_view>

namespace steading::benchmarks {

class Scoreboard {
public:
    /// `print` is given each line as it comes, starting with the table's head.
    explicit Scoreboard(std::function<void(std::string_view)> print);

    /// NaN is a figure that could not be measured. The first has no target, but must still have been measured.
    void report(std::string_view what, double figure, std::string_view unit);
    void atMost(std::string_view what, double figure, double most, std::string_view unit);
    void atLeast(std::string_view what, double figure, double least, std::string_view unit);

    /// Prints how many were missed, and gives the exit status: 1 if any was.
    [[nodiscard]] int finish() const;

private:
    void judge(std::string_view what, double figure, std::string_view unit, bool met, std::string_view target);
    void printRow(std::string_view what, std::string_view measured, std::string_view target) const;

    std::function<void(std::string_view)> m_print;
    int m_misses = 0;
};

} // namespace steading::benchmarks
