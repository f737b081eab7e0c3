#include "game/play/files/file_plan.h"

#include "game/base/numbers.h"
#include "game/platform/atomic_write.h"
#include "game/platform/writable.h"

#include <fmt/format.h>

#include <limits>
#include <vector>

namespace steading::play {
namespace {

namespace fs = std::filesystem;

bool isFrameName(const fs::path& name)
{
    const auto number = numberFrom(name.stem().string(), 1, std::numeric_limits<int>::max());
    return number && name == frameFileName(*number);
}

} // namespace

void FilePlan::addInput(const NamedFile& input)
{
    if (!input.path.empty())
        m_inputs.emplace(identityOf(input.path), input);
}

Result<> FilePlan::addOutput(const NamedFile& output)
{
    if (output.path.empty())
        return {};
    if (auto free = checkIsFree(output); !free)
        return free;
    if (auto writable = checkWritable(output.path); !writable)
        return writable;
    m_outputs.emplace(identityOf(output.path), output);
    return {};
}

Result<> FilePlan::addFrames(const NamedFile& folder) const
{
    if (folder.path.empty())
        return {};
    if (auto writable = checkFolderWritable(folder.path); !writable)
        return writable;
    std::vector<fs::path> names;
    std::error_code error;
    for (fs::directory_iterator entry(folder.path, error), end; !error && entry != end; entry.increment(error))
        names.push_back(entry->path().filename());
    for (const auto& [identity, output] : m_outputs)
        names.push_back(fs::path(identity.path).filename());
    for (const fs::path& name : names)
        if (isFrameName(name))
            if (auto free = checkIsFree({folder.path / name, folder.by}); !free)
                return free;
    return checkIsFree(folder);
}

Result<> FilePlan::checkIsFree(const NamedFile& output) const
{
    const FileIdentity identity = identityOf(output.path);
    if (const auto input = m_inputs.find(identity); input != m_inputs.end())
        return replacesInput(output, input->second);
    if (const auto earlier = m_outputs.find(identity); earlier != m_outputs.end())
        return replacesOutput(output, earlier->second);
    return {};
}

std::string frameFileName(int number)
{
    return fmt::format("{:06}.png", number);
}

Error replacesInput(const NamedFile& output, const NamedFile& input)
{
    return Error{"%1: %2 would write over the file that %3 reads", output.path, output.by, input.by};
}

Error replacesOutput(const NamedFile& output, const NamedFile& earlier)
{
    return Error{"%1: %2 would write over the file that %3 writes", output.path, output.by, earlier.by};
}

} // namespace steading::play
