#include "app/desktop/saves/saved_towns.h"

#include <algorithm>
#include <utility>

namespace steading::desktop {
namespace {

bool areOfOneTown(const protocol::SavedGame& a, const protocol::SavedGame& b)
{
    return a.town == b.town && a.error.empty() == b.error.empty() && (a.town || a.townName == b.townName);
}

} // namespace

std::size_t SavedTowns::add(protocol::SavedGame save)
{
    auto town = std::ranges::find_if(m_towns, [&](const TownSaves& one) { return areOfOneTown(one.front(), save); });
    if (town == m_towns.end()) {
        town = m_towns.emplace(town);
    }
    town->push_back(std::move(save));
    return static_cast<std::size_t>(town - m_towns.begin());
}

bool SavedTowns::remove(std::size_t town, std::size_t save)
{
    TownSaves& saves = m_towns.at(town);
    saves.erase(saves.begin() + static_cast<std::ptrdiff_t>(save));
    return std::erase_if(m_towns, [](const TownSaves& one) { return one.empty(); }) > 0;
}

void SavedTowns::rename(std::size_t town, std::size_t save, std::string file)
{
    protocol::SavedGame& renamed = m_towns.at(town).at(save);
    renamed.file = std::move(file);
    renamed.slot = protocol::SaveSlot::Named;
}

std::vector<std::size_t> SavedTowns::namesakesOf(std::size_t town) const
{
    std::vector<std::size_t> namesakes;
    for (std::size_t other = 0; other < m_towns.size(); ++other) {
        if (m_towns[other].front().townName == m_towns.at(town).front().townName) {
            namesakes.push_back(other);
        }
    }
    return namesakes;
}

} // namespace steading::desktop
