// Saves, grouped by the town that they are of. Towns and their saves keep the order in which they were added.
#pragma once

#include "game/protocol/files.h"

#include <cstddef>
#include <vector>

namespace steading::desktop {

/// Never empty. Saves with no id are grouped by their town's name, and those that cannot be read are one group.
using TownSaves = std::vector<protocol::SavedGame>;

class SavedTowns {
public:
    /// Gives the index of its town.
    std::size_t add(protocol::SavedGame save);
    /// A town goes with its last save. Gives whether it has.
    bool remove(std::size_t town, std::size_t save);
    /// It is then a named save.
    void rename(std::size_t town, std::size_t save, std::string file);

    [[nodiscard]] const TownSaves& operator[](std::size_t town) const { return m_towns.at(town); }
    [[nodiscard]] std::size_t size() const { return m_towns.size(); }
    /// The towns whose first saves have the same name as this one's, itself included.
    [[nodiscard]] std::vector<std::size_t> namesakesOf(std::size_t town) const;

private:
    std::vector<TownSaves> m_towns;
};

} // namespace steading::desktop
