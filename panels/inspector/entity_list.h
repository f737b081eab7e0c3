// The inspector's searchable list of everything in the state. The game does the filtering; this shows the result.
#pragma once

#include "game/protocol/testing/inspector.h"

#include <QCoreApplication>
#include <QHash>
#include <QWidget>

#include <functional>
#include <memory>

class QComboBox;
class QLabel;
class QLineEdit;
class QTreeView;

namespace steading {

class PanelContext;
class RowModel;

class EntityList : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(EntityList)

public:
    /// `onFilterChanged` is called when wanted() may have changed.
    EntityList(PanelContext& context, const std::function<void()>& onFilterChanged);

    [[nodiscard]] protocol::EntityListReport::Parameters wanted() const;
    void present(const std::shared_ptr<const protocol::EntityListReport>& report, const std::string& selectedPath);

private:
    void choose(int row);
    void presentTables();
    void learnTitles();

    PanelContext& m_context;
    QComboBox* m_tables;
    QLineEdit* m_filter;
    QLabel* m_status;
    QTreeView* m_table;
    RowModel* m_rows;
    std::shared_ptr<const protocol::EntityListReport> m_report;
    QHash<QString, QString> m_englishTitles; ///< The game filters by these, and the user types their translations.
    bool m_following = false;                // The current row is being moved to match the selection, not by the user.
};

} // namespace steading
