// What lasts as long as the window: the running game, its view, and all that holds no translated text.
#pragma once

#include "app/desktop/game_link.h"
#include "app/desktop/lookout.h"
#include "app/desktop/saves/older_files.h"
#include "app/desktop/saves/saves_claim.h"
#include "app/desktop/saves/saving.h"
#include "app/desktop/screens/screen_flow.h"
#include "app/desktop/settings/pausing.h"
#include "app/desktop/sound/speakers.h"
#include "app/desktop/testing/reporting.h"
#include "app/desktop/view/game_view.h"
#include "app/desktop/view/tools.h"
#include "app/desktop/view/view_input.h"
#include "game/profile/recorder.h"
#include "panels/profiler/view_link.h"

class QMainWindow;

namespace steading::desktop {

/// In the order in which they depend on each other.
struct WindowParts {
    WindowParts(QMainWindow& window, const runtime::WindowOptions& options);

    SavesClaim claim;
    GameLink game;
    profile::Recorder recorder;
    ViewLink viewLink;
    Tools tools;
    GameView view;
    ViewInput input;
    ScreenFlow screens;
    Saving saving;
    OlderFiles olderFiles;
    Speakers speakers;
    Lookout lookout;
    Pausing pausing;
    Reporting reporting;
};

} // namespace steading::desktop
