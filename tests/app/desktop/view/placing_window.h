// A driven window that looks down on a new town, with the gestures of the placing tools.
#pragma once

#include "app/desktop/view/game_view.h"
#include "app/desktop/view/tools.h"
#include "game/scene/scene.h"
#include "tests/app/desktop/driven_window.h"

#include <QLabel>
#include <QToolButton>
#include <QWindow>

#include <algorithm>

namespace steading::desktop {

/// Its places are counted from the town's centre. Events go in by the window, so whatever lies over the land takes
/// them.
class PlacingWindow : public DrivenWindow {
public:
    PlacingWindow() : DrivenWindow(pausedIn("play"))
    {
        connect(&context(), &PanelContext::received, this, [this](const protocol::Notification& message) {
            if (const auto* answer = std::get_if<protocol::OrderAnswer>(&message); answer && !answer->refusal) {
                given.push_back(answer->command);
            }
        });
    }

    [[nodiscard]] bool openFromAbove() { return open() && lookDown(0, 80); }

    [[nodiscard]] bool lookDown(float yaw, float tilt)
    {
        const Cell middle = at(0, 0);
        view().jumpTo({.x = static_cast<float>(middle.x),
                       .y = static_cast<float>(middle.y),
                       .zoom = 0.9F,
                       .yaw = yaw,
                       .tilt = tilt});
        return eventually([this] { return view().catchUpWithCamera(); });
    }

    /// Puts down the tool, switches planning and the grid off, and takes every order back.
    [[nodiscard]] bool startAfresh()
    {
        for (const char* name : {"plan", "grid"}) {
            if (part<QToolButton>(name)->isChecked() && !click(name)) {
                return false;
            }
        }
        if (view().tools().inHand()) {
            key(Qt::Key_Escape);
        }
        for (std::size_t order = 0; order < given.size(); ++order) {
            key(Qt::Key_Z, Qt::ControlModifier);
        }
        given.clear();
        return !view().tools().inHand() && run("") && eventually([this] { return sites().size() == 1; });
    }

    [[nodiscard]] Cell at(int x, int y) const { return frame().scene->townCentre + Cell::at(x, y); }
    [[nodiscard]] QPoint inWindow(Cell cell) const { return view().mapTo(this, pixelOf(cell)); }
    [[nodiscard]] const protocol::OrderPreview& ghost() const { return *frame().preview; }
    [[nodiscard]] QString hint() const
    {
        context().presentNow();
        return QStringList{part<QLabel>("hint")->text(), part<QLabel>("hintOutcome")->text(),
                           part<QLabel>("hintWarning")->text()}
            .join(u'\n')
            .replace(QChar::Nbsp, u' ');
    }

    [[nodiscard]] bool drawn() const
    {
        return eventually([this] { return view().tools().upToDate(); });
    }

    [[nodiscard]] bool pointTo(Cell cell)
    {
        // Qt drops a move to where it last saw the pointer, which may have been in the window of another test.
        QTest::mouseMove(windowHandle(), inWindow(cell) + QPoint(1, 0));
        QTest::mouseMove(windowHandle(), inWindow(cell));
        return drawn();
    }

    void clickAt(Cell cell) { QTest::mouseClick(windowHandle(), Qt::LeftButton, {}, inWindow(cell)); }

    /// Gives what the ghost showed as the button came up.
    std::optional<protocol::OrderPreview> drag(Cell from, Cell to)
    {
        QTest::mousePress(windowHandle(), Qt::LeftButton, {}, inWindow(from));
        std::optional<protocol::OrderPreview> shown = pointTo(to) ? std::optional(ghost()) : std::nullopt;
        QTest::mouseRelease(windowHandle(), Qt::LeftButton, {}, inWindow(to));
        return shown;
    }

    [[nodiscard]] bool hasGiven(std::size_t orders) const
    {
        return eventually([&] { return given.size() >= orders; }) && given.size() == orders;
    }

    /// As the game draws them, with the founders' cart.
    [[nodiscard]] std::vector<Footprint> sites() const
    {
        std::vector<Footprint> all;
        for (const scene::Chunk& chunk : frame().scene->chunksInSight()) {
            for (const scene::Plot& plot : chunk.scenery->plots) {
                if (std::ranges::count(all, plot.footprint) == 0) {
                    all.push_back(plot.footprint);
                }
            }
        }
        return all;
    }

    [[nodiscard]] bool comesToShow(const Footprint& footprint) const
    {
        return eventually([&] { return std::ranges::count(sites(), footprint) == 1; });
    }

    std::vector<Command> given;
};

} // namespace steading::desktop
