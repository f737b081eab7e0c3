// The hardship that is foretold, under way or lately over: when, how hard, how ready the town is, and how it fared.
#pragma once

#include "game/base/time.h"
#include "game/orders/levers.h"
#include "game/orders/precaution.h"
#include "game/protocol/report_maker.h"

#include <vector>

namespace steading::protocol {

enum class HardshipPhase : std::uint8_t { Foretold, UnderWay, Over };

/// Since it began.
struct HardshipToll {
    int people = 0; ///< That the town had then.
    int dead = 0;
    int departed = 0;
    int buildings = 0;
    int refugees = 0; ///< Taken in.
    int renown = 0;   ///< For coming through.
    bool cameThrough = false;
};

struct HardshipReport {
    HardshipKind kind; ///< None if there is nothing to tell.
    HardshipPhase phase = HardshipPhase::Foretold;
    Tick foretold;
    Tick begins;
    Tick ends;
    int strength = 0; ///< Percent.
    Levers levers;    ///< As they are felt in its season, with the town's defences as they stand.
    bool floods = false;
    std::vector<Precaution> precautions;
    int readiness = 0; ///< Percent: now, until it begins, and from then on as it was then.
    HardshipToll toll;

    static ReportMaker<HardshipReport> maker();
};

} // namespace steading::protocol
