// When citizens next wake: a timing wheel, with one list for each tick of its turn. Setting an alarm takes constant
// time, and allocates only if more are set than ever before. None is ever cancelled: whoever takes an alarm skips it if
// it no longer matches its citizen.
#pragma once

#include "game/base/id.h"
#include "game/base/time.h"

#include <array>
#include <span>
#include <vector>

namespace steading {

struct Citizen;

struct Alarm {
    Tick tick;
    Id<Citizen> citizen;

    auto operator<=>(const Alarm&) const = default;
};

class AlarmWheel {
public:
    /// An alarm that is further off is passed over once in each turn.
    static constexpr std::size_t ticksPerTurn = 4096;

    /// Keeps the memory.
    void clear();

    void set(Alarm alarm)
    {
        List& list = m_lists[alarm.tick.value % ticksPerTurn];
        if (list.inNewest == alarmsPerBlock)
            addBlock(list);
        m_blocks[list.newest].alarms[list.inNewest++] = alarm;
    }

    /// Takes out the alarms for exactly this tick, in the order of ids. They last until the next call.
    std::span<const Alarm> takeDue(Tick now);

    /// Every alarm that is set, earliest first.
    std::vector<Alarm> all() const;

private:
    static constexpr std::uint32_t alarmsPerBlock = 15;
    static constexpr std::uint32_t noBlock = UINT32_MAX;

    /// Lists are made of blocks, so that reading a long one seldom waits for memory.
    struct Block {
        std::uint32_t older = noBlock;
        std::array<Alarm, alarmsPerBlock> alarms;
    };
    /// Every block but the newest is full, and an empty list counts as full.
    struct List {
        std::uint32_t newest = noBlock;
        std::uint32_t inNewest = alarmsPerBlock;
    };

    void addBlock(List& list);
    void appendTo(std::vector<Alarm>& alarms, List list) const;

    std::vector<List> m_lists = std::vector<List>(ticksPerTurn);
    std::vector<Block> m_blocks;
    std::uint32_t m_firstFree = noBlock; ///< Free blocks are chained by `older`.
    std::vector<Alarm> m_due;
};

} // namespace steading
