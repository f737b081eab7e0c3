#include "app/cli/capture/capture_command.h"

#include "app/cli/capture/frame_report.h"
#include "app/cli/play.h"
#include "app/cli/progress.h"
#include "game/platform/interrupt.h"
#include "game/profile/recorder.h"
#include "game/render/png_file.h"

#include <filesystem>

namespace steading::cli {
namespace {

constexpr Ticks ticksPerFrame = ticksPerSecond / videoFramesPerSecond;

class CaptureHost : public PlayHost {
public:
    CaptureHost(const DrawOptions& drawing, const CaptureFiles& files)
        : m_drawing(drawing), m_files(files), m_film(files)
    {
    }

    script::CommandFiles files() const override
    {
        // Sound can be sent to a device or a pipe, where it replaces nothing.
        std::error_code ignored;
        const bool streamed = std::filesystem::is_other(m_files.wav, ignored);
        return {
            .outputs = {{m_files.picture, "--out"}, {m_files.video, "--video"}, {streamed ? "" : m_files.wav, "--wav"}},
            .framesFolder = {m_files.framesFolder, "--frames"},
            .takesScreenshots = true};
    }

    Result<void, Stop> begin(play::Game& game) override
    {
        if (auto opened = m_film.open(m_drawing.width, m_drawing.height); !opened)
            return opened;
        auto view = OffscreenView::open(m_drawing, game);
        if (!view)
            return view.error();
        m_view.emplace(std::move(*view));
        return {};
    }

    void advance(play::Game& game, Ticks ticks) override
    {
        if (!filming()) {
            PlayHost::advance(game, ticks);
            return;
        }
        Progress progress(ticks, "ticks");
        for (Ticks done = 0; done < ticks && !game.halted() && !interrupted(); progress.show(done)) {
            const Tick first = game.now();
            const Ticks stride = std::min(ticksPerFrame * m_speed - m_sinceFrame, ticks - done);
            profile::beginIteration();
            game.advance(stride);
            done += stride;
            m_sinceFrame = (m_sinceFrame + stride) % (ticksPerFrame * m_speed);
            if (m_sinceFrame == 0)
                addFrame(game);
            profile::endIteration(profile::IterationKind::Frame, play::momentSince(first, game));
        }
    }

    void loaded(play::Game& game) override
    {
        PlayHost::loaded(game);
        m_view->loaded(game);
    }

    void moveCamera(const protocol::MoveCamera& camera) override { m_view->moveCamera(camera); }

    void setSpeed(std::int32_t speed) override
    {
        m_speed = std::max(speed, 1);
        m_sinceFrame = 0;
    }

    Result<void, Stop> screenshot(play::Game& game, const std::string& file) override
    {
        m_view->drawStill(game);
        return write(file);
    }

    Result<void, Stop> end(play::Game& game, const Output& output) override
    {
        const auto filmed = closeFilm(game);
        const scene::FrameStats& stats = m_view->drawStill(game);
        addFrameJson(output.json, stats);
        addInspectionJson(output.json, stats, m_drawing.settings);
        output.text += frameText(stats) + inspectionText(stats, m_drawing.settings);
        return script::allOf({filmed, write(m_files.picture)});
    }

    Result<void, Stop> endEarly(play::Game& game) override
    {
        const auto filmed = closeFilm(game);
        return script::allOf(
            {filmed, m_files.picture.empty() ? Result<void, Stop>() : screenshot(game, m_files.picture)});
    }

private:
    [[nodiscard]] bool filming() const { return m_files.needPictures() || m_files.needSound(); }

    Result<void, Stop> closeFilm(const play::Game& game)
    {
        if (m_files.needPictures() && m_film.pictures() == 0)
            addFrame(game);
        return m_film.close();
    }

    void addFrame(const play::Game& game)
    {
        const auto scene = m_view->sceneOf(game);
        if (m_files.needSound())
            m_film.addSound(*scene, m_view->camera());
        if (m_files.needPictures()) {
            m_view->draw(*scene);
            m_film.addPicture(m_view->picture());
        }
    }

    [[nodiscard]] Result<void, Stop> write(const std::string& file) const
    {
        return asBadInput(file.empty() ? Result<>() : render::writePng(file, m_view->picture()));
    }

    const DrawOptions& m_drawing;
    const CaptureFiles& m_files;
    Film m_film;
    std::optional<OffscreenView> m_view;
    Ticks m_speed = 1; ///< a script's speed makes a time-lapse
    Ticks m_sinceFrame = 0;
};

} // namespace

ExitStatus capture(const play::PlayOptions& options, const DrawOptions& drawing, const CaptureFiles& files)
{
    if (files.picture.empty() && !files.needPictures() && !files.needSound() && options.script.empty())
        return fail(badInput(Error{"name what to write: --out F.png, --video F.mp4, --frames DIR or --wav F.wav"}));
    if (const auto possible = files.video.empty() ? Result<void, Stop>() : checkVideoFormat(files.video); !possible)
        return fail(possible.error());
    CaptureHost host(drawing, files);
    return play(options, host);
}

} // namespace steading::cli
