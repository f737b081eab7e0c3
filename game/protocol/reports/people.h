// The town's people in figures: their ages, health and deaths.
#pragma once

#include "game/orders/names.h"
#include "game/protocol/report_maker.h"

#include <array>

namespace steading::protocol {

struct PeopleReport {
    static constexpr int yearsPerBand = 10;
    static constexpr std::size_t bands = 9;

    std::array<std::array<int, bands>, enumSize<Sex>> ages{};
    std::array<int, enumSize<DeathCause>> deaths{};
    int ill = 0;
    int meanHealth = 0;
    int meanHappiness = 0;

    static ReportMaker<PeopleReport> maker();
};

} // namespace steading::protocol
