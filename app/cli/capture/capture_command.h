// `steading capture`: plays, and draws pictures or a film with no display.
#pragma once

#include "app/cli/capture/film.h"
#include "app/cli/capture/offscreen_view.h"

namespace steading::cli {

struct CaptureFiles : FilmFiles {
    std::string picture;
};

void addCaptureCommand(CLI::App& app, Action& action);

ExitStatus capture(const play::PlayOptions& options, const DrawOptions& drawing, const CaptureFiles& files);

} // namespace steading::cli
