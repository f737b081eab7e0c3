#include "app/desktop/screens/new_town_dialog.h"

#include "app/desktop/goals/earned.h"
#include "app/desktop/screens/map_preview.h"
#include "game/play/files/mod_folder.h"
#include "panels/theme/controls.h"
#include "panels/theme/icons.h"
#include "panels/words/text.h"

#include <QCheckBox>
#include <QComboBox>
#include <QCoreApplication>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QRandomGenerator>
#include <QRegularExpressionValidator>
#include <QToolButton>

#include <algorithm>
#include <utility>

namespace steading::desktop {
namespace {

/// A form beside the map that it would give.
class FoundingDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(FoundingDialog)

protected:
    FoundingDialog(QWidget& parent, const QString& title, std::string rulesFolder, OnStart onStart)
        : QDialog(&parent), m_rulesFolder(std::move(rulesFolder))
    {
        setAttribute(Qt::WA_DeleteOnClose);
        setWindowTitle(title);
        QLabel* heading = makeLabel(title);
        heading->setFont(theme::titleFont(22));
        m_form->setVerticalSpacing(7);
        m_form->setHorizontalSpacing(12);
        m_noRewind->setObjectName(QStringLiteral("noRewind"));
        m_noRewind->setToolTip(tr("Time runs only forward in this town, for good. It can still be saved."));
        m_buttons->button(QDialogButtonBox::Ok)->setText(tr("Found the town"));
        connect(m_preview, &MapPreview::possible, m_buttons->button(QDialogButtonBox::Ok), &QWidget::setEnabled);
        connect(m_buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
        connect(m_buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        connect(this, &QDialog::accepted, this, [this, onStart = std::move(onStart)] { onStart(wholeOptions()); });

        auto* grid = new QGridLayout(this);
        grid->setContentsMargins(20, 12, 20, 14);
        grid->setHorizontalSpacing(24);
        grid->setColumnMinimumWidth(0, 380);
        grid->addWidget(heading, 0, 0);
        grid->addLayout(m_form, 1, 0);
        grid->addWidget(m_preview, 0, 1, 2, 1);
        grid->setRowStretch(1, 1);
    }

    [[nodiscard]] virtual protocol::StartOptions options() const = 0;
    [[nodiscard]] QFormLayout& form() const { return *m_form; }
    void renewMap() { m_preview->preview(wholeOptions()); }

    /// Adds what every start has, last, so that Tab comes to it last.
    void complete()
    {
        m_form->addRow(QString(), m_noRewind);
        if (!m_rulesFolder.empty()) {
            QLabel* rules = makeLabel(tr("With the rules in %1").arg(toQString(m_rulesFolder)), theme::Role::Muted);
            rules->setWordWrap(true);
            m_form->addRow(rules);
        }
        static_cast<QGridLayout*>(layout())->addWidget(m_buttons, 2, 0, 1, 2);
        m_buttons->button(QDialogButtonBox::Ok)->setDefault(true);
        renewMap();
    }

private:
    [[nodiscard]] protocol::StartOptions wholeOptions() const
    {
        protocol::StartOptions start = options();
        start.noRewind = m_noRewind->isChecked();
        start.rulesFolder = m_rulesFolder;
        return start;
    }

    std::string m_rulesFolder;
    QFormLayout* m_form = new QFormLayout;
    MapPreview* m_preview = new MapPreview;
    QCheckBox* m_noRewind = new QCheckBox(tr("No rewind: what happens, stands"));
    QDialogButtonBox* m_buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
};

class NewTownDialog final : public FoundingDialog {
    Q_DECLARE_TR_FUNCTIONS(NewTownDialog)

public:
    NewTownDialog(QWidget& parent, const std::string& rulesFolder, OnStart onStart)
        : FoundingDialog(parent, tr("New town"), rulesFolder, std::move(onStart))
    {
        addNameAndSeed();
        m_town = addChoice("town", tr("Begin with"), {{tr("A few families and a cart"), ""}}, 0);
        for (const ReadyTown& town : readyTowns) {
            m_town->addItem(tr("A ready-made town of %1").arg(countText(town.people)), QLatin1String(town.word));
        }
        const play::FoundingChoices choices = play::foundingChoicesWithModIn(rulesFolder);
        m_difficulty = addKinds("difficulty", tr("Start"), choices.starts, usualStart);
        m_terrain = addChoice("terrain", tr("Terrain"),
                              {{tr("Valleys"), "valleys"},
                               {tr("Mountains"), "mountains"},
                               {tr("Coast"), "coast"},
                               {tr("Highlands"), "highlands"},
                               {tr("Lakes"), "lakes"}},
                              0);
        m_map = addChoice("map", tr("Map"),
                          {{tr("Small"), "small"},
                           {tr("Medium"), "medium"},
                           {tr("Large"), "large"},
                           {tr("Huge"), "huge"},
                           {tr("Vast"), "vast"}},
                          0);
        m_climate = addKinds("climate", tr("Climate"), choices.climates, usualClimate);
        m_pressure = addKinds("pressure", tr("Pressure"), choices.pressures, usualPressure);
        m_pressure->setToolTip(
            tr("How hard and how often hardships come. With no disasters it is calm. It can be changed later."));
        connect(m_disasters, &QCheckBox::toggled, m_pressure, &QWidget::setEnabled);
        QWidget* heightmap = addHeightmap();
        m_disasters->setChecked(true);
        m_disasters->setToolTip(tr("Fire, storm, blight, murrain and disease. Each can be switched later."));
        form().addRow(QString(), m_disasters);
        // A ready-made town chooses its own land.
        connect(m_town, &QComboBox::currentIndexChanged, this, [this, heightmap](int index) {
            for (QWidget* field : std::initializer_list<QWidget*>{m_difficulty, m_terrain, m_map, heightmap}) {
                field->setEnabled(index == 0);
            }
            renewMap();
        });
        complete();
        m_name->setFocus();
    }

private:
    [[nodiscard]] protocol::StartOptions options() const override
    {
        const auto word = [](const QComboBox* box) {
            return box->isEnabled() ? box->currentData().toString().toStdString() : "";
        };
        return {.seed = m_seed->text().toULongLong(),
                .name = m_name->text().trimmed().toStdString(),
                .map = word(m_map),
                .terrain = word(m_terrain),
                .climate = word(m_climate),
                .difficulty = word(m_difficulty),
                .disasters = m_disasters->isChecked() ? "on" : "off",
                .pressure = word(m_pressure),
                .heightmap = m_heightmap->isEnabled() ? m_heightmap->text().toStdString() : "",
                .town = word(m_town)};
    }

    void addNameAndSeed()
    {
        constexpr int memorableSeeds = 1'000'000;
        const auto drawSeed = [this] {
            m_seed->setText(QString::number(QRandomGenerator::global()->bounded(memorableSeeds)));
        };
        m_name->setPlaceholderText(tr("Left empty, the settlers choose"));
        m_name->setMaxLength(32);
        m_name->setObjectName(QStringLiteral("name"));
        form().addRow(tr("Name"), m_name);
        m_seed->setObjectName(QStringLiteral("seed"));
        m_seed->setToolTip(tr("The same number always gives the same valley."));
        m_seed->setValidator(new QRegularExpressionValidator(QRegularExpression(QStringLiteral("[0-9]{0,19}")), this));
        drawSeed();
        addField(tr("Seed"), *m_seed, *makeTextButton("again", tr("Another valley"), drawSeed));
    }

    QWidget* addHeightmap()
    {
        m_heightmap->setObjectName(QStringLiteral("heightmap"));
        m_heightmap->setPlaceholderText(tr("A PNG, JPEG or TIFF, or none"));
        m_heightmap->setToolTip(
            tr("A picture to shape the land by: the brighter, the higher. On a coast, its low ground is sea."));
        return addField(tr("Heightmap"), *m_heightmap, *makeButton("open", tr("Choose a file"), [this] {
                            const QString file = QFileDialog::getOpenFileName(
                                this, tr("Heightmap"), {}, tr("Pictures (*.png *.jpg *.jpeg *.tif *.tiff)"));
                            if (!file.isEmpty()) {
                                m_heightmap->setText(file);
                            }
                        }));
    }

    QWidget* addField(const QString& name, QLineEdit& field, QToolButton& button)
    {
        auto* row = new QWidget;
        row->setLayout(makeRow({&field, &button}));
        row->layout()->setContentsMargins(0, 0, 0, 0);
        field.setAccessibleName(name);
        connect(&field, &QLineEdit::textChanged, this, [this] { renewMap(); });
        form().addRow(name, row);
        return row;
    }

    QComboBox* addChoice(const char* objectName, const QString& name,
                         const std::vector<std::pair<QString, const char*>>& choices, int usual)
    {
        auto* box = new QComboBox;
        box->setObjectName(QLatin1String(objectName));
        for (const auto& [text, word] : choices) {
            box->addItem(text, QLatin1String(word));
        }
        box->setCurrentIndex(usual);
        connect(box, &QComboBox::currentIndexChanged, this, [this] { renewMap(); });
        form().addRow(name, box);
        return box;
    }

    QComboBox* addKinds(const char* objectName, const QString& name, const std::vector<protocol::KindInfo>& kinds,
                        std::string_view usual)
    {
        std::vector<std::pair<QString, const char*>> choices;
        choices.reserve(kinds.size());
        for (const protocol::KindInfo& kind : kinds) {
            choices.emplace_back(nameText(kind.name), kind.key.c_str());
        }
        const auto chosen = std::ranges::find(kinds, usual, &protocol::KindInfo::key);
        return addChoice(objectName, name, choices, static_cast<int>(chosen - kinds.begin()));
    }

    QLineEdit* m_name = new QLineEdit;
    QLineEdit* m_seed = new QLineEdit;
    QLineEdit* m_heightmap = new QLineEdit;
    QCheckBox* m_disasters = new QCheckBox(tr("Disasters"));
    QComboBox* m_town = nullptr;
    QComboBox* m_difficulty = nullptr;
    QComboBox* m_terrain = nullptr;
    QComboBox* m_map = nullptr;
    QComboBox* m_climate = nullptr;
    QComboBox* m_pressure = nullptr;
};

class ScenarioDialog final : public FoundingDialog {
    Q_DECLARE_TR_FUNCTIONS(ScenarioDialog)

public:
    ScenarioDialog(QWidget& parent, const std::string& rulesFolder, OnStart onStart)
        : FoundingDialog(parent, tr("Scenarios"), rulesFolder, std::move(onStart)),
          m_scenarios(play::scenariosWithModIn(rulesFolder))
    {
        constexpr int rowHeight = 28;
        constexpr int rowsShown = 8;
        m_list->setAccessibleName(windowTitle());
        m_list->setFont(theme::titleFont());
        for (const protocol::ScenarioInfo& scenario : m_scenarios) {
            addItem(scenario)->setSizeHint({0, theme::withText(rowHeight)});
        }
        m_list->setFixedHeight(std::min(m_list->count(), rowsShown) * theme::withText(rowHeight) + 2);
        for (QLabel* label : {m_opening, m_about}) {
            label->setWordWrap(true);
            label->setAlignment(Qt::AlignTop);
        }
        m_opening->setMinimumHeight(100);
        m_about->setMinimumHeight(84);
        for (QWidget* part : std::initializer_list<QWidget*>{makeProgress(), m_list, m_lesson, m_opening, m_about}) {
            form().addRow(part);
        }
        connect(m_list, &QListWidget::currentRowChanged, this, [this] { showChosen(); });
        connect(m_list, &QListWidget::itemDoubleClicked, this, &QDialog::accept);
        const auto next = std::ranges::find_if_not(m_scenarios, isWon);
        m_list->setCurrentRow(next != m_scenarios.end() ? static_cast<int>(next - m_scenarios.begin()) : 0);
        complete();
        m_list->setFocus();
    }

private:
    static bool isWon(const protocol::ScenarioInfo& scenario)
    {
        return !scenario.achievement.empty() && storedStanding(scenario.achievement).earned();
    }

    QListWidgetItem* addItem(const protocol::ScenarioInfo& scenario)
    {
        const QString name = nameText(scenario.name);
        const bool won = isWon(scenario);
        auto* item =
            new QListWidgetItem(won ? theme::icon("check", theme::Role::Good) : theme::icon("flag"),
                                scenario.chapter > 0 ? tr("%1. %2").arg(scenario.chapter).arg(name) : name, m_list);
        item->setData(Qt::AccessibleDescriptionRole, won ? tr("Won") : QString());
        return item;
    }

    [[nodiscard]] QLabel* makeProgress() const
    {
        int chapters = 0;
        int won = 0;
        for (const protocol::ScenarioInfo& scenario : m_scenarios) {
            chapters += scenario.chapter > 0 ? 1 : 0;
            won += scenario.chapter > 0 && isWon(scenario) ? 1 : 0;
        }
        QLabel* progress = makeLabel(tr("Chapters won: %1 of %2").arg(won).arg(chapters), theme::Role::Muted);
        progress->setObjectName(QStringLiteral("progress"));
        return progress;
    }

    void showChosen()
    {
        const protocol::ScenarioInfo& scenario = chosen();
        const QString length = tr("%n years", nullptr, scenario.years);
        m_lesson->setText(scenario.teaches.empty() ? length : tr("%1  ·  %2").arg(nameText(scenario.teaches), length));
        m_opening->setText(nameText(scenario.opening));
        m_about->setText(nameText(scenario.about));
        renewMap();
    }

    [[nodiscard]] const protocol::ScenarioInfo& chosen() const
    {
        return m_scenarios.at(static_cast<std::size_t>(m_list->currentRow()));
    }

    [[nodiscard]] protocol::StartOptions options() const override { return {.scenario = chosen().key}; }

    std::vector<protocol::ScenarioInfo> m_scenarios;
    QListWidget* m_list = new QListWidget;
    QLabel* m_lesson = makeLabel({}, theme::Role::Accent);
    QLabel* m_opening = makeLabel({}, theme::Role::Muted);
    QLabel* m_about = makeLabel();
};

} // namespace

void askForNewTown(QWidget& parent, const std::string& rulesFolder, OnStart onStart)
{
    (new NewTownDialog(parent, rulesFolder, std::move(onStart)))->open();
}

void askForScenario(QWidget& parent, const std::string& rulesFolder, OnStart onStart)
{
    (new ScenarioDialog(parent, rulesFolder, std::move(onStart)))->open();
}

} // namespace steading::desktop
