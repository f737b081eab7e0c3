#include "game/script/play_files.h"

#include "game/base/system/system_cause.h"
#include "game/platform/atomic_write.h"
#include "game/play/files/game_output.h"
#include "game/play/files/inputs.h"
#include "game/play/files/output_kind.h"

#include <fmt/format.h>

#include <algorithm>

namespace steading::script {
namespace {

namespace fs = std::filesystem;

/// Fails with the first step that is refused, unless that is under `try`, and is then left out.
template <class Check>
Result<> checkEachStep(std::span<const FileStep> steps, ScriptSource& script, const Check& check)
{
    for (const FileStep& step : steps) {
        const Result<> allowed = check(step);
        if (!allowed && !step.tried)
            return Error{atLine(script.name, step.line, allowed.error())};
        if (!allowed)
            std::erase_if(script.lines, [&](const ScriptLine& line) { return line.number == step.line; });
    }
    return {};
}

/// Goes through the run as far as its files are concerned, and keeps track of which file its game goes on from.
class DryRun {
public:
    DryRun(const play::PlayOptions& options, const CommandFiles& command, std::span<const FileStep> steps)
        : m_options(options), m_command(command)
    {
        for (const play::NamedFile& input : command.inputs)
            m_plan.addInput(input);
        m_plan.addInput({options.script, "--script"});
        play::addStartInputs(m_plan, options.start);
        for (const FileStep& step : steps)
            if (step.verb == FileVerb::Load && play::isJournalName(step.file))
                play::addGameInput(m_plan, nameOf(step));
        if (!options.start.load.empty())
            goOnFrom({options.start.load, "--load"});
    }

    Result<> take(const FileStep& step)
    {
        if (step.verb == FileVerb::Load)
            return load(step);
        if (step.verb == FileVerb::Screenshot && !m_command.takesScreenshots)
            return {};
        if (!isAllowed(step.file) && !liesWithin(step.file, "."))
            return Error{"%1: a script may not write outside the working folder, unless --allow-writes names the place",
                         step.file};
        return write(step);
    }

    Result<PlayFiles> end()
    {
        const play::NamedFile save{m_options.save, "--save"};
        const play::NamedFile record{m_options.record, "--record"};
        if (sameFile(save.path, record.path))
            return play::replacesOutput(record, save);
        for (const auto& [output, verb] : {std::pair(save, FileVerb::Save), std::pair(record, FileVerb::Record)})
            if (const auto added = addLastGame(output, verb); !added)
                return added.error();
        for (const play::NamedFile& output : m_command.outputs)
            if (const auto added = m_plan.addOutput(output); !added)
                return added.error();
        if (const auto added = m_plan.addFrames(m_command.framesFolder); !added)
            return added.error();
        return m_files;
    }

private:
    struct Written {
        FileStep step;
        std::optional<FileIdentity> source; ///< The input that it holds in full.
        int game = 0;                       ///< Which of the run's games it is of.
    };

    play::NamedFile nameOf(const FileStep& step) const
    {
        return {step.file, fmt::format("{}:{}", m_options.script, step.line)};
    }

    bool isAllowed(const std::string& file) const
    {
        return std::ranges::any_of(m_options.allowedFolders,
                                   [&](const std::string& folder) { return liesWithin(file, folder); });
    }

    void goOnFrom(const play::NamedFile& input)
    {
        play::addGameInput(m_plan, input);
        m_files.loaded.push_back(input.path);
        m_source = play::isJournalName(input.path) ? std::nullopt : std::optional(identityOf(input.path));
    }

    Result<> load(const FileStep& step)
    {
        const auto written = m_written.find(identityOf(step.file));
        std::error_code error;
        if (written != m_written.end()) {
            m_source = written->second.source;
            written->second.game = m_game + 1;
        } else if (fs::exists(fs::status(step.file, error))) {
            goOnFrom(nameOf(step));
        } else {
            return Error{"%1: cannot read: %2", step.file, systemCause(error)};
        }
        ++m_game;
        return {};
    }

