#include "app/desktop/settings/settings_dialog.h"

#include "app/desktop/hud/notices/topics.h"
#include "app/desktop/language.h"
#include "app/desktop/settings/keys_page.h"
#include "app/desktop/settings/stored_appearance.h"
#include "app/desktop/settings/stored_settings.h"
#include "app/desktop/sound/sound_dialog.h"
#include "app/desktop/window/window_parts.h"
#include "panels/theme/controls.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>
#include <QScreen>
#include <QScrollArea>
#include <QShortcut>
#include <QTabWidget>

#include <algorithm>
#include <functional>
#include <utility>

namespace steading::desktop {
namespace {

using Choices = std::vector<std::pair<QString, int>>;

QCheckBox* makeSwitch(const QString& name, StoredSetting<bool> setting)
{
    auto* box = new QCheckBox(name);
    box->setObjectName(QLatin1String(setting.key));
    box->setChecked(setting.get());
    QObject::connect(box, &QCheckBox::clicked, box, [setting](bool on) { setting.set(on); });
    return box;
}

QComboBox* makeChoice(const char* objectName, const Choices& choices, int current, std::function<void(int)> choose)
{
    auto* box = new QComboBox;
    box->setObjectName(QLatin1String(objectName));
    for (const auto& [name, value] : choices) {
        box->addItem(name, value);
    }
    // A value written into the file by hand is shown as it is.
    if (box->findData(current) < 0) {
        box->addItem(QLocale().toString(current), current);
    }
    box->setCurrentIndex(box->findData(current));
    QObject::connect(box, &QComboBox::activated, box,
                     [box, choose = std::move(choose)] { choose(box->currentData().toInt()); });
    return box;
}

Choices percentages(std::initializer_list<int> values)
{
    Choices choices;
    for (const int value : values) {
        choices.emplace_back(SettingsDialog::tr("%1%").arg(QLocale().toString(value)), value);
    }
    return choices;
}

QLayout* makeToneSamples()
{
    using theme::Role;
    QHBoxLayout* row = makeRow({makeLabel(SettingsDialog::tr("Going well"), Role::Good),
                                makeLabel(SettingsDialog::tr("Take care"), Role::Warning),
                                makeLabel(SettingsDialog::tr("In danger"), Role::Bad), nullptr});
    row->setSpacing(16);
    return row;
}

} // namespace

SettingsDialog::SettingsDialog(QWidget& window, WindowParts& parts, KeyBindings& keys)
    : QDialog(&window), m_pages(new QTabWidget)
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Settings"));
    resize(QSize(theme::withText(560), theme::withText(460)).boundedTo(window.screen()->availableSize() * 0.9));
    m_pages->setAccessibleName(windowTitle());
    addPlayPage(parts);
    addNoticesPage();
    addDisplayPage(parts);
    addComfortPage();
    m_pages->addTab(new KeysPage(keys), tr("Keys"));
    // A combo box would keep these keys from the tabs.
    for (const auto& [key, step] :
         {std::pair(QKeySequence::NextChild, 1), std::pair(QKeySequence::PreviousChild, -1)}) {
        new QShortcut(key, this, [this, step = step] {
            m_pages->setCurrentIndex((m_pages->currentIndex() + step + m_pages->count()) % m_pages->count());
        });
    }

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QPushButton* sound = buttons->addButton(tr("Sound…"), QDialogButtonBox::ResetRole);
    connect(sound, &QPushButton::clicked, this, [this, &parts] { showSoundDialog(*this, parts.speakers); });
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* column = new QVBoxLayout(this);
    column->addWidget(m_pages);
    column->addWidget(buttons);
    buttons->button(QDialogButtonBox::Close)->setDefault(true);
    returnTo(QStringLiteral("language"));
}

void SettingsDialog::returnTo(const QString& control)
{
    for (int page = 0; page < m_pages->count(); ++page) {
        if (auto* found = m_pages->widget(page)->findChild<QWidget*>(control)) {
            m_pages->setCurrentIndex(page);
            found->setFocus();
        }
    }
}

QFormLayout& SettingsDialog::addPage(const QString& name)
{
    auto* page = new QWidget;
    auto* form = new QFormLayout(page);
    form->setContentsMargins(12, 16, 12, 8);
    form->setHorizontalSpacing(16);
    form->setVerticalSpacing(7);
    auto* scroll = new QScrollArea;
    scroll->setFocusPolicy(Qt::NoFocus);
    scroll->setWidgetResizable(true);
    scroll->setWidget(page);
    m_pages->addTab(scroll, name);
    return *form;
}

void SettingsDialog::addLanguages(QFormLayout& form)
{
    auto* box = new QComboBox;
    box->setObjectName(QStringLiteral("language"));
    box->addItem(tr("As the system"), QString());
    for (const Language& language : languages()) {
        box->addItem(language.name, language.code);
    }
    box->setCurrentIndex(std::max(box->findData(storedSettings().value(setting::languageKey).toString()), 0));
    connect(box, &QComboBox::activated, this, [this, box] {
        // Another turn of the wheel must not reach a dialog that is about to go.
        box->blockSignals(true);
        storedSettings().setValue(setting::languageKey, box->currentData());
        emit languageChosen(box->currentData().toString());
    });
    form.addRow(tr("Language"), box);
}

