// Who changed this? A field's changes, from the last one backwards, each with its maker and the line that wrote it.
#include "panels/dock/dock.h"
#include "panels/dock/source_view.h"
#include "panels/dock/work_status.h"
#include "panels/inspector/path_field.h"
#include "panels/models/row_model.h"
#include "panels/theme/controls.h"
#include "panels/words/text.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QCoreApplication>
#include <QHeaderView>
#include <QLineEdit>
#include <QStackedWidget>
#include <QToolButton>
#include <QTreeView>

namespace steading {
namespace {

using protocol::Write;

class WhyPanel : public Panel {
    Q_DECLARE_TR_FUNCTIONS(WhyPanel)

public:
    explicit WhyPanel(PanelContext& context) : Panel(context, "why panel")
    {
        m_path->setObjectName(QStringLiteral("whyPath"));
        m_earlier->setToolTip(tr("Find the change before the earliest one that is listed"));
        m_table->setObjectName(QStringLiteral("writes"));
        m_table->setModel(m_rows);
        m_table->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
        m_calls->setAccessibleName(tr("The calls that were under way"));
        m_calls->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        auto* code = new QWidget;
        QVBoxLayout* codeColumn = makeColumn(code);
        codeColumn->addWidget(m_calls);
        codeColumn->addWidget(m_source, 1);
        m_pages->addWidget(m_table);
        m_pages->addWidget(code);

        QVBoxLayout* column = makeColumn(this);
        column->addLayout(makeRow({m_path, m_earlier, m_goThere, m_showCode}));
        column->addWidget(m_pages, 1);
        column->addWidget(m_status);

        connect(m_table, &QTreeView::activated, this, [this] { goThere(); });
        connect(m_table->selectionModel(), &QItemSelectionModel::currentRowChanged, this, [this] { showChosen(); });
        connect(m_calls, &QComboBox::activated, this, [this] { showCall(); });
        connect(m_status, &WorkStatus::givenUp, this, [this] { offerActions(); });
        connect(&context, &PanelContext::whyAsked, this, [this](const QString& path) {
            emit this->context().reveal(QStringLiteral("why"));
            beginWith(path);
        });
        connect(&context, &PanelContext::branchChanged, this, [this] { forget(); });
        offerActions();
    }

private:
    enum Column : std::uint8_t { When, Change, Maker, Code };

    void present(const protocol::Frame& /*frame*/) override {}

    void forget()
    {
        m_status->clear();
        m_writes.clear();
        m_reachedTheStart = false;
        m_showCode->setChecked(false);
        m_pages->setCurrentWidget(m_table);
        showRows();
    }

    void beginWith(const QString& path)
    {
        forget();
        m_asked = path;
        m_path->setPlaceholderText(path);
        m_path->setToolTip(plainToolTip(path));
        lookBack();
    }

    void lookBack()
    {
        const std::optional<Tick> before = m_writes.empty() ? std::nullopt : std::optional(m_writes.back().tick);
        m_status->ask(tr("Playing the past again…"), protocol::AskWhy{m_asked.toStdString(), before},
                      [this, known = m_writes.size()](const protocol::WhyAnswer& answer) { take(answer, known); });
        offerActions();
    }

    void take(const protocol::WhyAnswer& answer, std::size_t known)
    {
        const bool isNew = m_writes.size() == known;
        m_writes.resize(known);
        m_writes.insert(m_writes.end(), answer.writes.begin(), answer.writes.end());
        m_reachedTheStart = answer.writes.empty();
        showRows();
        if (!answer.error.empty()) {
            m_status->say(messageText(answer.error), theme::Role::Bad);
        } else if (m_reachedTheStart && known == 0 && !answer.wasThere) {
            m_status->say(tr("That path has led nowhere since tick %1.").arg(countText(answer.earliest)),
                          theme::Role::Warning);
        } else if (m_reachedTheStart) {
            m_status->say((known == 0 ? tr("It has not changed since tick %1.")
                                      : tr("Before that, it had not changed since tick %1."))
                              .arg(countText(answer.earliest)));
        } else if (isNew) {
            m_table->setCurrentIndex(m_rows->index(static_cast<int>(known), 0));
        } else {
            showChosen();
        }
    }

    void showRows()
    {
        m_rows->setRows(m_writes.size(), [writes = m_writes](std::size_t row, int column) {
            return cell(writes[row], static_cast<Column>(column));
        });
        offerActions();
    }

    static QString stepText(const std::optional<std::string>& before, const std::optional<std::string>& after)
    {
        const auto text = [](const std::optional<std::string>& value) {
            return value ? toQString(*value) : tr("not there");
        };
        return text(before) + QStringLiteral(" → ") + text(after);
    }

