// Any values, each with what it was before its last change and the tick of that change.
#include "panels/dock/dock.h"
#include "panels/dock/work_status.h"
#include "panels/inspector/field_actions.h"
#include "panels/inspector/path_field.h"
#include "panels/models/row_model.h"
#include "panels/theme/controls.h"
#include "panels/theme/icons.h"
#include "panels/words/text.h"

#include <QBoxLayout>
#include <QCoreApplication>
#include <QHeaderView>
#include <QLineEdit>
#include <QMenu>
#include <QToolButton>
#include <QTreeView>

#include <algorithm>

namespace steading {
namespace {

using protocol::LastChange;
using protocol::WatchedValue;
using protocol::WatchReport;
using theme::Role;

class WatchPanel : public Panel {
    Q_DECLARE_TR_FUNCTIONS(WatchPanel)

public:
    explicit WatchPanel(PanelContext& context) : Panel(context, "watch panel")
    {
        m_table->setObjectName(QStringLiteral("watched"));
        m_table->setModel(m_rows);
        m_table->setTextElideMode(Qt::ElideMiddle);
        m_table->setContextMenuPolicy(Qt::CustomContextMenu);
        fitColumnsToTitles(*m_table, QStringLiteral("888,888"));
        m_actions->leaveOutWatching();
        m_remove->setShortcut(QKeySequence::Delete);
        m_remove->setShortcutContext(Qt::WidgetShortcut);
        m_table->addAction(m_remove);

        QLineEdit* field = makePathField(context, tr("A path or a figure"), [this](const QString& path) { add(path); });
        field->setObjectName(QStringLiteral("watchPath"));
        QVBoxLayout* column = makeColumn(this);
        column->addLayout(makeRow({field, m_actions, makeButton(*m_remove)}));
        column->addWidget(m_table, 1);
        column->addWidget(m_status);
        connectAll();
        offerActions();
    }

private:
    enum Column : std::uint8_t { Path, Now, Before, Changed };

    void connectAll()
    {
        connect(m_remove, &QAction::triggered, this, [this] { removeChosen(); });
        connect(m_table, &QTreeView::activated, this, [this] { goToChange(); });
        connect(m_table, &QTreeView::customContextMenuRequested, this, [this](QPoint at) { showMenu(at); });
        connect(m_table->selectionModel(), &QItemSelectionModel::currentRowChanged, this, [this] { offerActions(); });
        connect(m_status, &WorkStatus::givenUp, this, [this] { m_givenUp = true; });
        connect(&context(), &PanelContext::watchWanted, this, [this](const QString& path) {
            add(path);
            emit context().reveal(QStringLiteral("watch"));
        });
        connect(&context(), &PanelContext::branchChanged, this, [this] {
            m_changes.clear();
            lookAfresh();
        });
    }

    void subscribe(protocol::Subscriptions& reports) const override
    {
        if (!m_paths.empty()) {
            reports.add<WatchReport>({m_paths});
        }
    }

    void present(const protocol::Frame& frame) override
    {
        if (auto report = frame.reports.find<WatchReport>({m_paths}); report || m_paths.empty()) {
            m_report = std::move(report);
        }
        m_playing = !frame.play.paused;
        if (m_report && m_report != m_askedFor && !m_status->working() && !m_givenUp && !frame.play.seekProgress) {
            askForChanges();
        }
        m_rows->setRows(m_report ? m_report->values.size() : 0, [this, report = m_report](std::size_t row, int column) {
            return cell(report->values[row], report->tick, static_cast<Column>(column));
        });
        offerActions();
    }

    void askForChanges()
    {
        m_askedFor = m_report;
        m_status->ask({}, protocol::FindLastChanges{m_paths}, [this](const protocol::LastChanges& answer) {
            m_changes = answer.found;
            m_answeredFor = m_askedFor;
            m_status->say(messageText(answer.error), Role::Bad);
            m_playing ? follow() : refresh();
        });
    }

    void lookAfresh()
    {
        m_status->clear();
        m_askedFor.reset();
        m_givenUp = false;
        refresh();
    }

    /// While the game plays, the search is always a little behind. Otherwise nothing is shown that is not certain.
    [[nodiscard]] const LastChange* lastChangeOf(const std::string& path) const
    {
        const auto found = std::ranges::find(m_changes, path, &LastChange::path);
        const bool usable = m_answeredFor == m_report || (m_playing && !m_givenUp);
        return usable && found != m_changes.end() ? &*found : nullptr;
    }

