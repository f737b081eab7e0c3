#include "app/cli/testing/hunt_report.h"

#include "app/cli/testing/junit.h"
#include "game/base/system/system_cause.h"
#include "game/platform/atomic_write.h"
#include "game/platform/forked.h"
#include "game/platform/read_file.h"
#include "game/play/files/output_kind.h"
#include "game/play/summary.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace steading::cli {
namespace {

using analysis::SeedOutcome;
using analysis::SeedResult;

std::string_view junitOutcomeOf(SeedOutcome outcome)
{
    switch (outcome) {
    case SeedOutcome::Passed:
        return "ok";
    case SeedOutcome::Failed:
        return "failure";
    case SeedOutcome::Interrupted:
        return "skipped";
    default:
        return "error";
    }
}

/// A link that leads nowhere takes its name too.
bool isNameTaken(const std::filesystem::path& file)
{
    std::error_code ignored;
    return std::filesystem::exists(std::filesystem::symlink_status(file, ignored));
}

bool holdsJust(const std::filesystem::path& file, const std::string& text)
{
    std::error_code ignored;
    const auto held = std::filesystem::is_regular_file(file, ignored) ? readFile(file, text.size()) : Error{};
    return held && *held == text;
}

} // namespace

Result<HuntReport> HuntReport::open(const std::string& folder)
{
    std::error_code error;
    std::filesystem::create_directories(folder, error);
    if (error)
        return Error{"%1: cannot make the folder: %2", folder, systemCause(error)};
    if (const auto writable = checkWritable(play::freeNameBeside(std::filesystem::path(folder) / "seed.script"));
        !writable)
        return writable.error();
    return HuntReport(folder);
}

std::string HuntReport::add(SeedResult result, double seconds)
{
    m_runs += result.outcome != SeedOutcome::Interrupted ? 1 : 0;
    Entry& entry = m_bySeed[result.seed];
    entry = {std::move(result), seconds};
    const SeedResult& find = entry.result;
    if (!find.isAFind())
        return {};
    ++m_finds;
    if (const auto file = writeFind(find))
        entry.file = *file;
    else if (!m_lostScript)
        m_lostScript = file.error();
    return fmt::format("seed {}: {}\n  {}: {} of {} orders{}, fails at tick {}\n", find.seed, find.message,
                       entry.file.empty() ? "not written" : entry.file, find.orders, find.ordersAtFirst,
                       find.isLeast || find.orders == 0 ? "" : " (not fully shrunk)", find.scriptTick.value);
}

/// It replaces no file. One from the same find of an earlier hunt will do.
Result<std::string> HuntReport::writeFind(const SeedResult& find) const
{
    std::filesystem::path file = m_folder / fmt::format("seed-{}.script", find.seed);
    for (int copy = 2; isNameTaken(file); ++copy) {
        if (holdsJust(file, find.script))
            return file.string();
        file.replace_filename(fmt::format("seed-{}-{}.script", find.seed, copy));
    }
    if (const auto written = writeAtomically(file, find.script); !written)
        return written.error();
    return file.string();
}

double HuntReport::wallSeconds() const
{
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - m_began).count();
}

void HuntReport::printSummary(Ticks ticks) const
{
    fmt::print("runs {}, finds {}, ticks {}, in {:.1f} s and {:.1f} s of processor time\n", m_runs, m_finds, ticks,
               wallSeconds(), processorSecondsOfForks());
}

void HuntReport::printAsJson(Ticks ticks) const
{
    play::Json finds = play::Json::array();
    for (const auto& [seed, entry] : m_bySeed) {
        if (const SeedResult& find = entry.result; find.isAFind())
            finds.push_back({{"seed", seed},
                             {"tick", find.tick.value},
                             {"script", entry.file},
                             {"message", find.message},
                             {"crashed", find.outcome == SeedOutcome::Crashed},
                             {"script_tick", find.scriptTick.value},
                             {"orders", find.orders},
                             {"orders_at_first", find.ordersAtFirst},
                             {"fully_shrunk", find.isLeast}});
    }
    play::printJson({{"runs", m_runs},
                     {"finds", finds},
                     {"ticks", ticks},
                     {"seconds", wallSeconds()},
                     {"processor_seconds", processorSecondsOfForks()}});
}

Result<> HuntReport::writeAsJUnit(const std::string& path) const
{
    std::vector<JUnitCase> cases;
    cases.reserve(m_bySeed.size());
    for (const auto& [seed, entry] : m_bySeed)
        cases.push_back(
            {fmt::format("seed {}", seed), junitOutcomeOf(entry.result.outcome),
             entry.result.isAFind() ? fmt::format("{}: {}", entry.file, entry.result.message) : "interrupted",
             entry.seconds});
    return writeJUnit(path, "hunt", "seeds", cases);
}

} // namespace steading::cli
