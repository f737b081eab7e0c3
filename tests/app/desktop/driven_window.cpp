#include "tests/app/desktop/driven_window.h"

#include "app/desktop/saves/saving.h"
#include "app/desktop/settings/stored_settings.h"
#include "app/desktop/view/game_view.h"
#include "app/desktop/view/tools.h"
#include "game/scene/scene.h"

#include <QMouseEvent>
#include <QTreeView>

namespace steading::desktop {

void drawCoarsely()
{
    storedSettings().setValue("view/renderScale", double{scene::DrawSettings::leastRenderScale});
}

void settleLayouts(const QWidget& control)
{
    for (const QWidget* around = &control; around != nullptr; around = around->parentWidget()) {
        QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
    }
}

bool isWithinReach(const QWidget& control)
{
    settleLayouts(control);
    const QWidget& window = *control.window();
    const QWidget* onTop = window.childAt(control.mapTo(&window, control.rect().center()));
    return control.isVisible() && control.isEnabled() && (onTop == &control || control.isAncestorOf(onTop));
}

PrivateHome::PrivateHome()
{
    qputenv("XDG_CONFIG_HOME", m_folder.filePath("config").toUtf8());
    qputenv("XDG_DATA_HOME", m_folder.filePath("data").toUtf8());
}

void PrivateHome::wipe()
{
    storedSettings().clear();
    std::filesystem::remove_all(Saving::folder().parent_path());
}

play::WindowOptions DrivenWindow::pausedIn(const std::string& layout)
{
    return {.play = {.start = {.seed = 1}}, .startGiven = true, .layout = layout, .paused = true, .quality = "low"};
}

DrivenWindow::DrivenWindow(const play::WindowOptions& options) : MainWindow(options)
{
    resize(1280, 720);
}

DrivenWindow::~DrivenWindow()
{
    finish();
}

bool DrivenWindow::open()
{
    show();
    activateWindow();
    return eventually([this] { return isActiveWindow() && part("homes") != nullptr && part("homes")->isVisible(); });
}

bool DrivenWindow::click(const char* objectName)
{
    if (!eventually([&] { return part(objectName) != nullptr && isWithinReach(*part(objectName)); })) {
        return false;
    }
    QTest::mouseClick(part(objectName), Qt::LeftButton);
    return true;
}

void DrivenWindow::key(Qt::Key key, Qt::KeyboardModifiers modifiers)
{
    QTest::keyClick(windowHandle(), key, modifiers);
}

bool DrivenWindow::run(const std::string& script)
{
    // A last step that moves the camera nowhere tells when the script has got that far.
    bool answered = false;
    const QObject listener;
    connect(&context(), &PanelContext::received, &listener, [&answered](const protocol::Notification& message) {
        answered = answered || std::holds_alternative<protocol::MoveCamera>(message);
    });
    const scene::CameraPose pose = view().pose();
    context().send(
        protocol::RunScript{script + QStringLiteral("\ncamera %1 %2").arg(pose.x).arg(pose.y).toStdString()});
    return eventually([&] { return answered && !frame().play.scriptRunning; });
}

QPoint DrivenWindow::pixelOf(glm::vec3 point) const
{
    return view().positionOf(point).value_or(QPointF(-1, -1)).toPoint();
}

QPoint DrivenWindow::pixelOf(Cell cell) const
{
    const glm::vec2 middle = scene::middleOf({cell, cell});
    return pixelOf({middle.x, frame().scene->surfaceAt(middle), middle.y});
}

bool DrivenWindow::hover(Cell cell)
{
    const QPointF at = pixelOf(cell);
    QMouseEvent move(QEvent::MouseMove, at, view().mapToGlobal(at), Qt::NoButton, Qt::NoButton, Qt::NoModifier);
    QApplication::sendEvent(&view(), &move);
    return eventually([this] { return view().tools().upToDate(); });
}

std::optional<Area> DrivenWindow::place(const char* group, const char* building)
{
    if (!click(group) || !click(building)) {
        return std::nullopt;
    }
    constexpr int stride = 5;
    for (const Cell step : {Cell{1, 0}, Cell{-1, 0}, Cell{0, -1}, Cell{1, -1}, Cell{-1, -1}, Cell{2, 0}, Cell{-2, 0}}) {
        const Cell cell = frame().scene->townCentre + Cell::at(step.x * stride, step.y * stride);
        if (hover(cell) && !frame().preview->refusal) {
            const Area area = frame().preview->area;
            QTest::mouseClick(&view(), Qt::LeftButton, {}, pixelOf(cell));
            key(Qt::Key_Escape);
            return eventually([this] { return frame().play.canUndo && !frame().preview; }) ? std::optional(area)
                                                                                           : std::nullopt;
        }
    }
    return std::nullopt;
}

QString DrivenWindow::inspected(const QString& field) const
{
    context().presentNow();
    const QAbstractItemModel& fields = *part<QTreeView>("fields")->model();
    const QModelIndexList rows = fields.match(fields.index(0, 0), Qt::DisplayRole, field, 1, Qt::MatchExactly);
    return rows.isEmpty() ? QString() : rows.first().siblingAtColumn(1).data().toString();
}

} // namespace steading::desktop
