// Every field of whatever is selected, live. Ids are links; a field can be edited, asked about, or run to its next or
// last change.
#pragma once

#include "panels/dock/panel.h"

#include <QCoreApplication>

#include <memory>

class QLayout;
class QLineEdit;
class QToolButton;
class QTreeView;

namespace steading {

class ElidedLabel;
class EntityList;
class FieldActions;
class PropertyModel;
class WorkStatus;

class InspectorPanel : public Panel {
    Q_DECLARE_TR_FUNCTIONS(InspectorPanel)

public:
    explicit InspectorPanel(PanelContext& context);

private:
    void subscribe(protocol::Subscriptions& reports) const override;
    void present(const protocol::Frame& frame) override;

    [[nodiscard]] QWidget* makeFieldsPage();
    [[nodiscard]] QLayout* makeSearchRow();
    void connectTree();
    void presentReport();
    void showFieldMenu(const QPoint& at);
    void edit(const QString& path, const QString& value);
    void runUntil(protocol::Direction direction);
    void say(const QString& text, Tone tone);
    void forgetStatus();
    void offerActions();
    [[nodiscard]] static QString findText(const protocol::SearchAnswer& answer);
    [[nodiscard]] const reflect::Property& currentField() const;

    PropertyModel* m_model;
    QTreeView* m_tree;
    EntityList* m_list;
    ElidedLabel* m_title;
    WorkStatus* m_status;
    QLineEdit* m_condition;
    QToolButton* m_back;
    QToolButton* m_forward;
    QToolButton* m_lookAt;
    FieldActions* m_actions;
    std::shared_ptr<const protocol::InspectorReport> m_report;
    PendingRequest m_edit;
};

} // namespace steading
