#include "panels/dock/panel.h"

#include <QDockWidget>

#include <algorithm>
#include <ctime>
#include <map>
#include <utility>

namespace steading {
namespace {

/// How long the answer to a click may take to come back in a frame.
constexpr auto responseTime = std::chrono::milliseconds(700);

/// Processor time, so that a dock is not charged for time in which another program runs.
DockTimeBudget::Duration threadTime()
{
    timespec now{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return std::chrono::seconds(now.tv_sec) + std::chrono::nanoseconds(now.tv_nsec);
}

/// The profiler keeps a site's address for good, so these outlive their panels.
profile::Site& siteNamed(const char* name, const std::source_location& where)
{
    static std::map<std::string_view, profile::Site> sites;
    const auto [entry, isNew] = sites.try_emplace(name);
    profile::Site& site = entry->second;
    if (isNew) {
        site.name = name;
        site.file = where.file_name();
        site.line = static_cast<int>(where.line());
    }
    return site;
}

} // namespace

Panel::TimedScope::TimedScope(Panel& panel) : m_panel(panel), m_zone(panel.m_site), m_began(threadTime()) {}

Panel::TimedScope::~TimedScope()
{
    if (m_panel.inDock()) {
        m_panel.m_context.m_timeBudget.spend(threadTime() - m_began);
    }
}

Panel::Panel(PanelContext& context, const char* zoneName, std::source_location where)
    : m_context(context), m_site(siteNamed(zoneName, where))
{
    m_context.m_panels.push_back(this);
    m_due.setSingleShot(true);
    connect(&m_due, &QTimer::timeout, this, &Panel::presentNow);
}

Panel::~Panel()
{
    std::erase(m_context.m_panels, this);
}

void Panel::send(protocol::Request request) const
{
    expectResponse();
    m_context.send(std::move(request));
}

void Panel::expectResponse() const
{
    m_urgentUntil = std::chrono::steady_clock::now() + responseTime;
}

void Panel::refresh()
{
    expectResponse();
    presentSoon();
}

void Panel::presentSoon()
{
    if (!m_shown || m_due.isActive()) {
        return;
    }
    const auto wait = m_presentedAt + m_interval - std::chrono::steady_clock::now();
    m_due.start(std::max(std::chrono::ceil<std::chrono::milliseconds>(wait), std::chrono::milliseconds::zero()));
}

void Panel::follow()
{
    m_behindSince = m_behindSince.value_or(std::chrono::steady_clock::now());
    if (!inDock() || !m_context.m_drawing.isActive() || std::chrono::steady_clock::now() < m_urgentUntil) {
        presentSoon();
    }
}

std::chrono::nanoseconds Panel::staleFor() const
{
    return m_shown && m_behindSince ? std::chrono::steady_clock::now() - *m_behindSince : std::chrono::nanoseconds();
}

bool Panel::inDock() const
{
    return qobject_cast<const QDockWidget*>(parent()) != nullptr;
}

void Panel::setInterval(std::chrono::milliseconds interval)
{
    if (std::exchange(m_interval, interval) > interval && m_due.isActive()) {
        m_due.stop();
        presentSoon();
    }
}

void Panel::presentNow()
{
    m_due.stop();
    // A copy, so that the frame lives on if presenting leads to a newer one being published.
    if (const auto frame = m_context.frame(); frame && m_shown) {
        m_presentedAt = std::chrono::steady_clock::now();
        m_behindSince.reset();
        const TimedScope timed(*this);
        present(*frame);
    }
}

void Panel::setCovered(bool covered)
{
    m_covered = covered;
    updateShown();
}

void Panel::showEvent(QShowEvent* /*event*/)
{
    m_onScreen = true;
    updateShown();
}

void Panel::hideEvent(QHideEvent* /*event*/)
{
    m_onScreen = false;
    updateShown();
}

void Panel::updateShown()
{
    m_shown = m_onScreen && !m_covered;
    m_context.updateSubscriptions();
    refresh();
}

} // namespace steading
