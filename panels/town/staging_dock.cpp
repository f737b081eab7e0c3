// The testers' orders. They act at the selected building, or else at the town's centre.
#include "game/protocol/reports/card.h"
#include "game/scene/scene.h"
#include "panels/dock/dock.h"
#include "panels/theme/controls.h"
#include "panels/theme/icons.h"
#include "panels/town/stepper.h"
#include "panels/words/text.h"
#include "panels/words/words.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QCoreApplication>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>

namespace steading {
namespace {

using theme::Role;

class StagingPanel : public Panel {
    Q_DECLARE_TR_FUNCTIONS(StagingPanel)

public:
    explicit StagingPanel(PanelContext& context) : Panel(context, "staging panel")
    {
        for (std::size_t i = 0; i < enumSize<Disaster>; ++i) {
            m_disaster->addItem(disasterText(static_cast<Disaster>(i)));
        }
        m_disaster->setAccessibleName(tr("Disaster"));
        m_hardship->setAccessibleName(tr("Hardship"));
        m_warning->reset(monthsPerYear / 2, monthsPerYear);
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
        column->addLayout(makeRow({m_strike, m_disaster, nullptr}));
        column->addLayout(makeRow({button(tr("Foretell"), [this] { return omen(); }), m_hardship, m_warning, nullptr}));
        column->addLayout(makeRow({button(tr("Bring"), [this] { return weather(); }), m_weather, nullptr}));
        column->addLayout(makeRow({m_finish, nullptr}));
        column->addLayout(makeRow({m_call, nullptr}));
        column->addStretch();
        makeScrollingPage(this)->setWidget(page);
        // Until the game has said where the selection is, these would act on the one before.
        connect(&context.selection(), &Selection::changed, this, [this] {
            for (QPushButton* atThePlace : {m_strike, m_call, m_finish}) {
                atThePlace->setEnabled(false);
            }
        });
    }

private:
    static constexpr int mostPeople = 1000;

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

    [[nodiscard]] Command omen() const
    {
        return orders::StartHardship{HardshipKind::of(static_cast<std::size_t>(m_hardship->currentIndex())),
                                     m_warning->value()};
    }

    void subscribe(protocol::Subscriptions& reports) const override
    {
        reports.add<protocol::CardReport>({context().selection().entity()});
    }

    void present(const protocol::Frame& frame) override
    {
        if (std::exchange(m_catalogue, frame.catalogue) != frame.catalogue) {
            m_hardship->clear();
            for (const protocol::HardshipInfo& hardship : m_catalogue->hardships) {
                m_hardship->addItem(theme::icon(hardship.icon), nameText(hardship.name));
            }
            m_good->clear();
            for (const protocol::KindInfo& good : m_catalogue->goods) {
                m_good->addItem(theme::goodIcon(good.key), nameText(good.name));
            }
        }
        const auto report = frame.reports.find<protocol::CardReport>({context().selection().entity()});
        const auto* building = report ? std::get_if<protocol::BuildingCard>(&report->card) : nullptr;
        m_place = building != nullptr ? building->cell : frame.scene->townCentre;
        const bool placeIsKnown = report != nullptr || context().selection().entity() == EntityRef{};
        m_strike->setEnabled(placeIsKnown);
        m_call->setEnabled(placeIsKnown);
        m_finish->setEnabled(building != nullptr && !building->finished);
    }

    std::shared_ptr<const protocol::Catalogue> m_catalogue;
    Cell m_place;
    Stepper* m_people = new Stepper(tr("People"), mostPeople, [](int /*count*/) {});
    Stepper* m_amount = new Stepper(tr("Amount"), mostGoods, [](int /*amount*/) {});
    QComboBox* m_good = new QComboBox;
    QComboBox* m_weather = new QComboBox;
    QComboBox* m_disaster = new QComboBox;
    QComboBox* m_hardship = new QComboBox;
    Stepper* m_warning = new Stepper(tr("Months of warning"), monthsPerYear, [](int /*months*/) {});
    QPushButton* m_strike = button(tr("Start"), [this] { return strike(); });
    QPushButton* m_call = button(tr("Call a merchant"), [this] { return orders::CallMerchant{m_place}; });
    QPushButton* m_finish = button(tr("Finish the selected site"), [this] { return orders::FinishBuilding{m_place}; });
};

} // namespace

Dock stagingDock(const DockServices& services)
{
    return {.id = QStringLiteral("staging"),
            .title = StagingPanel::tr("Staging"),
            .icon = "flask",
            .position = {Layout::Test, 100, DockArea::BottomRight},
            .panel = new StagingPanel(services.context)};
}

} // namespace steading
