// The dialog of volumes, which apply as they are moved.
#pragma once

class QWidget;

namespace steading::desktop {

class Speakers;

/// It opens over its parent, and deletes itself when it closes.
void showSoundDialog(QWidget& parent, Speakers& speakers);

} // namespace steading::desktop
