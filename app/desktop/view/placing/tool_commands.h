// The commands of the menu that work the tools, with the keys that they come with.
#pragma once

#include <QKeySequence>
#include <QString>

#include <functional>
#include <string_view>
#include <vector>

namespace steading::desktop {

class Tools;

struct ToolCommand {
    std::string_view icon;
    QString name;
    QKeySequence key;
    std::function<void()> act;
};

[[nodiscard]] std::vector<ToolCommand> toolCommands(Tools& tools);

namespace tool_key {

constexpr QKeyCombination quarterTurn = Qt::Key_R;
constexpr QKeyCombination turnBack = Qt::Key_Z;
constexpr QKeyCombination turnOn = Qt::Key_X;
constexpr QKeyCombination edgeBack = Qt::SHIFT | Qt::Key_Z;
constexpr QKeyCombination edgeOn = Qt::SHIFT | Qt::Key_X;
constexpr QKeyCombination grid = Qt::Key_V;
constexpr QKeyCombination plan = Qt::Key_P;
constexpr QKeyCombination release = Qt::SHIFT | Qt::Key_P;
constexpr QKeyCombination move = Qt::Key_T;
constexpr QKeyCombination copy = Qt::Key_C;
constexpr QKeyCombination blueprints = Qt::Key_B;

} // namespace tool_key

} // namespace steading::desktop
