// The two ways in which the profiler's docks offer a choice. Both are as wide as their words.
#pragma once

#include <QStringList>

#include <string_view>

class QComboBox;
class QToolButton;

namespace steading {

[[nodiscard]] QComboBox* makeChoice(const QString& name, const QStringList& items = {});
/// It has an empty menu of its own.
[[nodiscard]] QToolButton* makeMenuButton(std::string_view icon, const QString& name);

} // namespace steading
