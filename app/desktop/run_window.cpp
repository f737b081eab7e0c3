#include "app/desktop/run_window.h"

#include "app/desktop/application.h"
#include "app/desktop/language.h"
#include "app/desktop/settings/stored_settings.h"
#include "app/desktop/window/main_window.h"
#include "game/platform/interrupt.h"
#include "panels/theme/theme.h"
#include "panels/words/text.h"

#include <QApplication>
#include <QMessageBox>
#include <QOffscreenSurface>
#include <QOpenGLContext>
#include <QSocketNotifier>
#include <QSurfaceFormat>

#include <algorithm>
#include <cstdlib>
#include <iostream>

namespace steading::desktop {
namespace {

constexpr int machineLacks = static_cast<int>(play::ExitStatus::MachineLacks);

/// Qt aborts when it cannot reach a display, and offers no way to ask first. This handles its fatal message instead.
void explainFailureToStart(QtMsgType type, const QMessageLogContext& /*context*/, const QString& message)
{
    if (type == QtFatalMsg) {
        std::cerr << "steading: no window can be opened, because no display can be reached. Start it from a desktop, "
                     "or under xvfb-run. `steading run` and `steading capture` need no display.\n";
        std::_Exit(machineLacks);
    }
    if (type == QtWarningMsg || type == QtCriticalMsg) {
        std::cerr << message.toStdString() << '\n';
    }
}

bool hasOpenGl()
{
    QOffscreenSurface surface;
    surface.create();
    QOpenGLContext context;
    return context.create() && context.makeCurrent(&surface) && !context.isOpenGLES() &&
           context.format().version() >= QSurfaceFormat::defaultFormat().version();
}

void explainMissingOpenGl(const play::WindowOptions& options)
{
    const QString text = QApplication::translate(
        "Start", "The window needs OpenGL 3.3, which this display does not offer. Install your graphics card's driver, "
                 "or Mesa's software renderer (libgl1-mesa-dri on Debian). `steading run` needs no OpenGL.");
    std::cerr << "steading: " << text.toStdString() << '\n';
    // Someone who started the game from an icon has no terminal to read. Anyone else must not be kept waiting.
    const QString platform = QApplication::platformName();
    if (!options.startGiven && options.play.script.empty() && (platform == u"xcb" || platform == u"wayland")) {
        QMessageBox::critical(nullptr, QStringLiteral("Steading"), text);
    }
}

/// `--lang` holds for this start only, and leaves the setting as it is.
void chooseLanguage(const std::string& asked)
{
    const QString code = toQString(asked);
    if (!code.isEmpty() && !hasLanguage(code)) {
        QStringList known;
        for (const Language& language : languages()) {
            known << language.code;
        }
        std::cerr << "steading: --lang " << asked
                  << ": there is no such translation, so the window is in English. There are "
                  << known.join(u", ").toStdString() << ".\n";
    }
    applyLanguage(code.isEmpty() ? storedSettings().value(setting::languageKey).toString() : code);
}

} // namespace

int runWindow(const play::WindowOptions& options, int argc, char** argv)
{
    MainWindow::prepareApplication();
    // The arguments have been read already, and Qt must not take any of them for its own.
    int programNameOnly = std::min(argc, 1);
    const QtMessageHandler usualHandler = qInstallMessageHandler(explainFailureToStart);
    Application application(programNameOnly, argv);
    qInstallMessageHandler(usualHandler);

    chooseLanguage(options.language);
    theme::apply(application);
    if (!hasOpenGl()) {
        explainMissingOpenGl(options);
        return machineLacks;
    }
    catchInterrupts();
    QSocketNotifier interrupts(interruptDescriptor(), QSocketNotifier::Read);
    QObject::connect(&interrupts, &QSocketNotifier::activated, &application, [&interrupts] {
        interrupts.setEnabled(false);
        QApplication::exit();
    });
    MainWindow window(options);
    window.show();
    QApplication::exec();
    const play::ExitStatus status = window.finish();
    // Nobody was asked about unsaved play, so the journal must stay, which the window's end would remove.
    endIfInterrupted();
    return static_cast<int>(status);
}

} // namespace steading::desktop
