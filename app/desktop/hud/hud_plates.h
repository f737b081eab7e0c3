// All the plates of the HUD. hud.cpp makes and connects them, and hud_arranging.cpp places them.
#pragma once

#include "app/desktop/goals/achievement_banner.h"
#include "app/desktop/goals/ending_screen.h"
#include "app/desktop/goals/scenario_plate.h"
#include "app/desktop/goals/story_plate.h"
#include "app/desktop/hud/adviser/adviser_plate.h"
#include "app/desktop/hud/council/question_card.h"
#include "app/desktop/hud/council/question_plate.h"
#include "app/desktop/hud/debug_banner.h"
#include "app/desktop/hud/first_steps.h"
#include "app/desktop/hud/hardship/hardship_plate.h"
#include "app/desktop/hud/hud.h"
#include "app/desktop/hud/minimap.h"
#include "app/desktop/hud/notices/notices.h"
#include "app/desktop/hud/overlay_legend.h"
#include "app/desktop/hud/pointer_label.h"
#include "app/desktop/hud/rank/rank_banner.h"
#include "app/desktop/hud/rank/rank_plate.h"
#include "app/desktop/hud/status_plates.h"
#include "app/desktop/hud/stocks_plate.h"
#include "app/desktop/hud/tools/build_bar.h"
#include "app/desktop/hud/tools/hint_plate.h"
#include "app/desktop/hud/town_buttons.h"
#include "app/desktop/view/logistics/district_labels.h"
#include "panels/town/card/card_panel.h"

#include <vector>

namespace steading::desktop {

/// From the lowest to the one that lies over all others.
struct Hud::Plates {
    DistrictLabels* districts;
    PointerLabel* pointer;
    HintPlate* hint;
    Minimap* minimap;
    DatePlate* date;
    StocksPlate* stocks;
    SpeedPlate* speed;
    TownButtons* townButtons;
    OverlayLegend* legend;
    DebugBanner* debug;
    RankPlate* rank;
    HardshipPlate* hardship;
    QuestionPlate* question;
    ScenarioPlate* scenario;
    FirstSteps* firstSteps;
    AdviserPlate* adviser;
    Notices* notices;
    CardPanel* card;
    BuildPalette* buildPalette;
    BuildBar* buildBar;
    RankBanner* rankBanner;
    QuestionCard* questionCard;
    EndingScreen* ending;
    StoryPlate* story;
    AchievementBanner* banner;

    [[nodiscard]] std::vector<QWidget*> all() const
    {
        return {districts,    pointer,  hint,       minimap,      date,     stocks,     speed,   townButtons, legend,
                debug,        rank,     hardship,   question,     scenario, firstSteps, adviser, notices,     card,
                buildPalette, buildBar, rankBanner, questionCard, ending,   story,      banner};
    }
};

} // namespace steading::desktop