    Result<> write(const FileStep& step)
    {
        const play::OutputKind kind = kindOf(step.verb);
        const FileIdentity identity = identityOf(step.file);
        if (kind == play::OutputKind::Game && identity == m_source) {
            m_files.scriptRewrites = true;
            return rewrite(step.file);
        }
        if (const auto earlier = m_written.find(identity); earlier == m_written.end()) {
            if (auto added = addFirstWrite(step); !added)
                return added;
        } else if (kindOf(earlier->second.step.verb) != kind) {
            return play::replacesOutput(nameOf(step), nameOf(earlier->second.step));
        }
        m_written[identity] = {step, step.verb == FileVerb::Save ? m_source : std::nullopt, m_game};
        return {};
    }

    Result<> addFirstWrite(const FileStep& step)
    {
        if (auto replaceable = play::checkReplaceable(step.file, kindOf(step.verb)); !replaceable)
            return replaceable;
        if (auto added = m_plan.addOutput(nameOf(step)); !added)
            return added;
        if (step.verb != FileVerb::Screenshot && play::holdsAnything(step.file) && !isAllowed(step.file))
            m_files.replacing.push_back(step);
        return {};
    }

    Result<> rewrite(const std::string& file)
    {
        if (std::ranges::find(m_files.rewritten, file) == m_files.rewritten.end())
            m_files.rewritten.push_back(file);
        return checkWritable(file);
    }

    Result<> addLastGame(const play::NamedFile& output, FileVerb verb)
    {
        if (output.path.empty())
            return {};
        const FileIdentity identity = identityOf(output.path);
        if (identity == m_source)
            return rewrite(output.path);
        if (const auto earlier = m_written.find(identity); earlier != m_written.end()) {
            const auto& [step, source, game] = earlier->second;
            if (game == m_game && (step.verb == verb || step.verb == FileVerb::Record))
                return {};
        }
        return m_plan.addOutput(output);
    }

    static play::OutputKind kindOf(FileVerb verb)
    {
        return verb == FileVerb::Screenshot ? play::OutputKind::Picture : play::OutputKind::Game;
    }

    const play::PlayOptions& m_options;
    const CommandFiles& m_command;
    play::FilePlan m_plan;
    PlayFiles m_files;
    std::map<FileIdentity, Written> m_written; ///< By the script, so far.
    std::optional<FileIdentity> m_source;      ///< The input that the game goes on from, and so may replace.
    int m_game = 0;                            ///< Rises with each load.
};

/// A picture, a report or a profile shows that a person has saved it from the window.
bool wasSavedFromTheWindow(const std::string& file)
{
    const auto old = history::readGameFile(file);
    return !old || !old->thumbnail.empty() || !old->report.empty() || !old->profile.empty();
}

Result<> checkMayRewrite(const std::string& file, const play::Game& started)
{
    if (sameFile(file, started.origin()))
        return play::checkWasReadWhole(started);
    const auto game = play::Game::start({.load = file}, {});
    return game ? play::checkWasReadWhole(*game) : game.error();
}

} // namespace

Result<PlayFiles> checkPlayFiles(const play::PlayOptions& options, const CommandFiles& command, ScriptSource& script)
{
    const std::vector<FileStep> steps = fileSteps(script);
    DryRun dryRun(options, command, steps);
    if (const auto taken = checkEachStep(steps, script, [&](const FileStep& step) { return dryRun.take(step); });
        !taken)
        return taken.error();
    return dryRun.end();
}

Result<> checkPlayFiles(const PlayFiles& files, const play::Game& game, ScriptSource& script)
{
    for (const std::string& file : files.rewritten)
        if (auto allowed = checkMayRewrite(file, game); !allowed)
            return allowed;
    std::vector<FileStep> refused;
    const std::vector<FileStep> steps = fileSteps(script);
    for (const FileStep& first : files.replacing)
        if (wasSavedFromTheWindow(first.file))
            std::ranges::copy_if(steps, std::back_inserter(refused), [&](const FileStep& step) {
                return (step.verb == FileVerb::Save || step.verb == FileVerb::Record) &&
                       sameFile(step.file, first.file);
            });
    return checkEachStep(refused, script, [](const FileStep& step) -> Result<> {
        return Error{"%1: it was saved from the window, or cannot be read, so a script may not write over it, unless "
                     "--allow-writes names the place",
                     step.file};
    });
}

} // namespace steading::script
