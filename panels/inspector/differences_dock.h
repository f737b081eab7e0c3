// Lists every field that differs between two ticks. They follow the shared time range.
#pragma once

#include "panels/dock/panel.h"

#include <QCoreApplication>

class QLabel;

namespace steading {

class RowModel;
class TickField;

class DifferencesPanel : public Panel {
    Q_DECLARE_TR_FUNCTIONS(DifferencesPanel)

public:
    explicit DifferencesPanel(PanelContext& context);

private:
    void present(const protocol::Frame& frame) override;
    void compare();
    void showDifferences(const protocol::ComparisonAnswer& answer);
    void say(const QString& text, theme::Role role);
    static QString summaryOf(const protocol::ComparisonAnswer& answer);

    TickField* m_a;
    TickField* m_b;
    QLabel* m_status;
    RowModel* m_rows;
    PendingRequest m_comparison;
};

} // namespace steading
