#include "panels/town/town_panels.h"

#include "game/scene/scene.h"
#include "panels/models/controls.h"
#include "panels/models/icons.h"
#include "panels/models/text.h"
#include "panels/models/words.h"
#include "panels/town/ledger_panel.h"
#include "panels/town/stepper.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QScrollArea>

namespace steading {
namespace {

using theme::Role;

constexpr int mostWorkers = 9999;

QScrollArea* makeScrollingPage(QWidget* panel)
{
    auto* scroll = new QScrollArea;
    scroll->setWidgetResizable(true);
    makeColumn(panel)->addWidget(scroll);
    return scroll;
}

/// How many work at each trade. A trade is listed once the town has a building for it.
class TradesPanel : public LedgerPanel {
    Q_DECLARE_TR_FUNCTIONS(TradesPanel)

public:
    explicit TradesPanel(PanelContext& context) : LedgerPanel(context, "trades panel") {}

private:
    struct Row {
        QWidget* widget;
        QLabel* count;
        Stepper* wanted;
        QCheckBox* everyPost;
    };

    void presentCatalogue(const protocol::Catalogue& catalogue) override
    {
        m_rows.clear();
        auto* page = new QWidget;
        QVBoxLayout* column = makeColumn(page);
        QLabel* hint = makeLabel(tr("Whoever has no trade labours: clearing land and carrying goods. Each new "
                                    "workplace adds its trade here."),
                                 Role::Muted);
        hint->setWordWrap(true);
        hint->setMargin(10);
        column->addWidget(hint);
        for (const protocol::KindInfo& trade : catalogue.professions) {
            m_rows.push_back(makeTradeRow(ProfessionKind::of(m_rows.size()), trade));
            column->addWidget(m_rows.back().widget);
        }
        column->addStretch();
        m_scroll->setWidget(page);
    }

    Row makeTradeRow(ProfessionKind kind, const protocol::KindInfo& trade)
    {
        const auto order = [this, kind](int count) { context().order(orders::SetWorkers{kind, count}); };
        const QString name = nameText(trade.name);
        const Row row{new QWidget, makeLabel(), new Stepper(name, mostWorkers, order), new QCheckBox(tr("All"))};
        row.count->setFont(theme::numberFont());
        row.wanted->setObjectName(toQString(trade.key));
        row.everyPost->setToolTip(tr("Fill every post, also in buildings still to come"));
        connect(row.everyPost, &QCheckBox::clicked, this,
                [order, row](bool all) { order(all ? everyPost : row.wanted->value()); });
        for (QWidget* control : std::initializer_list<QWidget*>{row.wanted, row.everyPost}) {
            QSizePolicy policy = control->sizePolicy();
            policy.setRetainSizeWhenHidden(true);
            control->setSizePolicy(policy);
        }
        row.widget->setToolTip(plainToolTip(nameText(trade.about)));
        row.widget->setLayout(makeRow({makeLabel(name), nullptr, row.count, row.wanted, row.everyPost}));
        row.widget->layout()->setContentsMargins(10, 3, 10, 3);
        return row;
    }

    void presentLedger(const protocol::Frame& /*frame*/, const protocol::Ledger& ledger) override
    {
        for (std::size_t i = 0; i < m_rows.size(); ++i) {
            const protocol::TradeRow& trade = ledger.trades.at(i);
            const Row& row = m_rows[i];
            const int wanted = trade.wanted == everyPost ? trade.posts : trade.wanted;
            row.widget->setVisible(!trade.needsPosts || trade.posts > 0 || trade.workers > 0);
            row.count->setText(trade.needsPosts
                                   ? tr("%1 in %n posts", nullptr, trade.posts).arg(countText(trade.workers))
                                   : tr("%1 at work").arg(trade.workers));
            setTone(*row.count, trade.adjustable && trade.workers < wanted ? Role::Warning : Role::Muted);
            row.wanted->setVisible(trade.adjustable);
            row.wanted->follow(wanted, trade.needsPosts ? trade.posts : mostWorkers);
            row.everyPost->setVisible(trade.needsPosts);
            row.everyPost->setChecked(trade.wanted == everyPost);
        }
    }

    QScrollArea* m_scroll = makeScrollingPage(this);
    std::vector<Row> m_rows;
};

/// The town's name, and which disasters may strike it.
class SettingsPanel : public LedgerPanel {
    Q_DECLARE_TR_FUNCTIONS(SettingsPanel)

public:
    explicit SettingsPanel(PanelContext& context) : LedgerPanel(context, "town panel")
    {
        auto* form = new QFormLayout(this);
        form->addRow(tr("Name"), m_name);
        connect(m_name, &QLineEdit::editingFinished, this, [this] {
            if (m_name->isModified()) {
                m_name->setModified(false);
                this->context().order(orders::NameTown{m_name->text().toStdString()});
            }
        });
        for (std::size_t i = 0; i < m_disasters.size(); ++i) {
            const auto disaster = static_cast<Disaster>(i);
            m_disasters.at(i) = new QCheckBox(disasterText(disaster));
            form->addRow(i == 0 ? tr("Disasters") : QString(), m_disasters.at(i));
            connect(m_disasters.at(i), &QCheckBox::clicked, this, [this, disaster](bool allowed) {
                this->context().order(orders::AllowDisaster{disaster, allowed});
            });
        }
    }

private:
    void presentLedger(const protocol::Frame& frame, const protocol::Ledger& ledger) override
    {
        if (!m_name->hasFocus()) {
            m_name->setText(toQString(frame.play.townName));
        }
        for (std::size_t i = 0; i < m_disasters.size(); ++i) {
            m_disasters.at(i)->setChecked(ledger.disasters.at(i));
        }
    }