void SettingsDialog::addPlayPage(WindowParts& parts)
{
    const auto every = [](int minutes) { return std::pair(tr("Every %n minutes", nullptr, minutes), minutes); };
    QFormLayout& form = addPage(tr("Play"));
    addLanguages(form);
    form.addRow(tr("Autosave"),
                makeChoice("autosave", {{tr("Never"), 0}, every(1), every(5), every(15)}, Saving::autosaveMinutes(),
                           [&parts](int minutes) { parts.saving.setAutosaveMinutes(minutes); }));
    form.addRow(tr("Pause when"), makeSwitch(tr("A disaster strikes"), setting::pauseOnDisaster));
    form.addRow(QString(), makeSwitch(tr("Someone dies before their time"), setting::pauseOnDeath));
    form.addRow(QString(), makeSwitch(tr("A merchant or newcomers come"), setting::pauseOnVisitors));
    form.addRow(QString(), makeSwitch(tr("The council has a question"), setting::pauseOnQuestion));
    form.addRow(QString(), makeSwitch(tr("A dialog is open"), setting::pauseInDialogs));
    form.addRow(QString(), makeSwitch(tr("The window is minimised or out of sight"), setting::pauseWhenMinimised));
    form.addRow(QString(), makeSwitch(tr("Another program is in front"), setting::pauseInBackground));
    form.addRow(tr("Camera"), makeSwitch(tr("Move it at the edges of the screen"), setting::panAtEdges));
}

void SettingsDialog::addNoticesPage()
{
    QFormLayout& form = addPage(tr("Notices"));
    for (std::size_t index = 0; index < enumSize<Topic>; ++index) {
        const auto topic = static_cast<Topic>(index);
        auto* box = new QCheckBox(topicText(topic));
        box->setChecked(!isMuted(topic));
        connect(box, &QCheckBox::clicked, this, [topic](bool told) { setMuted(topic, !told); });
        form.addRow(index == 0 ? tr("Tell me of") : QString(), box);
    }
}

void SettingsDialog::addDisplayPage(WindowParts& parts)
{
    const auto rate = [](int value) { return std::pair(tr("%1 frames a second").arg(value), value); };
    GameView& view = parts.view;
    QWidget& window = *parentWidget();
    QFormLayout& form = addPage(tr("Display"));

    auto* fullScreen = new QCheckBox(tr("Full screen"));
    fullScreen->setChecked(window.isFullScreen());
    connect(fullScreen, &QCheckBox::clicked, this,
            [&window](bool on) { window.setWindowState(window.windowState().setFlag(Qt::WindowFullScreen, on)); });
    form.addRow(QString(), fullScreen);
    form.addRow(tr("Quality"), makeChoice("quality", {{tr("Low"), 0}, {tr("Medium"), 1}, {tr("High"), 2}},
                                          static_cast<int>(view.settings().quality), [&view](int quality) {
                                              view.chooseQuality(static_cast<scene::Quality>(quality));
                                          }));
    form.addRow(tr("Render scale"), makeChoice("renderScale", percentages({50, 75, 100, 150, 200}),
                                               qRound(view.settings().renderScale * 100), [&view](int percent) {
                                                   view.chooseRenderScale(static_cast<float>(percent) / 100);
                                               }));
    form.addRow(tr("Draw at most"),
                makeChoice("frameCap", {{tr("The display's rate"), 0}, rate(120), rate(60), rate(30), rate(15)},
                           setting::frameCap.get(), [&view](int cap) {
                               setting::frameCap.set(cap);
                               view.readFrameCap();
                           }));

    QLabel* later = makeLabel(tr("These take effect when Steading is next started:"), theme::Role::Muted);
    later->setContentsMargins(0, 14, 0, 0);
    form.addRow(later);
    form.addRow(tr("Interface scale"),
                makeChoice("interfaceScale", percentages({100, 125, 150, 175, 200}), setting::interfacePercent.get(),
                           [](int percent) { setting::interfacePercent.set(percent); }));
    form.addRow(QString(), makeSwitch(tr("Wait for the display (vsync)"), setting::verticalSync));
}

void SettingsDialog::addComfortPage()
{
    using theme::Appearance;
    const auto choose = [this]<class Value>(const char* control, Value Appearance::* field, Value value) {
        Appearance chosen = storedAppearance();
        chosen.*field = value;
        storeAppearance(chosen);
        emit appearanceChosen(QLatin1String(control));
    };
    const Appearance now = storedAppearance();
    QFormLayout& form = addPage(tr("Comfort"));
    const Choices palettes{
        {tr("Usual"), 0}, {tr("For red-green colour blindness"), 1}, {tr("For blue-yellow colour blindness"), 2}};
    form.addRow(tr("Colours"), makeChoice("palette", palettes, static_cast<int>(now.palette), [choose](int palette) {
                    choose("palette", &Appearance::palette, static_cast<theme::Palette>(palette));
                }));
    form.addRow(QString(), makeToneSamples());
    form.addRow(tr("Text size"),
                makeChoice("textSize", percentages({100, 115, 130, 150}), now.textPercent,
                           [choose](int percent) { choose("textSize", &Appearance::textPercent, percent); }));
    auto* still = new QCheckBox(tr("Reduce it"));
    still->setObjectName(QStringLiteral("reducedMotion"));
    still->setChecked(now.reducedMotion);
    connect(still, &QCheckBox::clicked, this,
            [choose](bool on) { choose("reducedMotion", &Appearance::reducedMotion, on); });
    form.addRow(tr("Motion"), still);
    QLabel* about = makeLabel(tr("The camera jumps instead of gliding, and nothing fades. Trees, water, smoke and "
                                 "clouds stand still, and no rain or snow is seen to fall."),
                              theme::Role::Muted);
    about->setWordWrap(true);
    form.addRow(QString(), about);
}

} // namespace steading::desktop
