#include "app/cli/capture/capture_command.h"
#include "app/cli/typed_options.h"
#include "game/base/enum_keys.h"

#include <CLI/CLI.hpp>
#include <fmt/format.h>

#include <algorithm>

namespace steading::cli {
namespace {

constexpr int shortestSide = 16;

void readSize(std::string_view text, DrawOptions& options)
{
    const std::size_t cross = text.find_first_of("xX");
    const auto width = numberFrom(text.substr(0, cross), shortestSide, scene::longestPictureSide);
    const auto height = numberFrom(cross == std::string_view::npos ? "" : text.substr(cross + 1), shortestSide,
                                   scene::longestPictureSide);
    if (!width || !height) {
        throw CLI::ValidationError("--size",
                                   fmt::format("'{}' is not a size such as 1280x800, with sides from {} to {}", text,
                                               shortestSide, scene::longestPictureSide));
    }
    options.width = *width;
    options.height = *height;
}

void addInspectionOptions(CLI::App& command, const std::shared_ptr<DrawOptions>& options)
{
    const auto readView = [options](const std::string& word) {
        options->settings.inspection.shading = enumFromKey<scene::Shading>(word).value_or(scene::Shading::Lit);
    };
    command
        .add_option_function<std::string>("--view", readView,
                                          "Colours it by overdraw or by level of detail, and prints the legend")
        ->transform(CLI::IsMember(enumKeys<scene::Shading>(), CLI::ignore_case));

    std::vector<std::string> passes;
    passes.reserve(scene::allPasses.size());
    for (const scene::Pass pass : scene::allPasses)
        passes.emplace_back(keyOf(pass));
    const auto readPass = [options](const std::string& word) {
        options->settings.inspection.pass = *std::ranges::find(scene::allPasses, word, scene::keyOf);
    };
    command.add_option_function<std::string>("--pass", readPass, "Shows what this pass drew (scene)")
        ->transform(CLI::IsMember(passes, CLI::ignore_case));
    command.add_flag_callback(
        "--draws", [options] { options->settings.listDraws = true; }, "Lists the last frame's draws");
}

} // namespace

std::shared_ptr<DrawOptions> addDrawOptions(CLI::App& command)
{
    auto options = std::make_shared<DrawOptions>();
    command
        .add_option_function<std::string>(
            "--size", [options](const std::string& text) { readSize(text, *options); }, "Of the picture (1280x800)")
        ->type_name("WxH");
    const auto readQuality = [options](const std::string& word) {
        options->settings.quality = enumFromKey<scene::Quality>(word).value_or(options->settings.quality);
    };
    command.add_option_function<std::string>("--quality", readQuality, "Of the picture (high)")
        ->transform(CLI::IsMember(enumKeys<scene::Quality>(), CLI::ignore_case));
    addFraction(command, "--render-scale", scene::DrawSettings::leastRenderScale,
                scene::DrawSettings::greatestRenderScale, "Draws at this share of the size, then scales (1)",
                [options](float scale) { options->settings.renderScale = scale; });
    addFraction(command, "--tilt", scene::CameraPose::lowestTilt, scene::CameraPose::highestTilt,
                fmt::format("Degrees that the camera looks down ({})", options->tilt),
                [options](float tilt) { options->tilt = tilt; });
    command.add_flag_callback(
        "--no-cull", [options] { options->settings.cull = false; }, "Turns off every visibility test");
    return options;
}

void addCaptureCommand(CLI::App& app, Action& action)
{
    CLI::App& command =
        *app.add_subcommand("capture", "Plays, then draws a picture with no display; or films the play");
    const auto options = addPlayOptions(command);
    const auto drawing = addDrawOptions(command);
    addInspectionOptions(command, drawing);
    const auto files = std::make_shared<CaptureFiles>();
    command.add_option("--out", files->picture, "Writes the last frame")->type_name("F.png");
    command.add_option("--video", files->video, "Films the play at 30 frames a second, through ffmpeg")
        ->type_name("F.mp4");
    command.add_option("--frames", files->framesFolder, "Writes those frames as numbered pictures")->type_name("DIR");
    command.add_option("--wav", files->wav, "Records the play's sound, as 16-bit stereo")->type_name("F.wav");
    command.callback([=, &action] { action = [=] { return capture(*options, *drawing, *files); }; });
}

} // namespace steading::cli
