// The districts and their figures. From here they are marked, named and removed.
#include "game/protocol/reports/logistics/districts.h"
#include "panels/dock/dock.h"
#include "panels/models/row_model.h"
#include "panels/theme/controls.h"
#include "panels/town/card/card_lines.h"
#include "panels/town/logistics/district_lines.h"
#include "panels/words/logistics_words.h"
#include "panels/words/text.h"

#include <QBoxLayout>
#include <QCoreApplication>
#include <QLineEdit>
#include <QScrollArea>
#include <QToolButton>
#include <QTreeView>

#include <algorithm>

namespace steading {
namespace {

using protocol::DistrictFigures;
using protocol::DistrictShape;

const DistrictShape* shapeIn(const protocol::DistrictMapReport& map, int number)
{
    const auto found = std::ranges::find(map.districts, number, &DistrictShape::number);
    return found != map.districts.end() ? &*found : nullptr;
}

class DistrictsPanel : public Panel {
    Q_DECLARE_TR_FUNCTIONS(DistrictsPanel)

public:
    explicit DistrictsPanel(PanelContext& context) : Panel(context, "districts panel"), m_lines(new CardLines(context))
    {
        m_table->setObjectName(QStringLiteral("districtTable"));
        m_table->setModel(m_rows);
        fitColumnsToTitles(*m_table);
        connect(m_table->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
                [this](const QModelIndex& row) {
                    if (!m_presenting && row.isValid()) {
                        m_chosen = m_listed.at(static_cast<std::size_t>(row.row())).number;
                        refresh();
                    }
                });
        connect(m_table, &QTreeView::doubleClicked, this, [this] { goThere(); });
        m_name->setObjectName(QStringLiteral("districtName"));
        connect(m_name, &QLineEdit::editingFinished, this, [this] { rename(); });
        m_new->setObjectName(QStringLiteral("districtNew"));
        m_mark->setToolTip(tr("Drag over land to add it. Hold Shift to take land out."));

        QVBoxLayout* column = makeColumn(this);
        column->addLayout(makeRow({m_new, nullptr}));
        column->addWidget(m_table, 2);
        column->addLayout(makeRow({m_name}));
        column->addLayout(makeRow({m_mark, m_show, nullptr, m_remove}));
        column->addWidget(makeFigures(), 3);
    }

private:
    QWidget* makeFigures()
    {
        auto* page = new QWidget;
        QVBoxLayout* column = makeColumn(page);
        column->setContentsMargins(10, 4, 10, 4);
        column->setSizeConstraint(QLayout::SetMinimumSize);
        m_lines->setObjectName(QStringLiteral("districtFigures"));
        m_lines->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
        column->addWidget(m_lines);
        column->addStretch();
        auto* holder = new QWidget;
        makeScrollingPage(holder)->setWidget(page);
        return holder;
    }

    void subscribe(protocol::Subscriptions& reports) const override
    {
        reports.add<protocol::DistrictMapReport>().add<protocol::DistrictsReport>();
    }

    void present(const protocol::Frame& frame) override
    {
        const auto figures = frame.reports.find<protocol::DistrictsReport>();
        const auto map = frame.reports.find<protocol::DistrictMapReport>();
        if (!figures || !map) {
            return;
        }
        m_map = map;
        m_listed = figures->districts;
        // The land that is in none comes last, and is not listed while there is no other.
        std::ranges::rotate(m_listed, m_listed.begin() + 1);
        m_listed.resize(m_listed.size() > 1 ? m_listed.size() : 0);
        presentTable();
        presentChosen(*frame.catalogue);
    }