    static QString makerText(const Write& write)
    {
        const QString who = write.actor == "order"   ? tr("an order")
                            : write.actor == "town"  ? tr("the town")
                            : write.actor == "world" ? tr("the world")
                                                     : toQString(write.actor);
        return write.job.empty() ? who : QStringLiteral("%1: %2").arg(who, toQString(write.job));
    }

    static QString callText(const protocol::CodeLine& call)
    {
        return QStringLiteral("%1, %2:%3").arg(toQString(call.function), toQString(call.file)).arg(call.line);
    }

    static TableCell cell(const Write& write, Column column)
    {
        QStringList details;
        switch (column) {
        case When:
            return {countText(write.tick)};
        case Change:
            for (const reflect::Difference& field : write.fields) {
                details << toQString(field.path) + QStringLiteral(": ") + stepText(field.a, field.b);
            }
            return {details.isEmpty() ? stepText(write.before, write.after)
                                      : tr("%n fields", nullptr, static_cast<int>(details.size())),
                    theme::Role::Accent,
                    {},
                    details.join(u'\n')};
        case Maker:
            return {makerText(write), write.entity ? theme::Role::Link : theme::Role::Text};
        case Code:
            break;
        }
        for (const protocol::CodeLine& call : write.calls) {
            details << callText(call);
        }
        return {write.calls.empty() ? QString() : toQString(write.calls.front().function),
                theme::Role::Muted,
                {},
                details.join(u'\n')};
    }

    [[nodiscard]] const Write* chosen() const
    {
        const auto row = static_cast<std::size_t>(m_table->currentIndex().row());
        return row < m_writes.size() ? &m_writes[row] : nullptr;
    }

    void showChosen()
    {
        offerActions();
        const Write* write = chosen();
        m_calls->clear();
        if (write == nullptr) {
            return;
        }
        QStringList zones;
        QStringList functions;
        for (const std::string& zone : write->zones) {
            zones << phaseText(zone);
        }
        for (const protocol::CodeLine& call : write->calls) {
            m_calls->addItem(callText(call));
            functions << toQString(call.function);
        }
        if (!m_status->working()) {
            const QString phase = zones.join(QStringLiteral(" › "));
            m_status->say(functions.isEmpty()
                              ? tr("In phase %1.").arg(phase)
                              : tr("In phase %1, by %2.").arg(phase, functions.mid(0, 4).join(QStringLiteral(" ‹ "))),
                          theme::Role::Text);
        }
        showCall();
    }

    void showCall()
    {
        const auto index = static_cast<std::size_t>(m_calls->currentIndex());
        if (const Write* write = chosen(); write != nullptr && index < write->calls.size()) {
            const protocol::CodeLine& call = write->calls[index];
            m_source->showFile(toQString(call.file), call.line, {{call.line, {QStringLiteral("▶"), 1}}});
        } else {
            m_source->showHint(m_status->working() ? tr("Stepping through the code…") : tr("The line was not found."));
        }
    }

    /// To just before it, so that one step forward makes it.
    void goThere()
    {
        if (const Write* write = chosen()) {
            send(protocol::Seek{write->tick});
            if (write->entity) {
                context().selection().select(write->entity);
            }
        }
    }

    void offerActions()
    {
        m_earlier->setEnabled(!m_asked.isEmpty() && !m_reachedTheStart && !m_status->working());
        m_goThere->setEnabled(chosen() != nullptr);
        m_showCode->setEnabled(chosen() != nullptr);
    }

    QString m_asked;
    std::vector<Write> m_writes; ///< The latest first.
    bool m_reachedTheStart = false;

    QLineEdit* m_path = makePathField(context(), tr("A path"), [this](const QString& path) { beginWith(path); });
    QToolButton* m_earlier = makeTextButton("step_back", tr("Earlier"), [this] { lookBack(); });
    QToolButton* m_goThere = makeButton("target", tr("Go to just before this change"), [this] { goThere(); });
    QToolButton* m_showCode = makeToggle("console", tr("Show the code that wrote it"),
                                         [this](bool on) { m_pages->setCurrentIndex(on ? 1 : 0); });
    QStackedWidget* m_pages = new QStackedWidget;
    QTreeView* m_table =
        makeTable(tr("Choose a field in the inspector and press “Who changed this?”, or type a path above."));
    RowModel* m_rows = new RowModel({{tr("Tick"), Qt::AlignRight}, {tr("Change")}, {tr("By")}, {tr("Function")}}, this);
    QComboBox* m_calls = new QComboBox;
    SourceView* m_source = new SourceView;
    WorkStatus* m_status = new WorkStatus(context());
};

} // namespace

Dock whyDock(const DockServices& services)
{
    return {.id = QStringLiteral("why"),
            .title = WhyPanel::tr("Who changed this?"),
            .icon = "search",
            .position = {Layout::Test, 36, DockArea::SideBottom},
            .panel = new WhyPanel(services.context)};
}

} // namespace steading
