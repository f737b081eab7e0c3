#include "game/analysis/shrinking/run_script.h"

#include "game/history/history.h"
#include "game/platform/atomic_write.h"
#include "game/play/shell_words.h"
#include "game/script/script.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace steading::analysis {

std::string stepsOf(const history::Excerpt& excerpt)
{
    std::string text;
    Tick now = excerpt.start.place.position.tick;
    const auto waitUntil = [&](Tick tick) {
        if (tick > now)
            text += fmt::format("wait {}\n", tick - std::exchange(now, tick));
    };
    for (const history::Order& order : excerpt.orders) {
        waitUntil(order.tick);
        text += fmt::format("{}{}\n", order.refused ? "try " : "", script::formatAction(*excerpt.rules, order.action));
    }
    waitUntil(excerpt.end);
    return text;
}

std::string scriptOf(const history::Excerpt& excerpt, std::string_view start)
{
    return fmt::format("{}{}\n{}", scriptStartLine, start, stepsOf(excerpt));
}

bool canFound(const std::string& origin)
{
    return !origin.empty() && play::isPlainShellLine(origin);
}

std::filesystem::path startSaveOf(std::filesystem::path script)
{
    std::string stem = script.stem().string();
    if (!play::fitsOnALine(stem))
        std::ranges::replace_if(stem, [](unsigned char letter) { return letter < ' ' || letter > '~'; }, '_');
    return script.replace_filename(stem + ".start.steading");
}

Result<> writeScript(const std::filesystem::path& path, const history::GameFile& replay, const std::string& lastLine)
{
    const history::Excerpt excerpt = replay.wholeBranch();
    std::string start = replay.record.origin;
    if (!canFound(start)) {
        const std::filesystem::path save = startSaveOf(path);
        history::History history(replay, 0);
        if (auto rewound = history.seek(replay.record.first); !rewound)
            return rewound;
        if (auto written = history::writeGameFile(save, history.toFile(history::Extent::Present)); !written)
            return written;
        start = "--load " + play::shellWord(save.filename().string());
    }
    return writeAtomically(path, scriptOf(excerpt, start) + lastLine);
}

} // namespace steading::analysis
