// Past notices, where one can be found again and topics are muted. It reads the chronicle, so it holds what was muted
// or missed too, survives a load, and follows a rewind. Revealing "life" opens it on the events of whoever is selected.
#include "app/desktop/hud/notices/topics.h"
#include "panels/dock/dock.h"
#include "panels/models/row_model.h"
#include "panels/theme/controls.h"
#include "panels/words/words.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QCoreApplication>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QToolButton>
#include <QTreeView>

#include <algorithm>

namespace steading::desktop {
namespace {

using protocol::EventRow;
using theme::Role;

class PastNotices : public Panel {
    Q_DECLARE_TR_FUNCTIONS(PastNotices)

public:
    explicit PastNotices(PanelContext& context) : Panel(context, "notices panel")
    {
        m_topic->setAccessibleName(tr("Topic"));
        m_topic->addItem(tr("Every topic"));
        for (std::size_t i = 0; i < indexOf(Topic::Forecast); ++i) {
            m_topic->addItem(topicText(static_cast<Topic>(i)));
        }
        m_table->setObjectName(QStringLiteral("pastNotices"));
        m_table->setAccessibleName(tr("Past notices"));
        m_table->setModel(m_rows);
        m_table->header()->setStretchLastSection(false);
        m_table->header()->setSectionResizeMode(0, QHeaderView::Stretch);
        m_table->setColumnWidth(1, 134);
        QLabel* hint = makeLabel(tr("Choose a notice to go to its place, or a death to read its story."), Role::Muted);
        hint->setWordWrap(true);
        hint->setMargin(6);

        QVBoxLayout* column = makeColumn(this);
        column->addLayout(makeRow({m_search, makeMuteButton()}));
        column->addLayout(makeRow({m_topic, m_ofSelection, nullptr}));
        column->addWidget(m_table);
        column->addWidget(hint);
        connect(m_table, &QTreeView::clicked, this, &PastNotices::open);
        connect(m_table, &QTreeView::activated, this, &PastNotices::open);
        connect(m_search, &QLineEdit::textChanged, this, &PastNotices::searchAgain);
        connect(m_topic, &QComboBox::currentIndexChanged, this, &PastNotices::searchAgain);
        connect(&context.selection(), &Selection::changed, this, &PastNotices::searchAgain);
        connect(&context, &PanelContext::reveal, this, [this](const QString& id) {
            if (id == u"life") {
                m_ofSelection->setChecked(true);
                searchAgain();
                emit this->context().reveal(QStringLiteral("notices"));
            }
        });
    }

private:
    using Events = std::vector<EventRow>;

    QToolButton* makeMuteButton()
    {
        auto* menu = new QMenu(this);
        for (std::size_t i = 0; i < enumSize<Topic>; ++i) {
            const auto topic = static_cast<Topic>(i);
            QAction* action = menu->addAction(topicText(topic));
            action->setCheckable(true);
            connect(action, &QAction::triggered, this, [topic](bool muted) { setMuted(topic, muted); });
            connect(menu, &QMenu::aboutToShow, action, [action, topic] { action->setChecked(isMuted(topic)); });
        }
        QToolButton* button = makeTextButton("bell", tr("Mute…"), [] {});
        button->setToolTip(tr("Topics that are ticked bring no notice over the view"));
        button->setMenu(menu);
        button->setPopupMode(QToolButton::InstantPopup);
        return button;
    }

    void subscribe(protocol::Subscriptions& reports) const override { reports.add<protocol::TimelineReport>(); }

    void present(const protocol::Frame& frame) override
    {
        const auto timeline = frame.reports.find<protocol::TimelineReport>();
        if (!timeline) {
            return;
        }
        const Events& all = *timeline->events;
        const auto end =
            std::ranges::upper_bound(all, frame.play.tick + 1, {}, [](const EventRow& row) { return row.event.tick; });
        const std::pair extent(timeline->events, end - all.begin());
        if (std::exchange(m_searched, extent) == extent) {
            return;
        }
        const auto found = std::make_shared<Events>();
        std::copy_if(std::make_reverse_iterator(end), all.rend(), std::back_inserter(*found),
                     [&](const EventRow& row) { return isWanted(row, *frame.catalogue); });
        m_found = found;
        m_rows->setRows(found->size(), [found, catalogue = frame.catalogue](std::size_t row, int column) {
            const auto& [event, who] = (*found)[row];
            return column == 0 ? TableCell{eventText(event, *catalogue, who), Role::Text, iconOf(event)}
                               : TableCell{dateText(event.tick), Role::Muted};
        });
    }

    [[nodiscard]] bool isWanted(const EventRow& row, const protocol::Catalogue& catalogue) const
    {
        const std::optional<Topic> topic = topicOf(row.event);
        const int chosen = m_topic->currentIndex() - 1;
        const QString text = m_search->text();
        // For one citizen or building, events that bring no notice are listed too.
        const EntityRef selected = m_ofSelection->isChecked() ? context().selection().entity() : EntityRef{};
        const bool own = selected == EntityRef::of(EntityKind::Citizen, row.event.citizen) ||
                         selected == EntityRef::of(EntityKind::Building, row.event.building);
        return (selected ? own : topic.has_value()) && (chosen < 0 || topic == static_cast<Topic>(chosen)) &&
               (text.isEmpty() || eventText(row.event, catalogue, row.who).contains(text, Qt::CaseInsensitive));
    }

    void searchAgain()
    {
        m_searched = {};
        refresh();
    }

    void open(const QModelIndex& index)
    {
        const Event& event = m_found->at(static_cast<std::size_t>(index.row())).event;
        if (event.kind == EventKind::Died) {
            send(protocol::ExplainDeath{.death = event, .withOdds = true});
        } else if (event.kind == EventKind::TownDied) {
            emit context().reveal(QStringLiteral("ending"));
        } else {
            context().pointOut(event);
        }
    }

    QLineEdit* m_search = makeField("search", tr("Search by name or word"));
    QComboBox* m_topic = new QComboBox;
    QToolButton* m_ofSelection =
        makeToggle("target", tr("Only what is selected"), [this](bool /*on*/) { searchAgain(); });
    QTreeView* m_table = makeTable(tr("Whatever the town has had notice of is listed here, newest first."));
    RowModel* m_rows = new RowModel({{tr("Notice")}, {tr("When")}}, this);
    std::pair<std::shared_ptr<const Events>, std::ptrdiff_t> m_searched; // And how many of them were in the past.
    std::shared_ptr<const Events> m_found;
};

} // namespace
} // namespace steading::desktop

namespace steading {

Dock pastNoticesDock(const DockServices& services)
{
    return {.id = QStringLiteral("notices"),
            .title = desktop::PastNotices::tr("Notices"),
            .icon = "bell",
            .position = {Layout::Play, 70},
            .panel = new desktop::PastNotices(services.context)};
}

} // namespace steading
