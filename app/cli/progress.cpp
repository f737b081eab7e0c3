#include "app/cli/progress.h"

#include "game/platform/interrupt.h"
#include "game/platform/this_process.h"

#include <fmt/format.h>

#include <cstdio>
#include <utility>

namespace steading::cli {

using namespace std::chrono_literals;
using Clock = std::chrono::steady_clock;

Progress::Progress(std::int64_t total, std::string unit)
    : m_total(total), m_unit(std::move(unit)), m_onTerminal(standardErrorIsATerminal()), m_due(Clock::now() + 500ms)
{
}

Progress::~Progress()
{
    clear();
}

void Progress::clear()
{
    if (std::exchange(m_shown, false))
        std::fputs("\r\033[K", stderr);
}

void Progress::show(std::int64_t done)
{
    show(done, m_total);
}

void Progress::show(std::int64_t done, std::int64_t total, std::string_view remark)
{
    if (interrupted())
        m_stop.request_stop();
    if (!m_onTerminal || total <= 0 || Clock::now() < m_due)
        return;
    // fmt::print would throw once the terminal has been closed.
    std::fputs(fmt::format("\r{:3} %  {} of {} {}{}\033[K", done * 100 / total, done, total, m_unit, remark).c_str(),
               stderr);
    m_shown = true;
    m_due = Clock::now() + 100ms;
}

} // namespace steading::cli
