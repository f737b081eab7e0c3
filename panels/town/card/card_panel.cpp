#include "panels/town/card/card_panel.h"

#include "game/orders/placement.h"
#include "panels/theme/controls.h"
#include "panels/town/card/card_lines.h"
#include "panels/town/card/style_row.h"
#include "panels/town/guide/page_ids.h"
#include "panels/town/logistics/store_controls.h"
#include "panels/town/stepper.h"
#include "panels/words/text.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QInputDialog>
#include <QLabel>
#include <QToolButton>

namespace steading {
namespace {

constexpr int cardWidth = 292;
constexpr int margin = 12;
constexpr int pictureSide = 34;
constexpr int mostPosts = 99;
constexpr std::chrono::milliseconds usualInterval(200);

template <typename Wanted>
Wanted partOf(const protocol::Card& card)
{
    const auto* part = std::get_if<Wanted>(&card);
    return part != nullptr ? *part : Wanted{};
}

} // namespace

CardPanel::CardPanel(PanelContext& context)
    : Plate(context), m_picture(makeLabel()), m_title(makeLabel()), m_subtitle(makeLabel({}, theme::Role::Muted)),
      m_status(makeLabel()), m_lines(new CardLines(context)), m_store(new StoreControls(context)),
      m_posts(
          new Stepper(tr("Workers"), mostPosts, [this](int count) { give(orders::SetPosts{m_building.cell, count}); })),
      m_choice(new QComboBox), m_hold(new QCheckBox(tr("Hold at this standing"))),
      m_style(new StyleRow([this](const Command& order) { give(order); }))
{
    setObjectName(QStringLiteral("card"));
    setFixedWidth(theme::withText(cardWidth));
    m_status->setWordWrap(true);
    m_postsRow->setLayout(makeRow({makeLabel(tr("Workers")), nullptr, m_posts}));
    m_postsRow->layout()->setContentsMargins({});
    m_choice->setAccessibleName(tr("What it produces"));
    m_choice->setFocusPolicy(Qt::TabFocus);
    connect(m_choice, &QComboBox::activated, this, [this] { choose(m_choice->currentData().toInt()); });
    m_hold->setToolTip(tr("The household will not rise. A town needs settlers and villagers for its rough work."));
    m_hold->setFocusPolicy(Qt::TabFocus);
    connect(m_hold, &QCheckBox::clicked, this, [this](bool on) { give(orders::HoldHome{m_building.cell, on}); });

    makeColumn(this)->addWidget(m_body);
    auto* column = new QVBoxLayout(m_body);
    column->setContentsMargins(margin, margin - 2, margin, margin - 4);
    column->setSpacing(7);
    column->addLayout(makeHeading());
    column->addWidget(m_status);
    column->addWidget(m_lines);
    column->addWidget(m_store);
    column->addWidget(m_postsRow);
    column->addWidget(m_choice);
    column->addWidget(m_style);
    column->addWidget(m_hold);
    m_release = makeTextButton("hammer", tr("Release the plan"),
                               [this] { give(orders::Release{Area::around(m_building.cell, 0)}); });
    m_stay = makeTextButton("undo", tr("Call off the move"),
                            [this] { give(moveTo(m_building.cell, m_building.footprint)); });
    column->addWidget(m_release);
    column->addWidget(m_stay);
    column->addLayout(makeActions());
    connect(&context.selection(), &Selection::changed, this, &CardPanel::awaitReport);
    awaitReport();
}

// Until the game has described what is selected, the buttons would act on what was selected before, or on nothing.
void CardPanel::awaitReport()
{
    m_body->hide();
    setInterval({});
}

QLayout* CardPanel::makeHeading()
{
    m_title->setObjectName(QStringLiteral("cardTitle"));
    m_title->setFont(theme::titleFont(18));
    m_subtitle->setFont(theme::font(theme::normalText - 1));
    auto* names = new QVBoxLayout;
    names->setSpacing(0);
    names->addWidget(m_title);
    names->addWidget(m_subtitle);
    auto* heading = new QHBoxLayout;
    heading->setSpacing(8);
    heading->addWidget(m_picture);
    heading->addLayout(names, 1);
    heading->addWidget(makeButton("close", tr("Close"), [this] { context().selection().clear(); }), 0, Qt::AlignTop);
    return heading;
}

QLayout* CardPanel::makeActions()
{
    m_pause =
        makeToggle("pause", tr("Pause work here"), [this](bool on) { give(orders::SetPaused{m_building.cell, on}); });
    m_urgent = makeToggle("flag", tr("Do this first"), [this](bool on) {
        give(orders::Prioritise{Area::around(m_building.cell, 0), on ? Priority::Urgent : Priority::Normal});
    });
    m_upgrade = makeToggle("up", tr("Upgrade"), [this](bool on) { give(orders::Upgrade{m_building.cell, on}); });
    m_copy = makeButton("copy", tr("Build another"), [this] { emit copyWanted(m_building.kind); });
    m_move = makeButton("move", tr("Move it"), [this] { emit moveWanted(m_building.cell); });
    m_move->setObjectName(QStringLiteral("moveBuilding"));
    m_demolish = makeToggle("trash", tr("Pull it down"), [this](bool on) {
        give(on ? Command(orders::Demolish{Area::around(m_building.cell, 0)})
                : orders::Reprieve{Area::around(m_building.cell, 0)});
    });
    m_clear = makeToggle("axe", tr("Mark it for clearing"), [this](bool on) {
        const Area area{m_land.cell, m_land.cell};
        give(on ? Command(orders::Clear{area}) : orders::Spare{area});
    });
    m_follow = makeTextButton("eye", tr("Follow"), [this] { emit followWanted(); });
    m_rename = makeButton("edit", tr("Give another name"), [this] { askForName(); });
    m_life = makeButton("book", tr("Life story"), [this] { emit context().reveal(QStringLiteral("life")); });
    m_trade = makeTextButton("scales", tr("Buy goods"), [this] { emit context().reveal(QStringLiteral("merchant")); });
    m_lookUp = makeButton("book", tr("Look it up in the guide"),
                          [this] { emit context().lookUp(pageId(m_building.kind, *context().frame() -> catalogue)); });
    m_inspect = makeTextButton("search", tr("Inspect"), [this] { emit context().reveal(QStringLiteral("inspector")); });
    QHBoxLayout* row = makeRow({m_pause, m_urgent, m_upgrade, m_copy, m_move, m_demolish, m_clear, m_follow, m_rename,
                                m_life, m_lookUp, m_trade, nullptr, m_inspect});
    row->setContentsMargins({});
    return row;
}

void CardPanel::offerInspector(bool offered)
{
    m_inspect->setVisible(offered);
}

void CardPanel::subscribe(protocol::Subscriptions& reports) const
{
    reports.add<protocol::CardReport>({context().selection().entity()});
    m_store->subscribe(reports);
}

void CardPanel::present(const protocol::Frame& frame)
{
    const auto report = frame.reports.find<protocol::CardReport>({context().selection().entity()});
    if (!report) {
        return;
    }
    protocol::Card card = report->card;
    m_store->present(frame);
    // A store's controls list its goods.
    if (auto* store = std::get_if<protocol::BuildingCard>(&card);
        store != nullptr && store->finished && !m_store->isHidden()) {
        store->stock.clear();
    }
    CardText text = cardText(card, *frame.catalogue);
    const QPixmap picture = text.icon.pixmap({pictureSide, pictureSide}, devicePixelRatioF());
    if (picture.cacheKey() != m_picture->pixmap().cacheKey()) {
        m_picture->setPixmap(picture);
    }
    m_title->setText(text.title);
    m_subtitle->setText(text.subtitle);
    m_subtitle->setVisible(!text.subtitle.isEmpty());
    m_status->setText(text.status);
    m_status->setVisible(!text.status.isEmpty());
    setTone(*m_status, theme::roleOf(text.tone));
    m_lines->setLines(std::move(text.lines));

    m_building = partOf<protocol::BuildingCard>(card);
    m_land = partOf<protocol::LandCard>(card);
    m_follow->setVisible(std::holds_alternative<protocol::CitizenCard>(card) || m_land.animals);
    m_rename->setVisible(std::holds_alternative<protocol::CitizenCard>(card));
    m_life->setVisible(std::holds_alternative<protocol::CitizenCard>(card));
    m_trade->setVisible(partOf<protocol::BoatCard>(card).voyage == "moored");
    m_clear->setVisible(m_land.clearable);
    m_clear->setChecked(m_land.marked);
    presentSettings(*frame.catalogue);
    m_body->show();
    setInterval(usualInterval);
}

void CardPanel::presentSettings(const protocol::Catalogue& catalogue)
{
    const bool built = m_building.kind && catalogue[m_building.kind].buildable;
    m_postsRow->setVisible(m_building.mostPosts > 0);
    m_posts->follow(m_building.posts, m_building.mostPosts);
    m_release->setVisible(m_building.planned);
    m_stay->setVisible(m_building.move.has_value());
    m_pause->setVisible(built && !m_building.planned && (!m_building.finished || m_building.mostPosts > 0));
    m_pause->setChecked(m_building.paused);
    m_urgent->setVisible(built && (!m_building.finished || m_building.condemned));
    m_urgent->setChecked(m_building.priority == Priority::Urgent);
    m_upgrade->setVisible(m_building.finished && m_building.upgrade);
    m_upgrade->setChecked(m_building.upgradeDelay.has_value());
    m_upgrade->setToolTip(plainToolTip(tr("Rebuild as: %1").arg(nameText(catalogue[m_building.upgrade].name))));
    m_copy->setVisible(built);
    m_move->setVisible(built || m_building.household);
    m_demolish->setVisible(built || m_building.household);
    m_demolish->setChecked(m_building.condemned);
    m_lookUp->setVisible(static_cast<bool>(m_building.kind));
    m_style->follow(m_building, catalogue);
    m_hold->setVisible(m_building.household && (m_building.household->next || m_building.household->held));
    m_hold->setChecked(m_building.household && m_building.household->held);

    if (!m_building.crop.options.empty()) {
        presentChoice(m_building.crop, catalogue, m_building.farm ? m_building.farm->suitability : std::vector<int>());
    } else if (!m_building.livestock.options.empty()) {
        presentChoice(m_building.livestock, catalogue);
    } else if (m_building.recipe.options.size() > 1) {
        presentChoice(m_building.recipe, catalogue);
    } else {
        m_choice->hide();
    }
}

template <typename KindOfThing>
void CardPanel::presentChoice(const protocol::Choice<KindOfThing>& choice, const protocol::Catalogue& catalogue,
                              const std::vector<int>& yields)
{
    // Refilling the list would close it under the pointer, so that is done only when the options differ.
    QStringList names{tr("Let the workers choose")};
    for (const KindOfThing option : choice.options) {
        const QString name = nameText(catalogue[option].name);
        names << (option.index() < yields.size() ? tr("%1 (yields %2%)").arg(name).arg(yields[option.index()]) : name);
    }
    if (m_choice->property("names") != names) {
        m_choice->setProperty("names", names);
        m_choice->clear();
        m_choice->addItem(names.takeFirst(), KindOfThing{}.index());
        for (const KindOfThing option : choice.options) {
            m_choice->addItem(names.takeFirst(), option.index());
        }
    }
    m_choice->setCurrentIndex(m_choice->findData(choice.chosen.index()));
    m_choice->show();
}

void CardPanel::askForName()
{
    auto* dialog = new QInputDialog(this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(m_rename->text());
    dialog->setLabelText(tr("Name"));
    dialog->setTextValue(m_title->text());
    const auto slot = static_cast<std::int32_t>(context().selection().entity().index);
    connect(dialog, &QInputDialog::textValueSelected, this,
            [this, slot](const QString& name) { give(orders::NameCitizen{slot, name.toStdString()}); });
    dialog->open();
}

void CardPanel::choose(int kindIndex)
{
    const Cell at = m_building.cell;
    const auto index = static_cast<std::size_t>(kindIndex);
    if (!m_building.crop.options.empty()) {
        give(orders::SetCrop{at, CropKind::of(index)});
    } else if (!m_building.livestock.options.empty()) {
        give(orders::SetLivestock{at, LivestockKind::of(index)});
    } else {
        give(orders::SetRecipe{at, RecipeKind::of(index)});
    }
}

} // namespace steading
