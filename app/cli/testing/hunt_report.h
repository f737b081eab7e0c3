// What a hunt leaves: a script for each find as soon as it is made, and at the end its lines, JSON or JUnit.
#pragma once

#include "game/analysis/hunt/hunt_plan.h"

#include <chrono>
#include <filesystem>
#include <map>

namespace steading::cli {

class HuntReport {
public:
    /// Makes the folder if need be, and fails if no script could be written there.
    static Result<HuntReport> open(const std::string& folder);

    /// Gives the line that tells of a find, and nothing for any other seed.
    std::string add(analysis::SeedResult result, double seconds);

    std::size_t runs() const { return m_runs; }
    std::size_t finds() const { return m_finds; }
    /// The first script that could not be written.
    const std::optional<Error>& lostScript() const { return m_lostScript; }

    void printSummary(Ticks ticks) const;
    void printAsJson(Ticks ticks) const;
    Result<> writeAsJUnit(const std::string& path) const;

private:
    struct Entry {
        analysis::SeedResult result;
        double seconds = 0;
        std::string file;
    };

    explicit HuntReport(std::filesystem::path folder) : m_folder(std::move(folder)) {}
    Result<std::string> writeFind(const analysis::SeedResult& find) const;
    double wallSeconds() const;

    std::filesystem::path m_folder;
    std::chrono::steady_clock::time_point m_began = std::chrono::steady_clock::now();
    std::map<std::uint64_t, Entry> m_bySeed;
    std::size_t m_runs = 0;
    std::size_t m_finds = 0;
    std::optional<Error> m_lostScript;
};

} // namespace steading::cli