    void presentTable()
    {
        m_presenting = true;
        m_rows->setRows(m_listed.size(), [listed = m_listed, map = m_map](std::size_t row, int column) -> TableCell {
            const DistrictFigures& district = listed[row];
            const DistrictShape* shape = shapeIn(*map, district.number);
            if (column == 0) {
                return {districtText(district.number, shape != nullptr ? shape->name : std::string()),
                        shape != nullptr ? theme::Role::Text : theme::Role::Muted};
            }
            return {countText(column == 1 ? district.people : district.idle)};
        });
        if (!m_chosen && !m_listed.empty()) {
            m_chosen = m_listed.front().number;
        }
        const auto chosen = std::ranges::find(m_listed, m_chosen, &DistrictFigures::number);
        m_table->setCurrentIndex(m_rows->index(static_cast<int>(chosen - m_listed.begin()), 0));
        m_presenting = false;
    }

    void presentChosen(const protocol::Catalogue& catalogue)
    {
        const DistrictShape* shape = chosenShape();
        const auto figures = std::ranges::find(m_listed, m_chosen, &DistrictFigures::number);
        m_lines->setLines(figures != m_listed.end() ? districtLines(*figures, catalogue) : std::vector<CardLine>());
        m_new->setEnabled(m_map->nextNumber != noDistrict);
        for (QWidget* control : std::initializer_list<QWidget*>{m_name, m_mark, m_show, m_remove}) {
            control->setEnabled(shape != nullptr);
        }
        if (!m_name->isModified()) {
            m_named = m_chosen.value_or(noDistrict);
            const QString name = shape != nullptr ? toQString(shape->name) : QString();
            if (name != m_name->text()) {
                m_name->setText(name);
            }
        }
    }

    [[nodiscard]] const DistrictShape* chosenShape() const
    {
        return m_map && m_chosen ? shapeIn(*m_map, *m_chosen) : nullptr;
    }

    void markNew()
    {
        if (m_map) {
            m_chosen = m_map->nextNumber;
            emit context().markDistrict(*m_chosen);
            refresh();
        }
    }

    void rename()
    {
        if (m_name->isModified()) {
            m_name->setModified(false);
            send(protocol::GiveOrder{orders::NameDistrict{m_named, m_name->text().simplified().toStdString()}});
        }
        m_name->clearFocus();
    }

    void goThere()
    {
        if (const DistrictShape* shape = chosenShape()) {
            emit context().lookAt(shape -> middle.x + 0.5, shape->middle.y + 0.5);
        }
    }

    void remove()
    {
        orders::MarkDistrict order;
        for (const Area area : chosenShape() != nullptr ? chosenShape()->land : std::vector<Area>()) {
            order.patches.push_back({area, noDistrict});
        }
        send(protocol::GiveOrder{std::move(order)});
    }

    QTreeView* m_table = makeTable(tr("Mark a part of the town as a district, to name it and to see how it fares."));
    RowModel* m_rows =
        new RowModel({{tr("District")}, {tr("People"), Qt::AlignRight}, {tr("Idle"), Qt::AlignRight}}, this);
    QLineEdit* m_name = makeField("edit", tr("Give it a name"));
    QToolButton* m_new = makeTextButton("plus", tr("Mark a new district"), [this] { markNew(); });
    QToolButton* m_mark =
        makeTextButton("regions", tr("Change its land"), [this] { emit context().markDistrict(m_named); });
    QToolButton* m_show = makeTextButton("eye", tr("Show"), [this] { goThere(); });
    QToolButton* m_remove = makeTextButton("trash", tr("Remove"), [this] { remove(); });
    CardLines* m_lines;

    std::shared_ptr<const protocol::DistrictMapReport> m_map;
    std::vector<DistrictFigures> m_listed;
    std::optional<int> m_chosen; // It may have no land as yet.
    int m_named = noDistrict;    // Whose name the field holds.
    bool m_presenting = false;
};

} // namespace

Dock districtsDock(const DockServices& services)
{
    return {.id = QStringLiteral("districts"),
            .title = DistrictsPanel::tr("Districts"),
            .icon = "map",
            .position = {Layout::Play, 48},
            .panel = new DistrictsPanel(services.context)};
}

} // namespace steading
