// Sampled allocations with names and lines, summed by the place that asked for them.
#pragma once

#include "game/profile/stacks/stacks.h"
#include "game/stacks/allocation_sampler.h"

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

namespace steading::stacks {

/// The innermost call that is not the standard library's: where a vector was grown, not the code that grew it.
struct AllocationSite {
    profile::Function function;
    std::int32_t line = 0;

    auto operator<=>(const AllocationSite&) const = default;
};

class AllocationReport {
public:
    struct Row {
        AllocationSite site;
        AllocationFigures figures;
    };

    AllocationReport() = default;
    /// It names the stacks, so it is no work for the GUI thread.
    explicit AllocationReport(std::span<const AllocatingStack> sampled);

    [[nodiscard]] const std::vector<Row>& rows() const { return m_rows; }
    [[nodiscard]] AllocationFigures total() const;
    /// Weighed by one figure, without those where it is 0; all, or those of one of the rows.
    [[nodiscard]] profile::Stacks stacksBy(double AllocationFigures::* weight,
                                           std::optional<std::size_t> row = {}) const;

private:
    struct StackFigures {
        AllocationFigures figures;
        std::size_t row = 0;
    };

    profile::Stacks m_stacks;
    std::vector<StackFigures> m_ofStack;
    std::vector<Row> m_rows;
};

} // namespace steading::stacks
