// The real window, on a real display, worked by mouse and key events as a player would work it.
#pragma once

#include "app/desktop/language.h"
#include "app/desktop/window/main_window.h"
#include "panels/dock/panel.h"
#include "tests/runner/eventually.h"

#include <QApplication>
#include <QTemporaryDir>
#include <QTest>
#include <glm/vec3.hpp>

namespace steading::desktop {

/// Call it before the application is made. It keeps settings and saves out of the user's own folders.
class PrivateHome {
public:
    PrivateHome();
    /// Forgets every setting and save.
    static void wipe();

private:
    QTemporaryDir m_folder;
};

/// For windows opened from now on, in a test that looks at no pixels. Software draws a whole frame slowly.
void drawCoarsely();

/// A control that has just been shown has no place until each widget around it has been laid out in turn.
void settleLayouts(const QWidget& control);

/// Whether a player could click its middle now: it is shown, enabled, laid out and under nothing else.
[[nodiscard]] bool isWithinReach(const QWidget& control);

class DrivenWindow : public MainWindow {
public:
    /// A new game of seed 1, paused, at low quality.
    [[nodiscard]] static play::WindowOptions pausedIn(const std::string& layout);

    explicit DrivenWindow(const play::WindowOptions& options);
    ~DrivenWindow() override;

    /// Waits until the game is on screen and can be played.
    [[nodiscard]] bool open();
    [[nodiscard]] const protocol::Frame& frame() const { return *context().frame(); }
    template <class Report>
    [[nodiscard]] std::shared_ptr<const Report> report() const
    {
        return frame().reports.find<Report>();
    }

    template <class Widget = QWidget>
    [[nodiscard]] Widget* part(const char* objectName) const
    {
        return findChild<Widget*>(QLatin1String(objectName));
    }
    /// Waits for it to be within reach, then clicks its middle.
    [[nodiscard]] bool click(const char* objectName);
    void key(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
    /// Runs lines as the console would, and waits for them to end.
    [[nodiscard]] bool run(const std::string& script);

    /// Where a point of the scene, or the middle of a cell, lies in the view.
    [[nodiscard]] QPoint pixelOf(glm::vec3 point) const;
    [[nodiscard]] QPoint pixelOf(Cell cell) const;
    /// Moves the pointer over a cell, and waits for the game's answer about the tool in hand there.
    [[nodiscard]] bool hover(Cell cell);
    /// Takes a building from the build bar, and clicks on the first place near the centre where its ghost is allowed.
    [[nodiscard]] std::optional<Area> place(const char* group, const char* building);

    /// The text of one of the inspector's rows, by its name.
    [[nodiscard]] QString inspected(const QString& field) const;
};

} // namespace steading::desktop
