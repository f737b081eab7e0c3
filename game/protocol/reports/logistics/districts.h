// The districts: where they lie, and their figures.
#pragma once

#include "game/orders/logistics.h"
#include "game/protocol/catalogue.h"
#include "game/protocol/report_maker.h"

#include <optional>
#include <string>
#include <vector>

namespace steading::protocol {

struct DistrictShape {
    int number = 0;
    std::string name; ///< The player's own text, or empty.
    Cell middle;      ///< One of its cells.
    std::vector<Area> land;
    /// Straight stretches, from corner to corner of the cells. The district lies to the right of each, with y
    /// downwards.
    std::vector<std::pair<Cell, Cell>> border;
};

/// It is the same report for as long as no district changes.
struct DistrictMapReport {
    std::vector<DistrictShape> districts; ///< Those that have land, by number.
    int nextNumber = noDistrict;          ///< The first with neither land nor a name, if any is left.

    static ReportMaker<DistrictMapReport> maker();
};

/// A building counts where its middle is, and a person where their home is.
struct DistrictFigures {
    int number = noDistrict;
    int people = 0;
    int idle = 0;
    int homes = 0;
    int beds = 0;
    std::vector<int> households; ///< By the standing's place in the catalogue.
    int posts = 0;
    int postsFilled = 0;
    int food = 0; ///< In its stores, like the next two.
    int fuel = 0;
    std::vector<Amount> stock;
    std::optional<int> monthsOfFood; ///< For its own people.
    std::optional<int> walkToWork;   ///< The mean of those who live here, in cells as the crow flies.
    std::optional<int> beauty;       ///< The mean at some of its homes, like the next.
    std::optional<int> nuisance;
};

struct DistrictsReport {
    std::vector<DistrictFigures> districts; ///< By number. The first is of all that lies in none.

    static ReportMaker<DistrictsReport> maker();
};

} // namespace steading::protocol
