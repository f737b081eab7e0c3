#include "app/desktop/settings/keys_page.h"

#include "app/desktop/settings/key_bindings.h"
#include "app/desktop/settings/latin_key.h"
#include "panels/theme/controls.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLabel>
#include <QPushButton>
#include <QTreeWidget>

namespace steading::desktop {
namespace {

using theme::Role;

bool isModifier(int key)
{
    return key == Qt::Key_Shift || key == Qt::Key_Control || key == Qt::Key_Alt || key == Qt::Key_AltGr ||
           key == Qt::Key_Meta;
}

QKeySequence keyOf(const QKeyEvent& event)
{
    Qt::KeyboardModifiers modifiers = event.modifiers() & ~(Qt::KeypadModifier | Qt::GroupSwitchModifier);
    const Qt::Key key = latinKeyOf(event); // so that the choice holds in each of the player's layouts
    // A sign such as "+" already implies Shift.
    if (key > Qt::Key_Space && key < Qt::Key_Escape && !QChar::isLetter(char32_t(event.key()))) {
        modifiers.setFlag(Qt::ShiftModifier, false);
    }
    return QKeyCombination(modifiers, key);
}

} // namespace

KeysPage::KeysPage(KeyBindings& keys) : m_keys(keys), m_list(new QTreeWidget), m_news(makeLabel())
{
    m_list->setObjectName(QStringLiteral("keys"));
    m_list->setAccessibleName(tr("Commands and their keys"));
    m_list->setHeaderLabels({tr("Command"), tr("Key")});
    m_list->setRootIsDecorated(false);
    m_list->setAlternatingRowColors(true);
    m_list->setAllColumnsShowFocus(true);
    m_list->header()->setSectionResizeMode(QHeaderView::Stretch);
    m_list->installEventFilter(this);
    for (const KeyBindings::Binding& binding : keys.all()) {
        m_list->addTopLevelItem(new QTreeWidgetItem({binding.name}));
    }
    m_list->setCurrentItem(m_list->topLevelItem(0));
    connect(m_list, &QTreeWidget::itemClicked, this, &KeysPage::listen);

    m_news->setObjectName(QStringLiteral("keyNews"));
    m_news->setWordWrap(true);
    auto* reset = new QPushButton(tr("Back to the usual keys"));
    reset->setAutoDefault(false);
    connect(reset, &QPushButton::clicked, this, [this] {
        m_keys.reset();
        list();
    });
    auto* foot = new QHBoxLayout;
    foot->addWidget(m_news, 1);
    foot->addWidget(reset);
    auto* column = new QVBoxLayout(this);
    column->addWidget(m_list, 1);
    column->addLayout(foot);
    list();
}

void KeysPage::list(const QString& news)
{
    m_listening = false;
    int row = 0;
    for (const KeyBindings::Binding& binding : m_keys.all()) {
        m_list->topLevelItem(row++)->setText(1, m_keys.nameOf(binding.usual));
    }
    m_news->setText(news.isEmpty() ? tr("Click a command, or press Enter on it, to change its key.") : news);
    setTone(*m_news, news.isEmpty() ? Role::Muted : Role::Warning);
}

void KeysPage::listen()
{
    list();
    m_listening = true;
    m_list->currentItem()->setText(1, tr("Press a key…"));
    m_news->setText(tr("Esc keeps the key that it has, and Backspace leaves it with none."));
}

void KeysPage::hear(const QKeyEvent& event)
{
    const auto row = static_cast<std::size_t>(m_list->currentIndex().row());
    if (event.key() == Qt::Key_Escape) {
        list();
    } else if (event.key() == Qt::Key_Backspace) {
        list(m_keys.choose(row, {}));
    } else if (!isModifier(event.key()) && !event.isAutoRepeat()) {
        list(m_keys.choose(row, keyOf(event)));
    }
}

bool KeysPage::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (m_listening && event->type() == QEvent::FocusOut) {
        list();
    } else if (m_listening && event->type() == QEvent::ShortcutOverride) {
        event->accept();
        return true;
    } else if (event->type() == QEvent::KeyPress) {
        const auto& press = *static_cast<QKeyEvent*>(event);
        if (m_listening) {
            hear(press);
            return true;
        }
        if (press.key() == Qt::Key_Return || press.key() == Qt::Key_Enter || press.key() == Qt::Key_Space) {
            listen();
            return true;
        }
    }
    return false;
}

} // namespace steading::desktop
