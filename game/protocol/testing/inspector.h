// The inspector's requests and reports. A path names any part of the state: "citizens[3].hunger".
#pragma once

#include "game/base/cell.h"
#include "game/base/message.h"
#include "game/base/time.h"
#include "game/protocol/play.h"
#include "game/protocol/report_maker.h"
#include "game/reflect/property.h"
#include "game/scene/entity_ref.h"

#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace steading::protocol {

struct EditAnswer;
struct SearchAnswer;

/// A place on the ground, in cells.
struct GroundPoint {
    float x = 0;
    float y = 0;
};

struct InspectorReport {
    std::string path;
    std::string title;               ///< A citizen's name, or the name of a thing's kind.
    std::optional<EntityRef> entity; ///< Set when the path is, or lies in, something on the map.
    bool exists = false;             ///< False when it has gone, or is not there yet.
    /// Every field, marked where the last change of tick or order altered it. Facts that are
    /// computed, such as a citizen's position and job, come first and cannot be edited.
    std::vector<reflect::Property> properties;
    std::optional<GroundPoint> position;
    std::vector<Cell> route; ///< What is left of a citizen's walk.

    struct Parameters {
        /// Nothing, an entity, or a path ("" is the whole state).
        std::variant<std::monostate, EntityRef, std::string> subject;

        bool operator==(const Parameters&) const = default;
    };
    static ReportMaker<InspectorReport> maker(const Parameters& parameters);
};

struct EntityRow {
    std::string path;
    std::string title;
    std::optional<EntityRef> entity;
};

struct TableRow {
    std::string name;
    std::uint32_t rows = 0;
};

struct EntityListReport {
    std::vector<TableRow> tables;
    std::vector<EntityRow> rows;
    std::uint32_t matches = 0; ///< More than the rows when the limit cut them short.
    Message error;             ///< What is wrong with the filter.

    struct Parameters {
        std::string table; ///< Empty for every table.
        /// Words to find in titles and paths, or a condition on fields: "hunger > 80 and age < 10".
        std::string filter;
        std::uint32_t limit = 500;

        bool operator==(const Parameters&) const = default;
    };
    static ReportMaker<EntityListReport> maker(const Parameters& parameters);
};

/// A logged order. It is refused if it would break an invariant.
struct EditField {
    using Answer = EditAnswer;

    std::string path;
    std::string value;
};

struct EditAnswer {
    std::string path;
    Message refusal; ///< Empty when the edit was made.
};

/// Runs until a path's value changes, or until a condition ("citizens[3].hunger > 80") comes to
/// hold, and pauses there. Shows progress like a seek.
struct RunUntil {
    using Answer = SearchAnswer;

    std::string pathOrCondition;
    Direction direction = Direction::Forward;
};

enum class SearchFind : std::uint8_t {
    Change,   ///< The value changes in `SearchAnswer::tick`, which the playhead has just crossed.
    Onset,    ///< The condition holds from the start of that tick.
    LastHeld, ///< The condition holds at the start of that tick, and not of the next.
};

struct SearchAnswer {
    std::optional<Tick> found; ///< Where the playhead goes. Empty when the search ran out of history.
    Message error;
    SearchFind what = SearchFind::Change;
    Tick tick{}; ///< The same from whichever side it was found.
};

} // namespace steading::protocol
