#include "app/desktop/settings/key_bindings.h"

#include "app/desktop/settings/stored_settings.h"

#include <QAction>

#include <algorithm>
#include <array>
#include <utility>

namespace steading::desktop {
namespace {

/// These keys work the menus and dialogs, so they cannot be rebound.
constexpr std::array reservedKeys{Qt::Key_Escape, Qt::Key_F10, Qt::Key_Tab,  Qt::Key_Backtab, Qt::Key_Return,
                                  Qt::Key_Enter,  Qt::Key_Up,  Qt::Key_Down, Qt::Key_Left,    Qt::Key_Right};

QString keySetting(const KeyBindings::Binding& binding)
{
    return QStringLiteral("keys/") + binding.usual.toString();
}

void give(KeyBindings::Binding& binding, const QKeySequence& key)
{
    binding.key = key;
    storedSettings().setValue(keySetting(binding), key.toString());
}

QString textOf(const QKeySequence& key)
{
    return key.toString(QKeySequence::NativeText);
}

} // namespace

KeyBindings::KeyBindings(const QList<QAction*>& actions, CameraControl& camera)
    : m_camera(camera), m_bindings{{tr("Move forward"), CameraMove::Forward, Qt::Key_W},
                                   {tr("Move back"), CameraMove::Back, Qt::Key_S},
                                   {tr("Move left"), CameraMove::Left, Qt::Key_A},
                                   {tr("Move right"), CameraMove::Right, Qt::Key_D},
                                   {tr("Turn left"), CameraMove::TurnLeft, Qt::Key_Q},
                                   {tr("Turn right"), CameraMove::TurnRight, Qt::Key_E},
                                   {tr("Look from higher up"), CameraMove::TiltUp, Qt::Key_PageUp},
                                   {tr("Look from lower down"), CameraMove::TiltDown, Qt::Key_PageDown},
                                   {tr("Zoom in"), CameraMove::In, Qt::Key_Plus},
                                   {tr("Zoom out"), CameraMove::Out, Qt::Key_Minus}}
{
    for (QAction* action : actions) {
        if (!action->shortcut().isEmpty()) {
            m_bindings.push_back({action->iconText(), action, action->shortcut(), {}, action->shortcuts().value(1)});
        }
    }
    readChoices();
    apply();
}

/// The file may have been edited, or be from before a command had its key. Choices win over usual keys.
void KeyBindings::readChoices()
{
    const QSettings settings = storedSettings();
    std::vector<Binding*> unchosen;
    for (Binding& binding : m_bindings) {
        const QVariant stored = settings.value(keySetting(binding));
        const QKeySequence key(stored.toString());
        if (stored.isValid() && objection(binding, key).isEmpty() && holderOf(key) == nullptr) {
            binding.key = key;
        } else {
            unchosen.push_back(&binding);
        }
    }
    for (Binding* binding : unchosen) {
        binding->key = holderOf(binding->usual) == nullptr ? binding->usual : QKeySequence();
    }
}

QString KeyBindings::nameOf(const QKeySequence& usual) const
{
    const auto found = std::ranges::find(m_bindings, usual, &Binding::usual);
    const QKeySequence key = found != m_bindings.end() ? found->key : usual;
    return key.isEmpty() ? QStringLiteral("–") : textOf(key);
}

QString KeyBindings::objection(const Binding& binding, const QKeySequence& key)
{
    if (key.isEmpty()) {
        return {};
    }
    if (key.count() > 1 || key[0].key() == Qt::Key_unknown) {
        return tr("That key cannot be used.");
    }
    const bool alone = key[0].keyboardModifiers() == Qt::NoModifier;
    if (alone && std::ranges::count(reservedKeys, key[0].key()) > 0) {
        return tr("%1 is kept for the menus and the camera.").arg(textOf(key));
    }
    if (!alone && std::holds_alternative<CameraMove>(binding.command)) {
        return tr("The camera needs a key by itself, without Ctrl, Alt or Shift.");
    }
    return {};
}

KeyBindings::Binding* KeyBindings::holderOf(const QKeySequence& key)
{
    const auto found = std::ranges::find(m_bindings, key, &Binding::key);
    return key.isEmpty() || found == m_bindings.end() ? nullptr : &*found;
}

QString KeyBindings::choose(std::size_t index, const QKeySequence& key)
{
    Binding& chosen = m_bindings.at(index);
    if (QString why = objection(chosen, key); !why.isEmpty() || key == chosen.key) {
        return why;
    }
    QString news;
    if (Binding* other = holderOf(key)) {
        give(*other, objection(*other, chosen.key).isEmpty() ? chosen.key : QKeySequence());
        news = other->key.isEmpty()
                   ? tr("“%1” had %2, and now has no key.").arg(other->name, textOf(key))
                   : tr("“%1” had %2, and now has %3.").arg(other->name, textOf(key), textOf(other->key));
    }
    give(chosen, key);
    apply();
    return news;
}

void KeyBindings::reset()
{
    storedSettings().remove("keys");
    for (Binding& binding : m_bindings) {
        binding.key = binding.usual;
    }
    apply();
}

void KeyBindings::apply()
{
    for (const Binding& binding : m_bindings) {
        if (const auto* move = std::get_if<CameraMove>(&binding.command)) {
            m_camera.setKey(*move, binding.key.isEmpty() ? 0 : binding.key[0].key());
            continue;
        }
        QList<QKeySequence> keys{binding.key};
        if (!binding.spare.isEmpty() && holderOf(binding.spare) == nullptr) {
            keys << binding.spare;
        }
        std::get<QAction*>(binding.command)->setShortcuts(keys);
    }
}

} // namespace steading::desktop
