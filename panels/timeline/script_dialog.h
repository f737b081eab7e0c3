// Writes the current branch as a script: whole, or shrunk to the least that still fails.
#pragma once

class QWidget;

namespace steading {

class PanelContext;

/// The game goes on behind it. It deletes itself, and closing it cancels its work.
void showScriptDialog(QWidget& parent, PanelContext& context);

} // namespace steading
