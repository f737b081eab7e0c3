#include "app/desktop/screens/help_dialog.h"

#include "app/desktop/settings/key_bindings.h"
#include "app/desktop/view/placing/tool_commands.h"
#include "panels/theme/controls.h"

#include <QCoreApplication>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QGridLayout>
#include <QLabel>

#include <utility>

namespace steading::desktop {
namespace {

class HelpDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(HelpDialog)

public:
    HelpDialog(QWidget& parent, const KeyBindings& keys) : QDialog(&parent), m_keys(keys)
    {
        setAttribute(Qt::WA_DeleteOnClose);
        setWindowTitle(tr("How to play"));
        QLabel* heading = makeLabel(windowTitle());
        heading->setFont(theme::titleFont(22));
        QLabel* advice =
            makeLabel(tr("You lay out buildings and say what matters most; your people decide for themselves "
                         "what to do next. Before the first winter they need homes, food and firewood. Click "
                         "anyone or anything to see what it is doing, and what it lacks. If all goes wrong, "
                         "open the timeline and go back."));
        advice->setWordWrap(true);

        auto* tables = new QGridLayout;
        tables->setHorizontalSpacing(32);
        tables->setVerticalSpacing(18);
        tables->addLayout(handTable(), 0, 0);
        tables->addLayout(gameTable(), 0, 1);
        tables->addLayout(turningTable(), 1, 0);
        tables->addLayout(placingTable(), 1, 1);
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

        auto* column = new QVBoxLayout(this);
        column->setContentsMargins(20, 14, 20, 16);
        column->setSpacing(14);
        column->addWidget(heading);
        column->addWidget(advice);
        column->addLayout(tables);
        column->addWidget(buttons);
    }

private:
    [[nodiscard]] QString named(std::initializer_list<QKeySequence> usualKeys) const
    {
        QStringList names;
        for (const QKeySequence& key : usualKeys) {
            names << m_keys.nameOf(key);
        }
        return names.join(QStringLiteral("  "));
    }

    [[nodiscard]] QFormLayout* handTable() const
    {
        return table({{tr("%1, arrows, drag").arg(named({Qt::Key_W, Qt::Key_A, Qt::Key_S, Qt::Key_D})), tr("Move")},
                      {tr("%1, right drag").arg(named({Qt::Key_Q, Qt::Key_E})), tr("Turn")},
                      {named({Qt::Key_PageUp, Qt::Key_PageDown}), tr("Tilt")},
                      {tr("%1, wheel").arg(named({Qt::Key_Plus, Qt::Key_Minus})), tr("Zoom")},
                      {named({Qt::Key_Home}), tr("Back to the town")},
                      {named({Qt::Key_F}), tr("Follow the selection")},
                      {named({Qt::CTRL | Qt::Key_7, Qt::Key_7}), tr("Keep a view, and return to it")},
                      {named({Qt::CTRL | Qt::Key_Z}), tr("Take back the last order")},
                      {tr("Esc, right click"), tr("Back out")}});
    }

    [[nodiscard]] QFormLayout* turningTable() const
    {
        using namespace tool_key;
        return table({{tr("%1, Ctrl and wheel").arg(named({turnBack, turnOn})), tr("Turn a building")},
                      {named({edgeBack, edgeOn}), tr("By one degree")},
                      {named({quarterTurn}), tr("By a quarter")},
                      {tr("Ctrl and drag"), tr("Aim its door")},
                      {tr("Shift and a building"), tr("No snapping")}});
    }

    [[nodiscard]] QFormLayout* placingTable() const
    {
        using namespace tool_key;
        return table({{tr("Shift and another tool"), tr("Take its order back")},
                      {named({grid}), tr("Grid")},
                      {named({plan, release}), tr("Plan, and release plans")},
                      {named({tool_key::move}), tr("Move a building")},
                      {named({copy, blueprints}), tr("Copy a group, blueprints")}});
    }

    [[nodiscard]] QFormLayout* gameTable() const
    {
        return table({{named({Qt::Key_Space}), tr("Pause")},
                      {named({Qt::Key_1, Qt::Key_2, Qt::Key_3, Qt::Key_4, Qt::Key_5}), tr("Speed")},
                      {named({Qt::Key_N, Qt::Key_M}), tr("Hurry to the next season, or notice")},
                      {named({Qt::Key_Comma, Qt::Key_Period}), tr("A tick back, or on")},
                      {named({Qt::Key_G}), tr("Guide")},
                      {named({Qt::Key_H}), tr("Ask the steward")},
                      {named({Qt::Key_F2, Qt::Key_F3, Qt::Key_F4}), tr("Play, Profile and Test layouts")},
                      {named({Qt::Key_F5, Qt::Key_F9}), tr("Quick save, quick load")},
                      {named({Qt::Key_F10}), tr("Menu")},
                      {named({Qt::Key_F11, Qt::Key_F12}), tr("Full screen, screenshot")}});
    }

    static QFormLayout* table(std::initializer_list<std::pair<QString, QString>> rows)
    {
        auto* form = new QFormLayout;
        form->setHorizontalSpacing(14);
        form->setVerticalSpacing(5);
        for (const auto& [keys, meaning] : rows) {
            form->addRow(makeLabel(keys, theme::Role::Accent), makeLabel(meaning));
        }
        return form;
    }

    const KeyBindings& m_keys;
};

} // namespace

void showHelp(QWidget& parent, const KeyBindings& keys)
{
    (new HelpDialog(parent, keys))->open();
}

} // namespace steading::desktop
