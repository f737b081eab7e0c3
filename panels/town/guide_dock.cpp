// Every building and good, with what it takes and what it gives.
#include "panels/dock/dock.h"
#include "panels/models/row_model.h"
#include "panels/theme/controls.h"
#include "panels/theme/icons.h"
#include "panels/town/ledger_panel.h"
#include "panels/words/text.h"
#include "panels/words/words.h"

#include <QBoxLayout>
#include <QCoreApplication>
#include <QLabel>
#include <QLineEdit>
#include <QTreeView>

#include <algorithm>
#include <map>

namespace steading {
namespace {

/// Made from the rules, so it is right for a mod too. The search looks through the whole of each entry.
class GuidePanel : public LedgerPanel {
    Q_DECLARE_TR_FUNCTIONS(GuidePanel)

public:
    explicit GuidePanel(PanelContext& context) : LedgerPanel(context, "guide panel")
    {
        m_table->setModel(m_rows);
        m_table->setHeaderHidden(true);
        m_text->setWordWrap(true);
        m_text->setMargin(10);
        m_text->setAlignment(Qt::AlignTop);
        m_text->setMinimumHeight(170);
        QVBoxLayout* column = makeColumn(this);
        column->addLayout(makeRow({m_search}));
        column->addWidget(m_table, 1);
        column->addWidget(m_text);
        connect(m_search, &QLineEdit::textChanged, this, [this] { search(); });
        connect(m_table->selectionModel(), &QItemSelectionModel::currentRowChanged, this, [this] { explain(); });
    }

private:
    struct Entry {
        QString name;
        QIcon icon;
        QStringList lines;
    };

    void presentLedger(const protocol::Frame& frame, const protocol::Ledger& ledger) override
    {
        if (std::exchange(m_catalogue, frame.catalogue) == frame.catalogue) {
            return;
        }
        m_entries.clear();
        for (const protocol::BuildingInfo& building : m_catalogue->buildings) {
            m_entries.push_back(entryOf(building));
        }
        for (std::size_t good = 0; good < m_catalogue->goods.size(); ++good) {
            m_entries.push_back(entryOf(GoodKind::of(good), ledger.goods.at(good)));
        }
        std::ranges::sort(m_entries,
                          [](const Entry& a, const Entry& b) { return a.name.localeAwareCompare(b.name) < 0; });
        search();
    }

    static void addList(Entry& entry, const QString& form, const QStringList& names)
    {
        if (!names.isEmpty()) {
            entry.lines << form.arg(inSentence(names.join(tr(", "))));
        }
    }

    [[nodiscard]] QStringList namesOf(const std::vector<GoodKind>& goods) const
    {
        QStringList names;
        for (const GoodKind good : goods) {
            names << nameText((*m_catalogue)[good].name);
        }
        return names;
    }

    [[nodiscard]] Entry entryOf(const protocol::BuildingInfo& building) const
    {
        Entry entry{nameText(building.name), theme::buildingIcon(building.key), {nameText(building.about)}};
        if (!building.cost.empty()) {
            addList(entry,
                    building.tiers > 1 ? tr("Built in %n stages, each of %1.", nullptr, building.tiers)
                                       : tr("Built of %1."),
                    {amountsText(building.cost, *m_catalogue)});
        }
        if (building.profession) {
            addList(entry, tr("Trade: %1."), {nameText((*m_catalogue)[building.profession].name)});
        }
        addList(entry, tr("Uses %1."), namesOf(building.uses));
        addList(entry, tr("Yields %1."), namesOf(building.yields));
        return entry;
    }

    static QStringList factsOf(const protocol::GoodRow& good)
    {
        const std::map<std::string, QString> uses{
            {"grain", tr("A food, of the grain group.")},
            {"vegetables", tr("A food, of the vegetable group.")},
            {"fruit", tr("A food, of the fruit group.")},
            {"protein", tr("A food, of the protein group.")},
            {"fuel", tr("A fuel, which warms homes.")},
            {"tool", tr("A tool. It lasts %n months of work.", nullptr, good.lasts)},
            {"coat", tr("A coat against the cold. It lasts %n months.", nullptr, good.lasts)},
            {"remedy", tr("A remedy, which keeps people well and shortens illness.")},
            {"drink", tr("A drink, which cheers people at the tavern.")}};
        QStringList facts;
        if (const auto use = uses.find(good.use == "food" ? good.group : good.use); use != uses.end()) {
            facts << use->second;
        }
        if (good.spoilage > 0) {
            facts << tr("In a barn, %1% of it spoils in a year.").arg(good.spoilage);
        }
        return facts << tr("A merchant gives %1 for one.").arg(countText(good.value));
    }

    [[nodiscard]] Entry entryOf(GoodKind good, const protocol::GoodRow& row) const
    {
        const auto buildingsWhere = [this](const auto& holds) {
            QStringList names;
            for (const protocol::BuildingInfo& building : m_catalogue->buildings) {
                if (holds(building)) {
                    names << nameText(building.name);
                }
            }
            return names;
        };
        const protocol::KindInfo& info = (*m_catalogue)[good];
        Entry entry{nameText(info.name), theme::goodIcon(info.key), {factsOf(row).join(u' ')}};
        addList(entry, tr("Comes from: %1."),
                buildingsWhere([good](const auto& at) { return std::ranges::count(at.yields, good) > 0; }));
        addList(entry, tr("Used by: %1."),
                buildingsWhere([good](const auto& at) { return std::ranges::count(at.uses, good) > 0; }));
        const QStringList built = buildingsWhere(
            [good](const auto& at) { return std::ranges::count(at.cost, good, &protocol::Amount::good) > 0; });
        if (!built.isEmpty()) {
            entry.lines << tr("Goes into %n kinds of building.", nullptr, static_cast<int>(built.size()));
        }
        return entry;
    }

    void search()
    {
        m_found.clear();
        std::ranges::copy_if(m_entries, std::back_inserter(m_found), [this](const Entry& entry) {
            return (entry.name + entry.lines.join(u' ')).contains(m_search->text(), Qt::CaseInsensitive);
        });
        m_rows->setRows(m_found.size(), [found = m_found](std::size_t row, int /*column*/) {
            return TableCell{found[row].name, theme::Role::Text, found[row].icon};
        });
        m_table->setCurrentIndex(m_rows->index(0, 0));
        explain();
    }

    void explain()
    {
        const auto row = static_cast<std::size_t>(m_table->currentIndex().row());
        m_text->setText(row < m_found.size() ? m_found[row].lines.join(QStringLiteral("\n\n")) : QString());
    }

    QLineEdit* m_search = makeField("search", tr("A good, a building, or any word"));
    QTreeView* m_table = makeTable(tr("Nothing matches."));
    RowModel* m_rows = new RowModel({{tr("Name")}}, this);
    QLabel* m_text = makeLabel();
    std::shared_ptr<const protocol::Catalogue> m_catalogue;
    std::vector<Entry> m_entries;
    std::vector<Entry> m_found;
};

} // namespace

Dock guideDock(const DockServices& services)
{
    return {.id = QStringLiteral("guide"),
            .title = GuidePanel::tr("Guide"),
            .icon = "book",
            .position = {Layout::Play, 60},
            .panel = new GuidePanel(services.context)};
}

} // namespace steading