    static TableCell valueCell(const std::optional<Message>& value, Role role)
    {
        return value ? TableCell{messageText(*value), role} : TableCell{tr("not there"), Role::Faint};
    }

    [[nodiscard]] TableCell cell(const WatchedValue& watched, Tick now, Column column) const
    {
        if (!watched.error.empty()) {
            return column == Path ? TableCell{toQString(watched.path), Role::Bad, theme::icon("warning", Role::Bad),
                                              messageText(watched.error)}
                                  : TableCell{};
        }
        const LastChange* last = lastChangeOf(watched.path);
        const bool justChanged = last != nullptr && last->change && last->change->tick + 1 >= now;
        if (column == Path) {
            return {toQString(watched.path)};
        }
        if (column == Now) {
            return valueCell(watched.value, justChanged ? Role::Accent : Role::Text);
        }
        if (last == nullptr) {
            return {QStringLiteral("…"), Role::Faint};
        }
        if (!last->change) {
            return {QStringLiteral("–"),
                    Role::Faint,
                    {},
                    tr("Unchanged since tick %1").arg(countText(last->unchangedSince))};
        }
        const Role role = m_answeredFor == m_report ? Role::Muted : Role::Faint;
        return column == Before ? valueCell(last->change->before, role)
                                : TableCell{countText(last->change->tick), role};
    }

    [[nodiscard]] const WatchedValue* chosen() const
    {
        const auto row = static_cast<std::size_t>(m_table->currentIndex().row());
        return m_report && row < m_report->values.size() ? &m_report->values[row] : nullptr;
    }

    void offerActions()
    {
        const WatchedValue* watched = chosen();
        const bool sound = watched != nullptr && watched->error.empty();
        m_actions->setField(sound ? toQString(watched->path) : QString(),
                            FieldActions::Plottable{sound && watched->plottable});
        m_remove->setEnabled(watched != nullptr);
        if (m_report && !m_status->working() && m_status->text().isEmpty()) {
            for (const WatchedValue& value : m_report->values) {
                if (!value.error.empty()) {
                    m_status->say(messageText(value.error), Role::Bad);
                }
            }
        }
    }

    void add(const QString& path)
    {
        if (std::ranges::count(m_paths, path.toStdString()) == 0) {
            m_paths.push_back(path.toStdString());
            resubscribe();
        }
        lookAfresh();
    }

    void removeChosen()
    {
        if (const WatchedValue* watched = chosen()) {
            std::erase(m_paths, watched->path);
            resubscribe();
            lookAfresh();
        }
    }

    /// To just before it, so that one step forward makes it.
    void goToChange()
    {
        if (const LastChange* last = chosen() != nullptr ? lastChangeOf(chosen()->path) : nullptr;
            last && last->change) {
            send(protocol::Seek{last->change->tick});
        }
    }

    void showMenu(QPoint at)
    {
        m_table->setCurrentIndex(m_table->indexAt(at));
        if (chosen() == nullptr) {
            return;
        }
        QMenu* menu = m_actions->makeMenu();
        menu->addSeparator();
        menu->addAction(theme::icon("rewind"), tr("Go to its last change"), [this] { goToChange(); });
        menu->addAction(m_remove);
        menu->popup(m_table->viewport()->mapToGlobal(at));
    }

    std::vector<std::string> m_paths;
    std::shared_ptr<const WatchReport> m_report;
    /// A report is new whenever the playhead has moved, so these tell what the changes were found for.
    std::shared_ptr<const WatchReport> m_askedFor;
    std::shared_ptr<const WatchReport> m_answeredFor;
    std::vector<LastChange> m_changes;
    bool m_playing = false;
    bool m_givenUp = false; ///< Until the list or the branch changes, no more is looked for.

    QTreeView* m_table = makeTable(tr("Choose a field in the inspector and press Watch, or type one above."));
    RowModel* m_rows = new RowModel(
        {{tr("Field")}, {tr("Now"), Qt::AlignRight}, {tr("Before"), Qt::AlignRight}, {tr("In tick"), Qt::AlignRight}},
        this);
    FieldActions* m_actions = new FieldActions(context());
    QAction* m_remove = new QAction(theme::icon("trash"), tr("Stop watching"), this);
    WorkStatus* m_status = new WorkStatus(context());
};

} // namespace

Dock watchDock(const DockServices& services)
{
    return {.id = QStringLiteral("watch"),
            .title = WatchPanel::tr("Watch list"),
            .icon = "eye",
            .position = {Layout::Test, 32, DockArea::SideBottom},
            .panel = new WatchPanel(services.context)};
}

} // namespace steading
