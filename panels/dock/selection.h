// What the user has picked, which the view and every panel share: one subject, with a way back, and one range of time.
#pragma once

#include "game/base/time.h"
#include "game/scene/entity_ref.h"

#include <QObject>

#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace steading {

/// Nothing, something on the map, or a path into the state such as "citizens[3]".
using Subject = std::variant<std::monostate, EntityRef, std::string>;

class Selection : public QObject {
    Q_OBJECT

public:
    [[nodiscard]] const Subject& subject() const { return m_subject; }
    [[nodiscard]] bool empty() const { return std::holds_alternative<std::monostate>(m_subject); }

    /// None unless the subject is something on the map.
    [[nodiscard]] EntityRef entity() const
    {
        const auto* onMap = std::get_if<EntityRef>(&m_subject);
        return onMap != nullptr ? *onMap : EntityRef{};
    }

    void select(Subject subject);
    /// Keeps the way back.
    void clear() { select({}); }
    /// Forgets the way back too, for when another game starts.
    void reset();

    [[nodiscard]] bool canGoBack() const { return !m_back.empty(); }
    [[nodiscard]] bool canGoForward() const { return !m_forward.empty(); }
    void goBack() { travel(m_back, m_forward); }
    void goForward() { travel(m_forward, m_back); }

signals:
    void changed();

private:
    void travel(std::vector<Subject>& from, std::vector<Subject>& to);

    Subject m_subject;
    std::vector<Subject> m_back;
    std::vector<Subject> m_forward;
};

struct TickSpan {
    Tick from{};
    Tick to{};

    bool operator==(const TickSpan&) const = default;
};

/// The ticks dragged out on a graph or on the timeline.
class TimeRange : public QObject {
    Q_OBJECT

public:
    [[nodiscard]] const std::optional<TickSpan>& span() const { return m_span; }
    /// The ends may come in either order.
    void select(Tick a, Tick b);
    void clear();

signals:
    void changed();

private:
    std::optional<TickSpan> m_span;
};

} // namespace steading
