// Stays over the view, in every layout, for as long as the profiler's docks alter the picture. It says how, gives the
// legend of any false colours, and puts everything back at a click.
#pragma once

#include "panels/dock/plate.h"

#include <QCoreApplication>

class QLabel;

namespace steading {
class ViewLink;
}

namespace steading::desktop {

class DebugBanner : public Plate {
    Q_DECLARE_TR_FUNCTIONS(DebugBanner)

public:
    DebugBanner(PanelContext& context, ViewLink& view);

    [[nodiscard]] bool wanted() const;

private:
    void paintEvent(QPaintEvent* event) override;
    void present(const protocol::Frame& frame) override;
    [[nodiscard]] QStringList alterations() const;
    void showAlterations();
    [[nodiscard]] QString legendHtml() const;

    ViewLink& m_view;
    QLabel* m_alterations;
    QLabel* m_legend;
};

} // namespace steading::desktop