    QLineEdit* m_name = new QLineEdit;
    std::array<QCheckBox*, enumSize<Disaster>> m_disasters{};
};

/// The testers' orders. They act at the selected building, or else at the town's centre.
class StagingPanel : public Panel {
    Q_DECLARE_TR_FUNCTIONS(StagingPanel)

public:
    explicit StagingPanel(PanelContext& context) : Panel(context, "staging panel")
    {
        for (std::size_t i = 0; i < enumSize<Disaster>; ++i) {
            m_disaster->addItem(disasterText(static_cast<Disaster>(i)));
        }
        m_disaster->setAccessibleName(tr("Disaster"));
        m_weather->addItems({tr("A fine day"), tr("Rain"), tr("A gale"), tr("Snow"), tr("A hard frost")});
        m_weather->setAccessibleName(tr("Weather"));
        m_good->setAccessibleName(tr("Good"));
        m_good->setMinimumWidth(60);
        m_good->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        m_people->reset(4, mostPeople);
        m_amount->reset(100, mostGoods);
        m_amount->setStep(50);
        QLabel* hint = makeLabel(tr("These set up a situation to test. They are logged like any order, and mark the "
                                    "town as staged."),
                                 Role::Muted);
        hint->setWordWrap(true);
        hint->setMargin(8);

        auto* page = new QWidget;
        QVBoxLayout* column = makeColumn(page);
        column->addWidget(hint);
        column->addLayout(makeRow(
            {button(tr("Add people"), [this] { return orders::AddCitizens{m_people->value()}; }), m_people, nullptr}));
        column->addLayout(makeRow({button(tr("Grant"), [this] { return grant(); }), m_amount, m_good}));
        column->addLayout(makeRow({button(tr("Start"), [this] { return strike(); }), m_disaster, nullptr}));
        column->addLayout(makeRow({button(tr("Bring"), [this] { return weather(); }), m_weather, nullptr}));
        column->addLayout(makeRow({m_finish, nullptr}));
        column->addLayout(
            makeRow({button(tr("Call a merchant"), [this] { return orders::CallMerchant{m_place}; }), nullptr}));
        column->addStretch();
        makeScrollingPage(this)->setWidget(page);
        connect(&context.selection(), &Selection::changed, this, [this] { rewatch(); });
    }

private:
    static constexpr int mostPeople = 1000;
    static constexpr int mostGoods = 50'000;

    QPushButton* button(const QString& name, std::function<Command()> command)
    {
        auto* result = new QPushButton(name);
        connect(result, &QPushButton::clicked, this,
                [this, command = std::move(command)] { context().order(command()); });
        return result;
    }

    [[nodiscard]] Command grant() const
    {
        return orders::GrantGoods{GoodKind::of(static_cast<std::size_t>(m_good->currentIndex())), m_amount->value()};
    }

    [[nodiscard]] Command weather() const
    {
        constexpr std::array<orders::SetWeather, 5> spells{
            {{20, 0, 20}, {10, 90, 40}, {8, 60, 100}, {-4, 90, 30}, {-18, 0, 10}}};
        return spells.at(static_cast<std::size_t>(m_weather->currentIndex()));
    }

    [[nodiscard]] Command strike() const
    {
        return orders::StartDisaster{static_cast<Disaster>(m_disaster->currentIndex()), m_place};
    }

    void watch(protocol::Watch& reports) const override
    {
        reports.town = true;
        reports.card = context().selection().entity();
    }

    void present(const protocol::Frame& frame) override
    {
        if (std::exchange(m_catalogue, frame.catalogue) != frame.catalogue) {
            m_good->clear();
            for (const protocol::KindInfo& good : m_catalogue->goods) {
                m_good->addItem(theme::goodIcon(good.key), nameText(good.name));
            }
        }
        const auto* building = frame.town ? std::get_if<protocol::BuildingCard>(&frame.town->card) : nullptr;
        m_place = building != nullptr ? building->area.min : frame.scene->townCentre;
        m_finish->setEnabled(building != nullptr && !building->finished);
    }

    std::shared_ptr<const protocol::Catalogue> m_catalogue;
    Cell m_place;
    Stepper* m_people = new Stepper(tr("People"), mostPeople, [](int /*count*/) {});
    Stepper* m_amount = new Stepper(tr("Amount"), mostGoods, [](int /*amount*/) {});
    QComboBox* m_good = new QComboBox;
    QComboBox* m_weather = new QComboBox;
    QComboBox* m_disaster = new QComboBox;
    QPushButton* m_finish = button(tr("Finish the selected site"), [this] { return orders::FinishBuilding{m_place}; });
};

} // namespace

std::vector<PanelEntry> townPanels(PanelContext& context)
{
    return {
        {QStringLiteral("trades"), TradesPanel::tr("Trades"), "axe", new TradesPanel(context)},
        {QStringLiteral("stocks"), TradesPanel::tr("Stocks"), "crate", makeStocksPanel(context)},
        {QStringLiteral("merchant"), TradesPanel::tr("Merchant"), "scales", makeMerchantPanel(context)},
        {QStringLiteral("people"), TradesPanel::tr("People"), "people", makePeoplePanel(context)},
        {QStringLiteral("town"), TradesPanel::tr("Town"), "town", new SettingsPanel(context)},
        {QStringLiteral("guide"), TradesPanel::tr("Guide"), "book", makeGuidePanel(context)},
    };
}

PanelEntry stagingPanel(PanelContext& context)
{
    return {QStringLiteral("staging"), StagingPanel::tr("Staging"), "flask", new StagingPanel(context)};
}

} // namespace steading
