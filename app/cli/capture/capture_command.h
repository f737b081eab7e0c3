// `steading capture`: plays, and draws pictures or a film with no display.
#pragma once

#include "app/cli/capture/viewfinder.h"

namespace steading::cli {

/// Where the results go. Any may be empty, but not all.
struct CaptureFiles {
    std::string picture;
    std::string video;
    std::string framesFolder;
};

void addCaptureCommand(CLI::App& app, Action& action);

ExitStatus capture(const runtime::PlayOptions& options, const DrawOptions& drawing, const CaptureFiles& files);

} // namespace steading::cli
