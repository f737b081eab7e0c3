#include "app/cli/files/file_commands.h"
#include "app/cli/progress.h"
#include "app/cli/testing/junit.h"
#include "app/cli/testing/shard.h"
#include "game/base/system/parallel.h"
#include "game/history/replays/verify.h"
#include "game/platform/interrupt.h"
#include "game/play/files/file_plan.h"
#include "game/play/summary.h"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <condition_variable>
#include <mutex>
#include <thread>

namespace steading::cli {
namespace {

namespace fs = std::filesystem;

struct Case {
    std::string file;
    bool inFolder = false; ///< A folder may hold saves too, which are passed over rather than refused.
    bool skipped = false;
    ExitStatus status = ExitStatus::Done;
    std::string message;
    std::optional<history::Desync> desync;
    double seconds = 0;
};

Result<std::vector<Case>> findCases(const std::vector<std::string>& paths)
{
    std::vector<Case> cases;
    for (const std::string& path : paths) {
        std::error_code error;
        if (!fs::is_directory(path, error)) {
            cases.push_back({path});
            continue;
        }
        const std::size_t before = cases.size();
        for (fs::recursive_directory_iterator entry(path, error), end; !error && entry != end; entry.increment(error))
            if (std::error_code ignored; entry->path().extension() == ".steading" && !entry->is_directory(ignored))
                cases.push_back({entry->path().string(), true});
        if (error)
            return Error{"%1: cannot read: %2", path, error.message()};
        if (cases.size() == before)
            return Error{"%1: the folder holds no .steading file", path};
    }
    // Sorted, so that every machine divides the files into the same shards.
    std::ranges::stable_sort(cases, {}, &Case::file);
    return cases;
}

Result<std::vector<Case>> shardOf(std::vector<Case> cases, std::string_view text)
{
    const auto shard = parseShard(text);
    if (!shard)
        return shard.error();
    std::vector<Case> mine;
    for (std::size_t place = 0; place < cases.size(); ++place)
        if (shard->holds(place))
            mine.push_back(std::move(cases[place]));
    return mine;
}

std::string describe(const history::Desync& desync)
{
    const std::string before = desync.agreed ? fmt::format("; that at tick {} agrees", desync.agreed->tick.value) : "";
    return fmt::format("the checkpoint at tick {} differs in {}{}", desync.at.tick.value,
                       fmt::join(desync.tables, ", "), before);
}

void verifyCase(Case& one)
{
    const auto file = history::readGameFile(one.file);
    if (!file) {
        one.status = ExitStatus::BadInput;
        one.message = file.error().english();
        return;
    }
    const auto verified = history::verify(*file);
    std::string finding;
    if (!verified) {
        one.skipped = one.inFolder && file->keyframes.empty();
        one.status = one.skipped ? ExitStatus::Done : ExitStatus::BadInput;
        finding = verified.error().english();
    } else if (verified->desync) {
        one.status = ExitStatus::CheckFailed;
        one.desync = verified->desync;
        finding = describe(*one.desync);
    } else {
        finding = fmt::format("{} checkpoints agree over {} ticks", verified->checkpoints, verified->ticks);
    }
    one.message = fmt::format("{}: {}", one.file, finding);
}

/// Shared with the threads that play, which an interrupt does not wait for.
struct SharedResults {
    std::mutex mutex;
    std::condition_variable changed;
    std::vector<Case> cases;
    std::int64_t done = 0;
};

void verifyInto(SharedResults& results, std::size_t index, Case one)
{
    const auto began = std::chrono::steady_clock::now();
    verifyCase(one);
    one.seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - began).count();
    const std::scoped_lock lock(results.mutex);
    results.cases[index] = std::move(one);
    ++results.done;
    results.changed.notify_one();
}

/// Those that an interrupt leaves unfinished count as skipped.
std::vector<Case> verifyAll(const std::vector<Case>& cases, unsigned jobs)
{
    const auto results = std::make_shared<SharedResults>();
    for (const Case& one : cases)
        results->cases.push_back({.file = one.file, .skipped = true, .message = one.file + ": interrupted"});
    std::thread([results, cases, jobs] {
        parallelFor(cases.size(), jobs, [&](std::size_t index) { verifyInto(*results, index, cases[index]); });
    }).detach();

    Progress progress(std::ssize(cases), "replays");
    std::unique_lock lock(results->mutex);
    while (results->done < std::ssize(cases) && !interrupted()) {
        results->changed.wait_for(lock, std::chrono::milliseconds(50));
        progress.show(results->done);
    }
    if (results->done < std::ssize(cases))
        fail({ExitStatus::CheckFailed, Message{"interrupted after %1 of %2 replays", results->done, cases.size()}});
    return results->cases;
}

Result<> checkReportFile(const std::string& junit, const std::vector<Case>& cases)
{
    play::FilePlan plan;
    for (const Case& one : cases)
        plan.addInput({one.file, "verify"});
    return plan.addOutput({junit, "--junit"});
}

std::string_view outcomeOf(const Case& one)
{
    if (one.status == ExitStatus::Done)
        return one.skipped ? "skipped" : "ok";
    return one.status == ExitStatus::CheckFailed ? "failure" : "error";
}

Result<> writeReportOf(const std::vector<Case>& cases, const std::string& path)
{
    std::vector<JUnitCase> rows;
    rows.reserve(cases.size());
    for (const Case& one : cases)
        rows.push_back({one.file, outcomeOf(one), one.message, one.seconds});
    return writeJUnit(path, "verify", "replays", rows);
}

void printCasesAsJson(const std::vector<Case>& cases)
{
    play::Json replays = play::Json::array();
    for (const Case& one : cases) {
        replays.push_back({{"file", one.file}, {"outcome", outcomeOf(one)}, {"message", one.message}});
        if (one.desync) {
            replays.back()["tick"] = one.desync->at.tick.value;
            replays.back()["tables"] = one.desync->tables;
        }
    }
    play::printJson({{"replays", replays}});
}

} // namespace

ExitStatus verifyFiles(const VerifyOptions& options)
{
    auto cases = findCases(options.paths);
    if (const auto writable = cases ? checkReportFile(options.junit, *cases) : cases.error(); !writable)
        return fail(badInput(writable.error()));
    cases = shardOf(std::move(*cases), options.shard);
    if (!cases)
        return fail(badInput(cases.error()));
    catchInterrupts();
    cases = verifyAll(*cases, options.jobs);
    const Result<> written = options.junit.empty() ? Result<>() : writeReportOf(*cases, options.junit);

    ExitStatus worst = ExitStatus::Done;
    for (const Case& one : *cases) {
        worst = std::max(worst, one.status);
        if (one.status != ExitStatus::Done)
            fail({one.status, Message::verbatim(one.message)});
        else if (!options.json)
            std::puts(one.message.c_str());
    }
    if (options.json)
        printCasesAsJson(*cases);
    return written ? worst : fail(badInput(written.error()));
}

} // namespace steading::cli
