#include "panels/dock/selection.h"

#include <algorithm>
#include <utility>

namespace steading {
namespace {

constexpr std::size_t longestWayBack = 100;

} // namespace

void Selection::select(Subject subject)
{
    if (subject == m_subject) {
        return;
    }
    if (!empty()) {
        m_back.push_back(std::move(m_subject));
    }
    if (m_back.size() > longestWayBack) {
        m_back.erase(m_back.begin());
    }
    m_forward.clear();
    m_subject = std::move(subject);
    emit changed();
}

void Selection::reset()
{
    m_subject = {};
    m_back.clear();
    m_forward.clear();
    emit changed();
}

void Selection::travel(std::vector<Subject>& from, std::vector<Subject>& to)
{
    if (from.empty()) {
        return;
    }
    if (!empty()) {
        to.push_back(std::move(m_subject));
    }
    m_subject = std::move(from.back());
    from.pop_back();
    emit changed();
}

void TimeRange::select(Tick a, Tick b)
{
    const TickSpan span{std::min(a, b), std::max(a, b)};
    if (m_span != span) {
        m_span = span;
        emit changed();
    }
}

void TimeRange::clear()
{
    if (m_span) {
        m_span.reset();
        emit changed();
    }
}

} // namespace steading
