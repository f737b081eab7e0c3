// The files that one command reads and writes, gathered before its work begins, so that no output proves unwritable
// afterwards or replaces an input or another output.
#pragma once

#include "game/base/result.h"
#include "game/platform/file_identity.h"

#include <map>

namespace steading::play {

struct NamedFile {
    std::string path; ///< Empty for an option that was not given, which the plan passes over.
    std::string by;   ///< What names it: "--save", or "tour.txt:3".
};

class FilePlan {
public:
    /// Every input must be added before any output that could be the same file.
    void addInput(const NamedFile& input);
    Result<> addOutput(const NamedFile& output);

    /// A folder, made if need be, of pictures that are named by `frameFileName`. Add it last.
    Result<> addFrames(const NamedFile& folder) const;

private:
    Result<> checkIsFree(const NamedFile& output) const;

    std::map<FileIdentity, NamedFile> m_inputs;
    std::map<FileIdentity, NamedFile> m_outputs;
};

std::string frameFileName(int number);

Error replacesInput(const NamedFile& output, const NamedFile& input);
Error replacesOutput(const NamedFile& output, const NamedFile& earlier);

} // namespace steading::play
