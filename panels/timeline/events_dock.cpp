// What has happened, in words, with a search. Activating a row goes to its tick.
#include "game/base/enum_keys.h"
#include "panels/dock/dock.h"
#include "panels/models/row_model.h"
#include "panels/theme/controls.h"
#include "panels/theme/icons.h"
#include "panels/timeline/log_panel.h"
#include "panels/words/text.h"
#include "panels/words/words.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QCoreApplication>
#include <QLineEdit>
#include <QToolButton>
#include <QTreeView>

#include <algorithm>

namespace steading {
namespace {

using theme::Role;

class EventsPanel : public LogPanel {
    Q_DECLARE_TR_FUNCTIONS(EventsPanel)

public:
    explicit EventsPanel(PanelContext& context) : LogPanel(context, "events panel")
    {
        m_table->setModel(m_rows);
        m_table->setColumnWidth(0, 68);
        QVBoxLayout* column = makeColumn(this);
        m_kind->setAccessibleName(tr("Kind of event"));
        m_kind->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        m_kind->setMinimumContentsLength(10);
        m_kind->addItem(tr("Every kind"));
        for (const std::string& key : enumKeys<EventKind>()) {
            m_kind->addItem(keyText(key));
        }
        column->addLayout(
            makeRow({m_search, m_kind, m_ofSelection, makeButton("rewind", tr("Go there"), [this] { goThere(); })}));
        column->addWidget(m_table);
        connect(m_table, &QTreeView::activated, this, [this] { goThere(); });
        connect(m_search, &QLineEdit::textChanged, this, [this] { searchAgain(); });
        connect(m_kind, &QComboBox::currentIndexChanged, this, [this] { searchAgain(); });
        connect(&context.selection(), &Selection::changed, this, [this] { searchAgain(); });
    }

private:
    using Events = std::vector<protocol::EventRow>;

    void presentLog() override
    {
        const auto catalogue = context().frame()->catalogue;
        if (m_searched != report().events) {
            m_searched = report().events;
            m_found = search(*catalogue);
        }
        setLogRows(
            *m_table, *m_rows, m_found->size(), [this, events = m_found, catalogue](std::size_t row, int column) {
                const auto& [event, who] = (*events)[row];
                const Tick tick = event.tick;
                return column == 0
                           ? TableCell{countText(tick), roleAt(tick, Role::Muted)}
                           : TableCell{eventText(event, *catalogue, who), roleAt(tick, Role::Text), iconOf(event)};
            });
    }

    [[nodiscard]] std::shared_ptr<const Events> search(const protocol::Catalogue& catalogue) const
    {
        auto found = std::make_shared<Events>();
        const QString text = m_search->text();
        const int kind = m_kind->currentIndex() - 1;
        const bool ofSelection = m_ofSelection->isChecked();
        std::ranges::copy_if(*m_searched, std::back_inserter(*found), [&](const protocol::EventRow& row) {
            return (kind < 0 || kind == static_cast<int>(row.event.kind)) &&
                   (!ofSelection || isOfSelection(row.event)) &&
                   (text.isEmpty() || eventText(row.event, catalogue, row.who).contains(text, Qt::CaseInsensitive));
        });
        return found;
    }

    [[nodiscard]] bool isOfSelection(const Event& event) const
    {
        const EntityRef selected = context().selection().entity();
        return selected == EntityRef::of(EntityKind::Citizen, event.citizen) ||
               selected == EntityRef::of(EntityKind::Building, event.building);
    }

    void searchAgain()
    {
        m_searched.reset();
        refresh();
    }

    void goThere()
    {
        if (const auto row = chosenRow(*m_table)) {
            send(protocol::Seek{(*m_found)[*row].event.tick});
            context().pointOut((*m_found)[*row].event);
        }
    }

    QLineEdit* m_search = makeField("search", tr("Search, such as born or died"));
    QComboBox* m_kind = new QComboBox;
    QToolButton* m_ofSelection =
        makeToggle("target", tr("Only what is selected"), [this](bool /*on*/) { searchAgain(); });
    QTreeView* m_table = makeTable(tr("Births, deaths and finished buildings will be listed here."));
    RowModel* m_rows = new RowModel({{tr("Tick"), Qt::AlignRight}, {tr("Event")}}, this);
    std::shared_ptr<const Events> m_searched;
    std::shared_ptr<const Events> m_found;
};

} // namespace

Dock eventsDock(const DockServices& services)
{
    return {.id = QStringLiteral("events"),
            .title = EventsPanel::tr("Events"),
            .icon = "bell",
            .position = {Layout::Test, 50, DockArea::BottomRight},
            .panel = new EventsPanel(services.context)};
}

} // namespace steading
