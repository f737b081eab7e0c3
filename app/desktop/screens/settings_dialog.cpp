#include "app/desktop/screens/settings_dialog.h"

#include "app/desktop/stored_settings.h"
#include "panels/models/controls.h"

#include <QAction>
#include <QCheckBox>
#include <QComboBox>
#include <QCoreApplication>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QKeySequenceEdit>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>
#include <QTabWidget>

#include <algorithm>
#include <utility>

namespace steading::desktop {
namespace {

constexpr const char* usualKey = "usualKey";

/// An action is known by the key that it comes with, which stays the same in every language.
QString settingOf(const QAction& action)
{
    return QStringLiteral("keys/") + action.property(usualKey).toString();
}

void bind(QAction& action, const QKeySequence& key)
{
    action.setShortcut(key);
    storedSettings().setValue(settingOf(action), key.toString());
}

QCheckBox* makeSwitch(const QString& name, Setting<bool> setting)
{
    auto* box = new QCheckBox(name);
    box->setChecked(setting.get());
    QObject::connect(box, &QCheckBox::clicked, box, [setting](bool on) { setting.set(on); });
    return box;
}

QComboBox* makeChoice(std::initializer_list<std::pair<QString, int>> choices, Setting<int> setting)
{
    auto* box = new QComboBox;
    for (const auto& [name, value] : choices) {
        box->addItem(name, value);
    }
    box->setCurrentIndex(box->findData(setting.get()));
    QObject::connect(box, &QComboBox::activated, box, [box, setting] { setting.set(box->currentData().toInt()); });
    return box;
}

class SettingsDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(SettingsDialog)

public:
    explicit SettingsDialog(QWidget& window) : QDialog(&window)
    {
        setAttribute(Qt::WA_DeleteOnClose);
        setWindowTitle(tr("Settings"));
        resize(480, 500);
        addPlayPage();
        addDisplayPage();
        addKeysPage(window.actions());
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        auto* column = new QVBoxLayout(this);
        column->addWidget(m_pages);
        column->addWidget(buttons);
    }

private:
    QFormLayout* addPage(const QString& name)
    {
        auto* page = new QWidget;
        auto* form = new QFormLayout(page);
        form->setHorizontalSpacing(16);
        auto* scroll = new QScrollArea;
        scroll->setWidgetResizable(true);
        scroll->setWidget(page);
        m_pages->addTab(scroll, name);
        return form;
    }

    void addPlayPage()
    {
        QFormLayout* form = addPage(tr("Play"));
        form->addRow(tr("Pause when"), makeSwitch(tr("A disaster strikes"), setting::pauseOnDisaster));
        form->addRow(QString(), makeSwitch(tr("Someone dies before their time"), setting::pauseOnDeath));
        form->addRow(QString(), makeSwitch(tr("A merchant or newcomers come"), setting::pauseOnVisitors));
        form->addRow(tr("Tell me of"), makeSwitch(tr("Births, coming of age and old age"), setting::noticeLives));
        form->addRow(QString(), makeSwitch(tr("Finished buildings"), setting::noticeBuildings));
        form->addRow(QString(), makeSwitch(tr("What the forecast foresees"), setting::forecast));
    }

    void addDisplayPage()
    {
        const auto percent = [](int value) { return std::pair(tr("%1%").arg(value), value); };
        const auto rate = [](int value) { return std::pair(tr("%1 frames a second").arg(value), value); };
        QFormLayout* form = addPage(tr("Display"));
        form->addRow(tr("Draw at most"),
                     makeChoice({{tr("The display's rate"), 0}, rate(60), rate(30), rate(15)}, setting::frameCap));
        form->addRow(makeLabel(tr("From the next start:"), theme::Role::Muted));
        form->addRow(tr("Interface scale"),
                     makeChoice({percent(100), percent(125), percent(150), percent(200)}, setting::interfacePercent));
        form->addRow(QString(), makeSwitch(tr("Wait for the display (vsync)"), setting::verticalSync));
    }

    void addKeysPage(const QList<QAction*>& actions)
    {
        QFormLayout* form = addPage(tr("Keys"));
        for (QAction* action : actions) {
            if (action->property(usualKey).isValid()) {
                auto* field = new QKeySequenceEdit(action->shortcut());
                connect(field, &QKeySequenceEdit::editingFinished, this,
                        [this, action, field] { choose(*action, field->keySequence()); });
                form->addRow(action->text(), field);
                m_keys.emplace_back(action, field);
            }
        }
        auto* reset = new QPushButton(tr("Back to the usual keys"));
        reset->setAutoDefault(false);
        connect(reset, &QPushButton::clicked, this, [this] {
            for (const auto& [action, field] : m_keys) {
                choose(*action, action->property(usualKey).toString());
            }
        });
        form->addRow(reset);
    }

    /// A key that two actions share would work for neither, so whichever had it takes the one given up.
    void choose(QAction& chosen, const QKeySequence& typed)
    {
        const QKeySequence key = typed.isEmpty() ? QKeySequence() : QKeySequence(typed[0]);
        const QKeySequence givenUp = chosen.shortcut();
        for (const auto& [action, field] : m_keys) {
            if (key != givenUp && (action == &chosen || (!key.isEmpty() && action->shortcut() == key))) {
                bind(*action, action == &chosen ? key : givenUp);
            }
            const QSignalBlocker quiet(field);
            field->setKeySequence(action->shortcut());
        }
    }

    QTabWidget* m_pages = new QTabWidget;
    std::vector<std::pair<QAction*, QKeySequenceEdit*>> m_keys;
};

} // namespace

void showSettings(QWidget& window, std::function<void()> onClose)
{
    auto* dialog = new SettingsDialog(window);
    QObject::connect(dialog, &QDialog::finished, &window, std::move(onClose));
    dialog->open();
}

void applyStoredKeys(QWidget& window)
{
    for (QAction* action : window.actions()) {
        if (!action->shortcut().isEmpty()) {
            action->setProperty(usualKey, action->shortcut().toString());
            if (const QVariant key = storedSettings().value(settingOf(*action)); key.isValid()) {
                action->setShortcut(key.toString());
            }
        }
    }
}

} // namespace steading::desktop
