// Begins a new cart route by having the player click its two stores. It follows the selection, so a store can be picked
// in the valley or from any list.
#pragma once

#include "game/protocol/reports/logistics/routes.h"
#include "panels/dock/panel_context.h"

#include <QCoreApplication>
#include <QWidget>

#include <functional>
#include <optional>

class QLabel;
class QToolButton;

namespace steading {

class RoutePicker : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(RoutePicker)

public:
    /// `onChange` asks for `present` to be called again.
    RoutePicker(PanelContext& context, std::function<void()> onChange);

    void subscribe(protocol::Subscriptions& reports) const;
    /// Gives the two ends, once, when the second has been picked.
    std::optional<protocol::RouteReport::Parameters> present(const protocol::Frame& frame);
    void cancel();

private:
    void begin();
    [[nodiscard]] QString prompt(const protocol::RouteEndReport& selected, const protocol::Catalogue& catalogue) const;

    PanelContext& m_context;
    std::function<void()> m_onChange;
    QToolButton* m_begin;
    QToolButton* m_cancel;
    QLabel* m_prompt;
    bool m_picking = false;
    std::optional<protocol::RouteEnd> m_from;
};

} // namespace steading
