// The one thing that a job or a claim is about: a building, a feature, a herd or a roadwork.
#pragma once

#include "game/base/containers/parts.h"
#include "game/orders/names.h"

#include <tuple>

namespace steading {

STEADING_ENUM_OF(std::uint32_t, TargetTable, None, Buildings, Features, Herds, Roadworks);

template <class Row>
constexpr TargetTable targetTableOf = std::same_as<Row, Building>   ? TargetTable::Buildings
                                      : std::same_as<Row, Feature>  ? TargetTable::Features
                                      : std::same_as<Row, Herd>     ? TargetTable::Herds
                                      : std::same_as<Row, Roadwork> ? TargetTable::Roadworks
                                                                    : TargetTable::None;

template <class Row>
constexpr TaggedView<Row> targetView(const char* name)
{
    return {name, indexOf(targetTableOf<Row>)};
}

struct JobTarget {
    std::uint32_t id = 0;
    TargetTable table = TargetTable::None;

    template <class Row>
    static JobTarget of(Id<Row> row)
    {
        static_assert(targetTableOf<Row> != TargetTable::None);
        return {row.value, row ? targetTableOf<Row> : TargetTable::None};
    }

    /// None if it is of another table.
    template <class Row>
    Id<Row> as() const
    {
        return {table == targetTableOf<Row> ? id : 0};
    }

    explicit operator bool() const { return table != TargetTable::None; }
    bool operator==(const JobTarget&) const = default;

    /// As in the path `citizens[3].job.feature.kind`.
    static constexpr std::tuple views{targetView<Building>("building"), targetView<Building>("site"),
                                      targetView<Feature>("feature"), targetView<Herd>("herd"),
                                      targetView<Roadwork>("roadwork")};
};
STEADING_DESCRIBE_ROW(JobTarget, id, table);

} // namespace steading
