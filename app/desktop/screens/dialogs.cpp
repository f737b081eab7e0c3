#include "app/desktop/screens/dialogs.h"

#include "panels/models/controls.h"
#include "panels/models/icons.h"

#include <QAction>
#include <QCheckBox>
#include <QComboBox>
#include <QCoreApplication>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QRandomGenerator>
#include <QRegularExpressionValidator>

#include <utility>

namespace steading::desktop {
namespace {

using theme::Role;

QLabel* makeHeading(const QString& text)
{
    QLabel* heading = makeLabel(text);
    heading->setFont(theme::titleFont(22));
    return heading;
}

class NewTownDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(NewTownDialog)

public:
    explicit NewTownDialog(QWidget& parent) : QDialog(&parent), m_form(new QFormLayout(this))
    {
        setAttribute(Qt::WA_DeleteOnClose);
        setWindowTitle(tr("New town"));
        setMinimumWidth(440);
        m_form->setContentsMargins(20, 14, 20, 16);
        m_form->setVerticalSpacing(9);
        m_form->addRow(makeHeading(windowTitle()));
        addTextFields();
        m_town = addChoice(tr("Begin with"),
                           {{tr("A few families and a cart"), ""},
                            {tr("A ready-made town of 30"), "small"},
                            {tr("A ready-made town of 120"), "medium"},
                            {tr("A ready-made town of 1,024"), "large"},
                            {tr("A ready-made town of 10,240"), "huge"}},
                           0);
        m_difficulty = addChoice(
            tr("Start"),
            {{tr("Easy: well stocked"), "easy"}, {tr("Normal"), "normal"}, {tr("Hard: little to spare"), "hard"}}, 1);
        m_terrain = addChoice(tr("Terrain"), {{tr("Valleys"), "valleys"}, {tr("Mountains"), "mountains"}}, 0);
        m_map = addChoice(
            tr("Map"), {{tr("Small"), "small"}, {tr("Medium"), "medium"}, {tr("Large"), "large"}, {tr("Huge"), "huge"}},
            0);
        m_climate = addChoice(tr("Climate"), {{tr("Mild"), "mild"}, {tr("Fair"), "fair"}, {tr("Harsh"), "harsh"}}, 1);
        m_form->addRow(tr("Heightmap"), m_heightmap);
        m_disasters->setChecked(true);
        m_form->addRow(QString(), m_disasters);
        // A ready-made town chooses its own land.
        connect(m_town, &QComboBox::currentIndexChanged, this, [this](int index) {
            for (QWidget* field : std::initializer_list<QWidget*>{m_difficulty, m_terrain, m_map, m_heightmap}) {
                field->setEnabled(index == 0);
            }
        });

        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
        buttons->button(QDialogButtonBox::Ok)->setText(tr("Found the town"));
        connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        m_form->addRow(buttons);
    }

    [[nodiscard]] protocol::StartOptions options() const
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
                .heightmap = m_heightmap->isEnabled() ? m_heightmap->text().toStdString() : "",
                .town = word(m_town)};
    }

private:
    void addTextFields()
    {
        constexpr int memorableSeeds = 1'000'000;
        const auto drawSeed = [this] {
            m_seed->setText(QString::number(QRandomGenerator::global()->bounded(memorableSeeds)));
        };
        const auto addButton = [this](QLineEdit* field, std::string_view icon, const QString& name,
                                      const auto& onClick) {
            QAction* action = field->addAction(theme::icon(icon, Role::Muted), QLineEdit::TrailingPosition);
            action->setText(name);
            connect(action, &QAction::triggered, this, onClick);
        };
        m_name->setPlaceholderText(tr("Left empty, the settlers choose"));
        m_name->setMaxLength(32);
        m_name->setObjectName(QStringLiteral("name"));
        m_seed->setObjectName(QStringLiteral("seed"));
        m_seed->setValidator(new QRegularExpressionValidator(QRegularExpression(QStringLiteral("[0-9]{0,19}")), this));
        drawSeed();
        addButton(m_seed, "again", tr("Another valley"), drawSeed);
        m_heightmap->setPlaceholderText(tr("Any PNG, or none"));
        addButton(m_heightmap, "open", tr("Choose a file"), [this] {
            m_heightmap->setText(QFileDialog::getOpenFileName(this, tr("Heightmap"), {}, tr("Pictures (*.png)")));
        });
        m_form->addRow(tr("Name"), m_name);
        m_form->addRow(tr("Seed"), m_seed);
    }

    QComboBox* addChoice(const QString& name, std::initializer_list<std::pair<QString, const char*>> choices, int usual)
    {
        auto* box = new QComboBox;
        for (const auto& [text, word] : choices) {
            box->addItem(text, QLatin1String(word));
        }
        box->setCurrentIndex(usual);
        m_form->addRow(name, box);
        return box;
    }

    QFormLayout* m_form;
    QLineEdit* m_name = new QLineEdit;
    QLineEdit* m_seed = new QLineEdit;
    QLineEdit* m_heightmap = new QLineEdit;
    QCheckBox* m_disasters = new QCheckBox(tr("Disasters"));
    QComboBox* m_town = nullptr;
    QComboBox* m_difficulty = nullptr;
    QComboBox* m_terrain = nullptr;
    QComboBox* m_map = nullptr;
    QComboBox* m_climate = nullptr;
};

class HelpDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(HelpDialog)

public:
    explicit HelpDialog(QWidget& parent) : QDialog(&parent)
    {
        setAttribute(Qt::WA_DeleteOnClose);
        setWindowTitle(tr("How to play"));
        QLabel* advice =
            makeLabel(tr("You lay out buildings and say what matters most; your people decide for themselves "
                         "what to do next. Before the first winter they need homes, food and firewood. Click "
                         "anyone or anything to see what it is doing, and what it lacks. If all goes wrong, "
                         "open the timeline and go back."));
        advice->setWordWrap(true);

        auto* keys = new QHBoxLayout;
        keys->setSpacing(32);
        keys->addLayout(keyTable({{tr("W A S D, arrows, drag"), tr("Move")},
                                  {tr("Q E, right drag"), tr("Turn")},
                                  {tr("Page Up, Page Down"), tr("Tilt")},
                                  {tr("Wheel, + −"), tr("Zoom")},
                                  {tr("Home"), tr("Back to the town")},
                                  {tr("F"), tr("Follow the selection")},
                                  {tr("G"), tr("Guide")},
                                  {tr("R"), tr("Turn a building")},
                                  {tr("Shift and a tool"), tr("Take its order back")},
                                  {tr("Esc, right click"), tr("Back out")}}));
        keys->addLayout(keyTable({{tr("Space"), tr("Pause")},
                                  {tr("1 to 5"), tr("Speed")},
                                  {tr("N, M"), tr("Hurry to the next season, or notice")},
                                  {tr("Comma, full stop"), tr("A tick back, or on")},
                                  {tr("Ctrl+Z, Ctrl+Shift+Z"), tr("Take an order back, or redo it")},
                                  {tr("F2, F3, F4"), tr("Play, Profile and Test layouts")},
                                  {tr("F5, F9"), tr("Quick save, quick load")},
                                  {tr("F10"), tr("Menu")},
                                  {tr("F11"), tr("Full screen")},
                                  {tr("F12"), tr("Screenshot")}}));
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

        auto* column = new QVBoxLayout(this);
        column->setContentsMargins(20, 14, 20, 16);
        column->setSpacing(14);
        column->addWidget(makeHeading(windowTitle()));
        column->addWidget(advice);
        column->addLayout(keys);
        column->addWidget(buttons);
    }

private:
    static QFormLayout* keyTable(std::initializer_list<std::pair<QString, QString>> rows)
    {
        auto* table = new QFormLayout;
        table->setHorizontalSpacing(14);
        table->setVerticalSpacing(5);
        for (const auto& [keys, meaning] : rows) {
            table->addRow(makeLabel(keys, Role::Accent), makeLabel(meaning));
        }
        return table;
    }
};

} // namespace

void askForNewTown(QWidget& parent, std::function<void(const protocol::StartOptions&)> onStart)
{
    auto* dialog = new NewTownDialog(parent);
    QObject::connect(dialog, &QDialog::accepted, dialog,
                     [dialog, onStart = std::move(onStart)] { onStart(dialog->options()); });
    dialog->open();
}

void showHelp(QWidget& parent)
{
    (new HelpDialog(parent))->open();
}

} // namespace steading::desktop
