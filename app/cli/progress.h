// One line of progress on standard error. It appears only on a terminal, and only once the work has proved long.
#pragma once

#include <chrono>
#include <cstdint>
#include <stop_token>
#include <string>

namespace steading::cli {

class Progress {
public:
    /// `unit` is what is counted, in the plural.
    Progress(std::int64_t total, std::string unit);
    ~Progress();
    Progress(const Progress&) = delete;
    Progress& operator=(const Progress&) = delete;

    void show(std::int64_t done);
    /// With a total that has only now become known, and a few words to follow.
    void show(std::int64_t done, std::int64_t total, std::string_view remark = {});
    /// Takes the line away, so that another can be printed.
    void clear();

    /// Is stopped by the first `show` after an interrupt.
    std::stop_token stopToken() const { return m_stop.get_token(); }

private:
    std::int64_t m_total;
    std::string m_unit;
    bool m_onTerminal;
    bool m_shown = false;
    std::chrono::steady_clock::time_point m_due;
    std::stop_source m_stop;
};

} // namespace steading::cli
