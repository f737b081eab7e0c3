#include "panels/inspector/inspector_dock.h"

#include "panels/dock/dock.h"
#include "panels/dock/work_status.h"
#include "panels/inspector/entity_list.h"
#include "panels/inspector/field_actions.h"
#include "panels/models/property_model.h"
#include "panels/theme/controls.h"
#include "panels/theme/elided_label.h"
#include "panels/theme/icons.h"
#include "panels/words/text.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QComboBox>
#include <QGuiApplication>
#include <QLineEdit>
#include <QMenu>
#include <QSplitter>
#include <QStyledItemDelegate>
#include <QToolButton>
#include <QTreeView>

namespace steading {
namespace {

using protocol::Direction;
using theme::Role;

/// Offers an enum's words, and leaves an open editor alone while the field goes on changing.
class FieldDelegate : public QStyledItemDelegate {
public:
    explicit FieldDelegate(PropertyModel* model) : QStyledItemDelegate(model), m_model(model) {}

    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem& /*option*/,
                          const QModelIndex& index) const override
    {
        const reflect::Property& field = m_model->propertyAt(index);
        if (field.choices.empty()) {
            auto* line = new QLineEdit(toQString(field.value.english()), parent);
            line->selectAll();
            return line;
        }
        auto* box = new QComboBox(parent);
        for (const std::string& choice : field.choices) {
            box->addItem(toQString(choice));
        }
        box->setCurrentText(toQString(field.value.english()));
        connect(box, &QComboBox::textActivated, m_model,
                [model = m_model, at = QPersistentModelIndex(index)](const QString& word) {
                    model->setData(at, word, Qt::EditRole);
                });
        return box;
    }

    void setEditorData(QWidget* /*editor*/, const QModelIndex& /*index*/) const override {}

    void setModelData(QWidget* editor, QAbstractItemModel* model, const QModelIndex& index) const override
    {
        // An editor that was only looked at must not write its stale value back.
        if (const auto* line = qobject_cast<QLineEdit*>(editor); line != nullptr && line->isModified()) {
            model->setData(index, line->text(), Qt::EditRole);
        }
    }

private:
    PropertyModel* m_model;
};

} // namespace

InspectorPanel::InspectorPanel(PanelContext& context)
    : Panel(context, "inspector panel"), m_model(new PropertyModel(this)),
      m_tree(makeTable(tr("Click anything in the valley, or pick it from the list, to see all its fields."))),
      m_list(new EntityList(context, [this] { resubscribe(); })), m_title(new ElidedLabel),
      m_status(new WorkStatus(context)), m_condition(makeField("flag", tr("Run until: hunger > 80"))),
      m_back(makeButton("back", tr("Back"), [&context] { context.selection().goBack(); })),
      m_forward(makeButton("forward", tr("Forward"), [&context] { context.selection().goForward(); })),
      m_lookAt(makeButton("target", tr("Show in the valley"),
                          [this, &context] {
                              if (m_report && m_report->position) {
                                  emit context.lookAt(m_report->position->x, m_report->position->y);
                              }
                          })),
      m_actions(new FieldActions(context))
{
    auto* splitter = new QSplitter(Qt::Vertical);
    splitter->addWidget(m_list);
    splitter->addWidget(makeFieldsPage());
    splitter->setSizes({110, 300});
    makeColumn(this)->addWidget(splitter);

    connectTree();
    connect(&context, &PanelContext::branchChanged, this, [this] { forgetStatus(); });
    connect(&context.selection(), &Selection::changed, this, [this] {
        forgetStatus();
        refresh();
    });
}

QWidget* InspectorPanel::makeFieldsPage()
{
    m_title->setObjectName(QStringLiteral("inspected"));
    m_title->setFont(theme::font(theme::normalText, QFont::DemiBold));
    m_tree->setObjectName(QStringLiteral("fields"));
    m_tree->setModel(m_model);
    m_tree->setItemDelegate(new FieldDelegate(m_model));
    m_tree->setRootIsDecorated(true);
    m_tree->setIndentation(14);
    m_tree->setColumnWidth(PropertyModel::nameColumn, 150);
    m_tree->setContextMenuPolicy(Qt::CustomContextMenu);

    QToolButton* wholeState =
        makeButton("map", tr("The whole state"), [this] { context().selection().select(std::string()); });
    QHBoxLayout* heading = makeRow({m_back, m_forward, m_title, m_actions, m_lookAt, wholeState});
    heading->setStretchFactor(m_title, 1);

    auto* page = new QWidget;
    QVBoxLayout* column = makeColumn(page);
    column->addLayout(heading);
    column->addWidget(m_tree, 1);
    column->addWidget(m_status);
    // It comes last, so that it stays under the pointer however long the status grows.
    column->addLayout(makeSearchRow());
    return page;
}

QLayout* InspectorPanel::makeSearchRow()
{
    m_condition->setObjectName(QStringLiteral("condition"));
    connect(m_condition, &QLineEdit::returnPressed, this, [this] { runUntil(Direction::Forward); });
    return makeRow({m_condition,
                    makeButton("to_start", tr("Run backward until then"), [this] { runUntil(Direction::Backward); }),
                    makeButton("to_end", tr("Run forward until then"), [this] { runUntil(Direction::Forward); })});
}

void InspectorPanel::connectTree()
{
    connect(m_tree, &QTreeView::customContextMenuRequested, this, &InspectorPanel::showFieldMenu);
    connect(m_tree, &QTreeView::clicked, this, [this](const QModelIndex& at) {
        const std::string link = m_model->propertyAt(at).link;
        if (at.column() == PropertyModel::valueColumn && !link.empty()) {
            context().selection().select(link);
        }
    });
    connect(m_tree->selectionModel(), &QItemSelectionModel::currentChanged, this, [this] {
        offerActions();
        if (!m_condition->isModified() || m_condition->text().isEmpty()) {
            m_condition->setText(toQString(currentField().path));
        }
    });
    connect(m_model, &PropertyModel::editWanted, this, &InspectorPanel::edit);
}

