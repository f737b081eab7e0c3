#include "panels/models/panel.h"

#include "panels/models/words/mod_translator.h"

#include <QDockWidget>

#include <algorithm>
#include <ctime>
#include <map>
#include <utility>

namespace steading {
namespace {

using namespace std::chrono_literals;

/// How long the answer to a click may take to come back in a frame.
constexpr auto eagerness = 700ms;
/// However slow the frames and deep the debt, some dock is brought up to date this often.
constexpr auto longestSilence = 750ms;

/// Time in which another program has the processor is nobody's fault.
Allowance::Duration threadTime()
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

PanelContext::PanelContext(std::function<void(protocol::Request)> send) : m_send(std::move(send))
{
    connect(&m_selection, &Selection::changed, this, [this] { m_send(protocol::Inspect{m_selection.subject()}); });
    m_drawing.setSingleShot(true);
    m_drawing.setInterval(500ms);
    connect(&m_drawing, &QTimer::timeout, this, &PanelContext::catchUp);
}

void PanelContext::send(protocol::Request request) const
{
    m_send(std::move(request));
}

void PanelContext::publish(std::shared_ptr<const protocol::Frame> frame)
{
    if (frame->catalogue && (!m_frame || m_frame->catalogue != frame->catalogue)) {
        ModTranslator::install(*this, frame->catalogue);
    }
    m_frame = std::move(frame);
    for (Panel* panel : m_panels) {
        // A paused game changes only when somebody has acted, and they are waiting to see it.
        m_frame->play.paused ? panel->presentSoon() : panel->follow();
    }
    emit published(*m_frame);
}

void PanelContext::frameDrawn()
{
    m_drawing.start();
    m_allowance.earnAFrame();
    const auto now = std::chrono::steady_clock::now();
    Panel* longestWaiting = nullptr;
    for (Panel* panel : m_panels) {
        const bool due = panel->m_behindSince && panel->m_shown && panel->m_presentedAt + panel->m_interval <= now;
        if (due && (longestWaiting == nullptr || panel->m_presentedAt < longestWaiting->m_presentedAt)) {
            longestWaiting = panel;
        }
    }
    if (longestWaiting != nullptr && (m_allowance.inCredit() || now - m_lastTurnAt > longestSilence)) {
        m_lastTurnAt = now;
        longestWaiting->presentSoon();
    }
}

void PanelContext::catchUp()
{
    for (Panel* panel : m_panels) {
        if (panel->m_behindSince) {
            panel->presentSoon();
        }
    }
}

void PanelContext::deliver(const protocol::Message& message)
{
    // The window hears first, since a message may have it change the screen that the panels are on.
    emit received(message);
    for (Panel* panel : m_panels) {
        panel->receive(message);
    }
}

void PanelContext::pointOut(const Event& event)
{
    if (event.citizen) {
        m_selection.select(EntityRef::of(EntityKind::Citizen, event.citizen));
    } else if (event.building) {
        m_selection.select(EntityRef::of(EntityKind::Building, event.building));
    }
    if (event.cell != Cell{}) {
        emit lookAt(event.cell.x + 0.5, event.cell.y + 0.5);
    }
}

void PanelContext::presentNow()
{
    for (Panel* panel : m_panels) {
        panel->presentNow();
    }
}

void PanelContext::watchOverlay(protocol::MapOverlay overlay, Area area)
{
    const bool on = overlay != protocol::MapOverlay::None;
    m_viewWatch = {.town = on, .overlay = overlay, .overlayArea = on ? area : Area{}};
    updateWatch();
}

void PanelContext::updateWatch()
{
    protocol::Watch wanted = m_viewWatch;
    for (const Panel* panel : m_panels) {
        if (panel->m_shown) {
            panel->watch(wanted);
        }
    }
    if (wanted != m_watch) {
        m_watch = wanted;
        m_send(wanted);
    }
}

Panel::Charge::Charge(Panel& panel) : m_panel(panel), m_zone(panel.m_site), m_began(threadTime()) {}

Panel::Charge::~Charge()
{
    if (m_panel.inDock()) {
        m_panel.m_context.m_allowance.spend(threadTime() - m_began);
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
    m_eagerUntil = std::chrono::steady_clock::now() + eagerness;
    m_context.send(std::move(request));
}

void Panel::refresh()
{
    m_eagerUntil = std::chrono::steady_clock::now() + eagerness;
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
    if (!inDock() || !m_context.m_drawing.isActive() || std::chrono::steady_clock::now() < m_eagerUntil) {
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
        const Charge charge(*this);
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
    m_context.updateWatch();
    refresh();
}

} // namespace steading
