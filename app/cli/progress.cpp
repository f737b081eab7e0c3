#include "app/cli/progress.h"

#include "game/platform/this_process.h"

#include <fmt/format.h>

#include <cstdio>

namespace steading::cli {

using namespace std::chrono_literals;
using Clock = std::chrono::steady_clock;

Progress::Progress(std::int64_t total, std::string unit)
    : m_total(total), m_unit(std::move(unit)), m_onTerminal(standardErrorIsATerminal()), m_due(Clock::now() + 500ms)
{
}

Progress::~Progress()
{
    if (m_shown)
        std::fputs("\r\033[K", stderr);
}

void Progress::show(std::int64_t done)
{
    if (!m_onTerminal || m_total <= 0 || Clock::now() < m_due)
        return;
    // fmt::print would throw once the terminal has been closed.
    std::fputs(fmt::format("\r{:3} %  {} of {} {}\033[K", done * 100 / m_total, done, m_total, m_unit).c_str(), stderr);
    m_shown = true;
    m_due = Clock::now() + 100ms;
}

} // namespace steading::cli