void InspectorPanel::offerActions()
{
    m_actions->setField(toQString(currentField().path), FieldActions::Plottable{currentField().number.has_value()});
}

void InspectorPanel::subscribe(protocol::Subscriptions& reports) const
{
    reports.add<protocol::InspectorReport>({context().selection().subject()});
    reports.add<protocol::EntityListReport>(m_list->wanted());
}

void InspectorPanel::present(const protocol::Frame& frame)
{
    if (auto report = frame.reports.find<protocol::InspectorReport>(); report != m_report) {
        m_report = std::move(report);
        presentReport();
    }
    m_list->present(frame.reports.find<protocol::EntityListReport>(), m_report ? m_report->path : std::string());
    offerActions();
    m_back->setEnabled(context().selection().canGoBack());
    m_forward->setEnabled(context().selection().canGoForward());
    m_lookAt->setEnabled(m_report && m_report->position);
}

void InspectorPanel::presentReport()
{
    // Until the game has heard of a first selection, its report is on nothing.
    if (!m_report || m_report->title.empty() || context().selection().empty()) {
        m_title->setWholeText({});
        m_model->setProperties({});
        return;
    }
    const QString name = m_report->title == m_report->path
                             ? toQString(m_report->path)
                             : nameText(m_report->title) + " · " + toQString(m_report->path);
    const QString heading = m_report->exists ? name : tr("Not there at this tick: %1").arg(name);
    m_title->setWholeText(heading);
    setTone(*m_title, m_report->exists ? Role::Text : Role::Warning);
    m_model->setProperties(m_report->properties);
}

void InspectorPanel::edit(const QString& path, const QString& value)
{
    m_edit =
        ask(protocol::EditField{path.toStdString(), value.toStdString()}, [this](const protocol::EditAnswer& answer) {
            if (answer.refusal.empty()) {
                say(tr("Set %1, as a logged order.").arg(toQString(answer.path)), Tone::Good);
            } else {
                say(tr("Refused: %1").arg(messageText(answer.refusal)), Tone::Bad);
            }
        });
}

void InspectorPanel::showFieldMenu(const QPoint& at)
{
    const QModelIndex index = m_tree->indexAt(at).siblingAtColumn(PropertyModel::valueColumn);
    const reflect::Property field = m_model->propertyAt(index);
    if (field.path.empty()) {
        return;
    }
    m_tree->setCurrentIndex(index);
    const auto untilItChanges = [this, field](Direction direction) {
        m_condition->setText(toQString(field.path));
        runUntil(direction);
    };
    QMenu* menu = m_actions->makeMenu();
    menu->addAction(theme::icon("copy"), tr("Copy value"),
                    [field] { QGuiApplication::clipboard()->setText(toQString(field.value.english())); });
    menu->addSeparator();
    menu->addAction(theme::icon("edit"), tr("Edit"), [this, row = QPersistentModelIndex(index)] { m_tree->edit(row); })
        ->setEnabled(field.editable);
    menu->addAction(theme::icon("to_start"), tr("Run back to its last change"),
                    [untilItChanges] { untilItChanges(Direction::Backward); });
    menu->addAction(theme::icon("to_end"), tr("Run on to its next change"),
                    [untilItChanges] { untilItChanges(Direction::Forward); });
    menu->popup(m_tree->viewport()->mapToGlobal(at));
}

void InspectorPanel::runUntil(Direction direction)
{
    std::string condition = m_condition->text().trimmed().toStdString();
    if (condition.empty()) {
        say(tr("Choose a field, or type a condition."), Tone::Bad);
        return;
    }
    // "hunger > 80" means the hunger of what is being inspected.
    const std::string firstWord = condition.substr(0, condition.find_first_of(" .[<>=!"));
    if (m_report && !m_report->path.empty() &&
        std::ranges::count(m_report->properties, firstWord, &reflect::Property::name) > 0) {
        condition = m_report->path + "." + condition;
    }
    m_status->ask(
        tr("Searching…"), protocol::RunUntil{condition, direction},
        [this](const protocol::SearchAnswer& answer) { say(findText(answer), answer.found ? Tone::Good : Tone::Bad); });
}

QString InspectorPanel::findText(const protocol::SearchAnswer& answer)
{
    if (!answer.found) {
        return answer.error.empty() ? tr("It was not found.") : messageText(answer.error);
    }
    const QString tick = countText(answer.tick);
    switch (answer.what) {
    case protocol::SearchFind::Onset:
        return tr("It holds from tick %1.").arg(tick);
    case protocol::SearchFind::LastHeld:
        return tr("It last holds at tick %1.").arg(tick);
    case protocol::SearchFind::Change:
        break;
    }
    return *answer.found > answer.tick ? tr("It changes in tick %1, which has just run.").arg(tick)
                                       : tr("It changes in tick %1, which runs next.").arg(tick);
}

void InspectorPanel::say(const QString& text, Tone tone)
{
    m_status->say(text, theme::roleOf(tone));
}

void InspectorPanel::forgetStatus()
{
    if (!m_status->working()) {
        m_status->clear();
    }
}

const reflect::Property& InspectorPanel::currentField() const
{
    return m_model->propertyAt(m_tree->currentIndex());
}

Dock inspectorDock(const DockServices& services)
{
    return {.id = QStringLiteral("inspector"),
            .title = InspectorPanel::tr("Inspector"),
            .icon = "search",
            .position = {Layout::Test, 10},
            .panel = new InspectorPanel(services.context)};
}

} // namespace steading
