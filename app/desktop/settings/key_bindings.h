// Which key gives which command, for the menus and the camera alike. No two commands ever share a key, and the player's
// choices are remembered between starts.
#pragma once

#include "app/desktop/view/camera_control.h"

#include <QCoreApplication>
#include <QKeySequence>
#include <QList>

#include <variant>
#include <vector>

class QAction;

namespace steading::desktop {

class KeyBindings {
    Q_DECLARE_TR_FUNCTIONS(KeyBindings)

public:
    struct Binding {
        QString name;
        std::variant<CameraMove, QAction*> command;
        /// The key that it comes with. A command is known by it, since it is the same in every language.
        QKeySequence usual;
        QKeySequence key;   ///< Empty for none.
        QKeySequence spare; ///< A second key, which works for as long as no command has it.
    };

    /// Takes those of the actions that have a key. They and the camera must outlive it.
    KeyBindings(const QList<QAction*>& actions, CameraControl& camera);

    [[nodiscard]] const std::vector<Binding>& all() const { return m_bindings; }
    /// The name of the key that now does what `usual` comes doing, or a dash.
    [[nodiscard]] QString nameOf(const QKeySequence& usual) const;

    /// A command that had the key takes the one given up, if it can. Gives a sentence when there is more to tell
    /// than that it was done: who lost the key, or why it was refused.
    QString choose(std::size_t index, const QKeySequence& key);
    void reset();

private:
    /// Empty if the command can have the key.
    [[nodiscard]] static QString objection(const Binding& binding, const QKeySequence& key);
    [[nodiscard]] Binding* holderOf(const QKeySequence& key);
    void readChoices();
    void apply();

    CameraControl& m_camera;
    std::vector<Binding> m_bindings;
};

} // namespace steading::desktop
