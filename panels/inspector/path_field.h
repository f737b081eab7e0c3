// A field in which a path or a figure is typed, and which offers the ways in which it could go on.
#pragma once

#include <QString>

#include <functional>

class QLineEdit;

namespace steading {

class PanelContext;

/// Enter hands the text over, and empties the field.
[[nodiscard]] QLineEdit* makePathField(PanelContext& context, const QString& placeholder,
                                       std::function<void(const QString&)> onEntered);

} // namespace steading
