// What lasts as long as the window: the running game, its view, and all that holds no translated text.
#pragma once

#include "app/desktop/saves/older_files.h"
#include "app/desktop/saves/saves_claim.h"
#include "app/desktop/saves/saving.h"
#include "app/desktop/screens/screen_flow.h"
#include "app/desktop/settings/auto_pause.h"
#include "app/desktop/settings/pausing.h"
#include "app/desktop/sound/speakers.h"
#include "app/desktop/testing/problem_reporting.h"
#include "app/desktop/view/game_view.h"
#include "app/desktop/view/tools.h"
#include "app/desktop/view/view_input.h"
#include "app/desktop/window/game_link.h"
#include "game/profile/recorder.h"
#include "panels/profiler/view_link.h"

class QMainWindow;

namespace steading::desktop {

/// In the order in which they depend on each other.
struct WindowParts {
    WindowParts(QMainWindow& window, const play::WindowOptions& options);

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
    AutoPause autoPause;
    Pausing pausing;
    ProblemReporting problemReporting;
};

} // namespace steading::desktop
