// Branches, to return to, compare, name and delete; and bookmarks.
#include "panels/dock/dock.h"
#include "panels/models/row_model.h"
#include "panels/theme/controls.h"
#include "panels/theme/icons.h"
#include "panels/timeline/log_panel.h"
#include "panels/words/text.h"
#include "panels/words/words.h"

#include <QBoxLayout>
#include <QCoreApplication>
#include <QLabel>
#include <QLineEdit>
#include <QToolButton>
#include <QTreeView>

namespace steading {
namespace {

using theme::Role;

/// Branches come first in the list, then the current branch's bookmarks.
class BranchesPanel : public LogPanel {
    Q_DECLARE_TR_FUNCTIONS(BranchesPanel)

public:
    explicit BranchesPanel(PanelContext& context) : LogPanel(context, "branches panel")
    {
        m_table->setModel(m_rows);
        fitColumnsToTitles(*m_table, QStringLiteral("888,888"));
        m_name->setToolTip(tr("Name the branch, or write a note on the bookmark"));
        m_keyframes->setWordWrap(true);
        m_keyframes->setFont(theme::numberFont(theme::smallText));
        m_keyframes->setContentsMargins(8, 2, 8, 2);
        QVBoxLayout* column = makeColumn(this);
        column->addLayout(makeRow({m_goThere, m_compare, m_name, m_delete}));
        column->addWidget(m_table);
        column->addWidget(m_keyframes);
        connect(m_table, &QTreeView::activated, this, [this] { goThere(); });
        connect(m_name, &QLineEdit::returnPressed, this, [this] { rename(); });
        connect(m_table->selectionModel(), &QItemSelectionModel::selectionChanged, this, [this] { refresh(); });
    }

private:
    void presentLog() override
    {
        m_rows->setRows(report().branches.size() + report().bookmarks.size(),
                        [branches = report().branches, marks = report().bookmarks,
                         current = report().branch](std::size_t row, int column) {
                            return row < branches.size() ? cell(branches[row], current, column)
                                                         : cell(marks[row - branches.size()], column);
                        });
        const protocol::BranchRow* branch = chosenBranch();
        const bool elsewhere = chosenRow(*m_table) && (branch == nullptr || branch->id != report().branch);
        m_goThere->setEnabled(elsewhere);
        m_compare->setEnabled(elsewhere && branch != nullptr);
        m_delete->setEnabled(elsewhere);
        m_name->setEnabled(chosenRow(*m_table).has_value());
        m_keyframes->setText(tr("%n keyframes take %1 of %2", nullptr, static_cast<int>(report().keyframes.size()))
                                 .arg(bytesText(static_cast<std::int64_t>(report().keyframeBytes)),
                                      bytesText(static_cast<std::int64_t>(report().keyframeBudget))));
    }

    static TableCell cell(const protocol::BranchRow& branch, std::uint32_t current, int column)
    {
        if (column > 0) {
            return {countText(column == 1 ? branch.fork : branch.end), Role::Muted};
        }
        const Role role = branch.id == current ? Role::Accent : Role::Text;
        return {branchText(branch), role, theme::icon(branch.id == current ? "play" : "branch", role)};
    }

    static TableCell cell(const protocol::BookmarkRow& mark, int column)
    {
        if (column > 0) {
            return {column == 1 ? countText(mark.tick) : QString(), Role::Muted};
        }
        return {toQString(mark.name), Role::Text, theme::icon("bookmark", Role::Link)};
    }

    [[nodiscard]] const protocol::BranchRow* chosenBranch() const
    {
        const auto row = chosenRow(*m_table);
        return row && *row < report().branches.size() ? &report().branches[*row] : nullptr;
    }

    void goThere()
    {
        if (const protocol::BranchRow* branch = chosenBranch()) {
            send(protocol::SwitchBranch{branch->id});
        } else if (const auto row = chosenRow(*m_table)) {
            send(protocol::Seek{report().bookmarks[*row - report().branches.size()].tick});
        }
    }

    void compare()
    {
        if (const protocol::BranchRow* branch = chosenBranch()) {
            context().compareWith(branch->id);
            emit context().reveal(QStringLiteral("branchComparison"));
        }
    }

    void rename()
    {
        if (const protocol::BranchRow* branch = chosenBranch()) {
            send(protocol::RenameBranch{branch->id, m_name->text().toStdString()});
        } else if (const auto row = chosenRow(*m_table)) {
            send(protocol::EditBookmark{static_cast<std::uint32_t>(*row - report().branches.size()),
                                        m_name->text().toStdString()});
        }
        m_name->clear();
    }

    void remove()
    {
        if (const protocol::BranchRow* branch = chosenBranch()) {
            send(protocol::DeleteBranch{branch->id});
        } else if (const auto row = chosenRow(*m_table)) {
            send(protocol::DeleteBookmark{static_cast<std::uint32_t>(*row - report().branches.size())});
        }
        m_table->clearSelection();
    }

    QTreeView* m_table = makeTable(tr("An order given in the past starts a branch."));
    RowModel* m_rows =
        new RowModel({{tr("Branch or bookmark")}, {tr("From"), Qt::AlignRight}, {tr("To"), Qt::AlignRight}}, this);
    QLineEdit* m_name = makeField("edit", tr("Name or note"));
    QLabel* m_keyframes = makeLabel({}, Role::Muted);
    QToolButton* m_goThere = makeTextButton("rewind", tr("Go there"), [this] { goThere(); });
    QToolButton* m_compare = makeButton("scales", tr("Compare it with this branch"), [this] { compare(); });
    QToolButton* m_delete = makeButton("trash", tr("Delete it"), [this] { remove(); });
};

} // namespace

Dock branchesDock(const DockServices& services)
{
    return {.id = QStringLiteral("branches"),
            .title = BranchesPanel::tr("Branches"),
            .icon = "branch",
            .position = {Layout::Test, 80, DockArea::BottomRight},
            .panel = new BranchesPanel(services.context)};
}

} // namespace steading
