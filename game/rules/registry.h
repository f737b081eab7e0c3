// The functions that the rules can name by key. They are written in game/sim/behaviours, which fills the registry.
#pragma once

#include "game/rules/content.h"

#include <map>
#include <stdexcept>

namespace steading {

class Elapsed;
class Seeker;
struct FinishedJob;
struct NeedRule;
struct WantRule;
struct World;

/// Begins a job and returns true, or finds none and returns false.
using Search = bool (*)(Seeker& seeker);

/// What a task achieves. A mod or an edit can give it any job, so it checks that the job has what it needs.
using Finish = void (*)(const FinishedJob& done);

/// What time does to a building in use.
using Turn = void (*)(World& world, BuildingId building, const Elapsed& elapsed);

struct NeedState {
    int satisfaction = 0;   ///< Percent, as the card shows it.
    bool wanted = false;    ///< They would go and meet it.
    bool suffering = false; ///< Its lack harms them.
};

struct NeedMechanism {
    NeedState (*state)(const World& world, CitizenId citizen, const NeedRule& need) = nullptr;
    bool (*seek)(Seeker& seeker, const NeedRule& need) = nullptr;
    Finish meet = nullptr;
    /// Whether meeting it counts for some months, which are kept in a column of the citizens.
    bool remembered = false;
    bool needsService = false;
    bool needsGoods = false; ///< If it is remembered, the need must name them.
};

struct WorkMechanism {
    WorksOn worksOn = WorksOn::Nothing;
    /// As a `Search`, for someone whose workplace is open and has its supplies.
    bool (*find)(Seeker& seeker, const Building& workplace) = nullptr;
    Turn turn = nullptr;
};

struct WantMechanism {
    bool (*isMet)(const World& world, BuildingId home, const WantRule& want) = nullptr;
    bool usesGoods = false; ///< The household fetches them and uses them up.
    bool needsService = false;
    bool ofSurroundings = false; ///< The want's `least` is then of beauty less nuisance.
};

/// Each function may be null. `amount` is the blow's own, and `force` the percentage of it that is felt there.
struct BlowMechanism {
    /// In each month in which the hardship is felt.
    void (*strikeTown)(World& world, int amount, int force) = nullptr;
    /// Likewise for each building in use, on its own turn. It must not remove the building.
    void (*strikeBuilding)(World& world, BuildingId building, int amount, int force) = nullptr;
    /// Whether it would harm the building, and so whether a defence should stand near it.
    bool (*threatens)(const World& world, BuildingId building, int amount, int force) = nullptr;
    bool raisesRiver = false; ///< Its amount is then the crest, in hundredths of a cell.
};

template <class Behaviour>
class ByKey {
public:
    void add(const std::string& key, Behaviour behaviour)
    {
        if (!m_all.emplace(key, behaviour).second)
            throw std::logic_error("two behaviours are registered as " + key);
    }
    const std::map<std::string, Behaviour>& all() const { return m_all; }

private:
    std::map<std::string, Behaviour> m_all;
};

struct Registry {
    ByKey<Search> searches;
    ByKey<Finish> finishes;
    ByKey<Turn> turns;
    ByKey<NeedMechanism> needs;
    ByKey<WorkMechanism> work;
    ByKey<BlowMechanism> blows;
    ByKey<WantMechanism> wants;
    ByKey<FigureMechanism> figures; ///< The key of a group ends in a dot.
    ByKey<TableMechanism> tables;
};

} // namespace steading
